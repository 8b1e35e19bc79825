//! The side that asks: it writes requests and reads answers.

use crate::json_text::to_json;
use crate::{ErrorKind, Failure, Game, Op};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// A request, and the type of its answer.
pub trait Ask: Serialize {
    /// What the engine answers, unless it fails.
    type Answer: Serialize + DeserializeOwned;

    /// The value of `op`.
    const OP: Op;

    /// The value of `game`.
    fn game(&self) -> Option<Game>;
}

/// Implements [`Ask`] for each request of a game.
macro_rules! asks {
    ($game:ident: $($op:ident -> $answer:ty),+) => {$(
        impl $crate::Ask for $op {
            type Answer = $answer;
            const OP: $crate::Op = $crate::Op::$op;

            fn game(&self) -> Option<$crate::Game> {
                Some($crate::Game::$game)
            }
        }
    )+};
}
pub(crate) use asks;

/// Writes one line, without its line end.
pub fn write_request<A: Ask>(id: u32, ask: &A) -> String {
    #[derive(Serialize)]
    struct Line<'a, A> {
        id: u32,
        #[serde(skip_serializing_if = "Option::is_none")]
        game: Option<Game>,
        op: Op,
        #[serde(flatten)]
        ask: &'a A,
    }
    to_json(&Line { id, game: ask.game(), op: A::OP, ask })
}

/// The `id` of an answer, if it has one that [`write_request`] could have written.
pub fn read_id(line: &str) -> Option<u32> {
    #[derive(Deserialize)]
    struct Line {
        id: u32,
    }
    serde_json::from_str(line).ok().map(|Line { id }| id)
}

/// Reads the answer to a request, or the engine's reason for giving none.
pub fn read_answer<A: Ask>(line: &str) -> Result<A::Answer, Failure> {
    Deserialize::deserialize(&accepted(line)?).map_err(unreadable)
}

fn accepted(line: &str) -> Result<serde_json::Value, Failure> {
    let answer: serde_json::Value = serde_json::from_str(line).map_err(unreadable)?;
    let failure = Option::deserialize(&answer["error"]).map_err(unreadable)?;
    failure.map_or(Ok(answer), Err)
}

fn unreadable(why: serde_json::Error) -> Failure {
    Failure::new(ErrorKind::BadAnswer, format!("the engine's answer cannot be read: {why}"))
}
