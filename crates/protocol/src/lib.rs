//! The engine protocol of `docs/engine.md`: one JSON object in and one out, a line each.

mod error;
mod request;

pub use error::{Error, ErrorKind, quote};
pub use request::{Game, Limit, Op, Request};
pub use serde_json::json;

/// The fields of an answer, as a JSON object.
pub type Answer = serde_json::Value;

/// The longest line that is read, in bytes: room for the largest record in base64.
pub const MAX_LINE: usize = 12 << 20;

/// A request's `id`, which is echoed even if the rest cannot be read.
#[derive(Clone, Debug, Default)]
pub struct Id(Option<serde_json::Value>);

/// Reads one line.
pub fn parse(line: &str) -> (Id, Result<Request, Error>) {
    let refused = |kind, message: &str| (Id(None), Err(Error::new(kind, message)));
    if line.len() > MAX_LINE {
        return refused(
            ErrorKind::TooLarge,
            &format!("the request is longer than {MAX_LINE} bytes"),
        );
    }
    match serde_json::from_str(line.trim_start_matches('\u{feff}')) {
        Ok(serde_json::Value::Object(mut fields)) => {
            (Id(fields.remove("id")), Request::new(fields))
        }
        Ok(other) => refused(
            ErrorKind::BadRequest,
            &format!("a request is a JSON object, not {}", error::quote(&other)),
        ),
        Err(why) => refused(
            ErrorKind::BadRequest,
            &format!("{} is not JSON: {why}", error::quote(&line.into())),
        ),
    }
}

/// Writes one line, without its line end.
pub fn reply(id: Id, answer: Result<Answer, Error>) -> String {
    let mut answer = answer.unwrap_or_else(|error| json!({ "error": error.to_json() }));
    if let Some(id) = id.0 {
        answer["id"] = id;
    }
    answer.to_string()
}
