//! The engine protocol of `docs/engine.md`: one JSON object in and one out, a line each.
//!
//! Its requests and answers are serde types, which Hanpan's page, engine and coach share. They are
//! hidden from these docs, because only the JSON is promised to stay as it is.

mod ask;
mod cells;
#[doc(hidden)]
pub mod coach;
mod error;
mod failure;
mod fields;
mod incoming;
mod json_text;
#[doc(hidden)]
pub mod mines;
#[doc(hidden)]
pub mod omok;
mod receive;
mod record;
mod released;
#[doc(hidden)]
pub mod reversi;
#[doc(hidden)]
pub mod slide;
mod vocabulary;
mod written;

pub use error::{Error, ErrorKind};
#[expect(deprecated)]
pub use released::{Answer, Id, Json, List, Request, Text, parse, quote, reply};
pub use vocabulary::{Game, Limit, Op};

#[doc(hidden)]
pub use {
    ask::{Ask, read_answer, read_id, write_request},
    cells::{Ply, Xy},
    failure::Failure,
    hanpan_rules::record::Cause,
    incoming::{Echo, Incoming},
    json_text::excerpt,
    receive::Receive,
    record::{Recognise, RecogniseAnswer, Record, Status},
    written::joined::split_cells,
};

/// The longest line that is read, in bytes: room for the largest record in base64.
pub const MAX_LINE: usize = 12 << 20;
