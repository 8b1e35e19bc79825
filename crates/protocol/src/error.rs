use crate::{Answer, Json, List};
use serde::{Deserialize, Serialize};

/// What kind of failure an error is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorKind {
    /// The line is not JSON, or a field is missing or wrong.
    BadRequest,
    /// The record cannot be read.
    BadRecord,
    /// A move of the record breaks the rules.
    IllegalMove,
    /// The position cannot exist.
    Impossible,
    /// The request is past a stated limit.
    TooLarge,
    /// There is no move to find.
    GameOver,
    /// No deal was found that needs no guess.
    NoDeal,
    /// The time ran out before an exact answer.
    Timeout,
    /// The game's weights are missing or damaged.
    NoWeights,
    /// The answer cannot be read. Only the side that asks makes this one.
    #[doc(hidden)]
    BadAnswer,
}

/// Why a request failed.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    kind: ErrorKind,
    message: String,
    cause: Option<(&'static str, Vec<String>)>,
}

impl Error {
    /// The message names the cause, and quotes the offending move or value.
    #[inline(never)]
    pub fn new(kind: ErrorKind, message: &str) -> Error {
        Error { kind, message: message.to_owned(), cause: None }
    }

    /// Adds the cause as data, from which the page words the message in the player's language.
    #[must_use]
    pub fn caused_by(self, cause: &'static str, values: Vec<String>) -> Error {
        Error { cause: Some((cause, values)), ..self }
    }

    pub(crate) fn to_answer(&self) -> Answer {
        let kind = match self.kind {
            ErrorKind::BadRequest => "bad_request",
            ErrorKind::BadRecord => "bad_record",
            ErrorKind::IllegalMove => "illegal_move",
            ErrorKind::Impossible => "impossible",
            ErrorKind::TooLarge => "too_large",
            ErrorKind::GameOver => "game_over",
            ErrorKind::NoDeal => "no_deal",
            ErrorKind::Timeout => "timeout",
            ErrorKind::NoWeights => "no_weights",
            ErrorKind::BadAnswer => "bad_answer",
        };
        let cause = self.cause.as_ref();
        Answer::of("kind", &kind)
            .with("message", &self.message)
            .with("cause", &cause.map(|cause| cause.0))
            .with("values", &cause.map(|cause| List::of(&cause.1, String::as_str)))
    }
}

/// Enough of a value to recognise it by.
pub fn quote(value: &dyn Json) -> String {
    let mut written = String::new();
    value.write(&mut written);
    let start: String = written.chars().take(60).collect();
    if start.len() < written.len() { start + "…" } else { start }
}
