use crate::Failure;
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

/// Why the engine could not take a file, or why a request failed.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    pub(crate) kind: ErrorKind,
    pub(crate) message: String,
    pub(crate) cause: Option<(&'static str, Vec<String>)>,
}

impl Error {
    /// The message names the cause, and quotes the offending move or value.
    pub fn new(kind: ErrorKind, message: &str) -> Error {
        Error { kind, message: message.to_owned(), cause: None }
    }
}

#[doc(hidden)]
impl From<Failure> for Error {
    fn from(Failure { kind, message, cause, values }: Failure) -> Error {
        Error { kind, message, cause: cause.map(|cause| (cause.into(), values)) }
    }
}
