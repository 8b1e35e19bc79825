//! The engine protocol of `docs/engine.md`: one JSON object in and one out, a line each.

mod answer;
mod error;
mod request;

mod ask;
mod cells;
#[doc(hidden)]
pub mod coach;
mod failure;
#[doc(hidden)]
pub mod mines;
#[doc(hidden)]
pub mod omok;
mod record;
#[doc(hidden)]
pub mod reversi;
#[doc(hidden)]
pub mod slide;
mod written;

#[doc(hidden)]
pub use {
    ask::{Ask, read_answer, read_id, write_request},
    cells::{Ply, Xy},
    failure::Failure,
    hanpan_rules::record::Cause,
    record::{Recognise, RecogniseAnswer, Record, Status},
    written::joined::split_cells,
};

pub use answer::{Answer, Json, List, Text};
pub use error::{Error, ErrorKind, quote};
pub use request::{Game, Limit, Op, Request};

use hifijson::SliceLexer;
use hifijson::token::Lex;

/// A number stays as it was written.
type Value<'a> = hifijson::value::Value<&'a str, std::borrow::Cow<'a, str>>;

/// The longest line that is read, in bytes: room for the largest record in base64.
pub const MAX_LINE: usize = 12 << 20;
const MAX_DEPTH: usize = 64;
/// A value takes some twenty times the memory that it takes of the line.
const MAX_VALUES: usize = 10_000;

fn commas_outside_strings(line: &str) -> usize {
    let (mut commas, mut is_inside, mut is_escaped) = (0, false, false);
    for byte in line.bytes() {
        commas += usize::from(byte == b',' && !is_inside);
        is_inside ^= byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
    }
    commas
}

/// A request's `id`, which is echoed even if the rest cannot be read.
#[derive(Debug, Default)]
pub struct Id<'a>(Option<Value<'a>>);

/// Reads one line.
pub fn parse(line: &str) -> (Id<'_>, Result<Request<'_>, Error>) {
    let refused = |kind, message: &str| (Id(None), Err(Error::new(kind, message)));
    if line.len() > MAX_LINE {
        return refused(
            ErrorKind::TooLarge,
            &format!("the request is longer than {MAX_LINE} bytes"),
        );
    }
    if commas_outside_strings(line) >= MAX_VALUES {
        return refused(
            ErrorKind::TooLarge,
            &format!("the request has more than {MAX_VALUES} values"),
        );
    }
    let mut lexer = SliceLexer::new(line.trim_start_matches('\u{feff}').as_bytes());
    match lexer.exactly_one(Lex::ws_peek, |next, lexer| {
        hifijson::value::parse_bounded(MAX_DEPTH, next, lexer)
    }) {
        Ok(Value::Object(mut fields)) => {
            let id = fields.iter_mut().find(|(name, _)| name == "id");
            (Id(id.map(|(_, id)| std::mem::replace(id, Value::Null))), Request::new(fields))
        }
        Ok(other) => refused(
            ErrorKind::BadRequest,
            &format!("a request is a JSON object, not {}", quote(&other)),
        ),
        Err(why) => refused(ErrorKind::BadRequest, &format!("{} is not JSON: {why}", quote(&line))),
    }
}

/// Writes one line, without its line end.
pub fn reply(id: Id, answer: Result<Answer, Error>) -> String {
    let (mut written, mut line) = (String::new(), String::new());
    let answer = answer.unwrap_or_else(|error| Answer::of("error", &error.to_answer()));
    answer.with("id", &id.0).write(&mut written);
    // hifijson leaves some control characters as they are, which JSON forbids.
    for symbol in written.chars() {
        if symbol < ' ' {
            line.push_str(if symbol < '\x10' { "\\u000" } else { "\\u001" });
            line.extend(char::from_digit(u32::from(symbol) % 16, 16));
        } else {
            line.push(symbol);
        }
    }
    line
}
