//! A record as the flat fields of a stored object.

use super::{Action, Entry, Finish, Record};
use crate::game::{Kind, Status};

/// Raise it when an older release could not read what is written, and keep reading the old.
pub(crate) const VERSION: u32 = 1;
/// Follows the name of the game, which keeps challenges out of the way of the game in progress.
const DAILY: &str = " daily";

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Text(String),
    Number(f64),
    Flag(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    Damaged,
    Newer,
}

impl Record {
    pub(crate) fn fields(&self) -> Vec<(&'static str, Value)> {
        let text = |text: &str| Value::Text(text.to_owned());
        let mut fields = vec![
            ("version", Value::Number(VERSION.into())),
            (
                "game",
                Value::Text(format!(
                    "{}{}",
                    self.kind.id,
                    if self.is_daily() { DAILY } else { "" }
                )),
            ),
            ("start", text(&self.start)),
            ("given", Value::Flag(self.given)),
            ("log", Value::Text(write_log(&self.log))),
            ("clock", Value::Number(self.clock_ms.into())),
            ("touched", Value::Number(self.touched)),
            ("notes", text(&self.notes)),
            ("variant", text(&self.variant)),
            ("status", text(self.status.name())),
            ("moves", Value::Number(self.moves.into())),
        ];
        if let Some(finish) = self.finish {
            fields.push(("result", text(finish.status.name())));
            fields.push(("time", Value::Number(finish.ms.into())));
            fields.push(("assisted", Value::Flag(finish.assisted)));
        }
        if self.best_ms().is_some() {
            fields.push(("league", Value::Text(self.league())));
        }
        fields
    }

    pub(crate) fn from_fields(
        id: &str,
        field: &dyn Fn(&str) -> Option<Value>,
    ) -> Result<Record, Unreadable> {
        let text = |name| if let Value::Text(text) = field(name)? { Some(text) } else { None };
        let flag = |name| if let Value::Flag(flag) = field(name)? { Some(flag) } else { None };
        let number = |name| match field(name)? {
            Value::Number(number) if number.is_finite() && number >= 0.0 => Some(number),
            _ => None,
        };
        let status = |name| Status::named(&text(name)?);
        let version = number("version").filter(|&v| v >= 1.0).ok_or(Unreadable::Damaged)?;
        if version > VERSION.into() {
            return Err(Unreadable::Newer);
        }
        let finish = || {
            let (ms, assisted) = (number("time")? as u32, flag("assisted")?);
            Some(Finish { status: status("result")?, ms, assisted })
        };
        let record = || {
            Some(Record {
                id: id.to_owned(),
                kind: Kind::named(text("game")?.split(' ').next()?)?,
                start: text("start")?,
                given: flag("given")?,
                log: read_log(&text("log")?)?,
                clock_ms: number("clock")? as u32,
                touched: number("touched")?,
                notes: text("notes")?,
                variant: text("variant")?,
                status: status("status")?,
                moves: number("moves")? as u32,
                finish: if field("result").is_some() { Some(finish()?) } else { None },
            })
        };
        record().ok_or(Unreadable::Damaged)
    }
}

/// `0+f5 900?a1 1400< 2100>`: a time, a sign for the action, and a move where there is one.
pub(super) fn write_log(log: &[Entry]) -> String {
    use std::fmt::Write;
    let mut text = String::new();
    for Entry { ms, action } in log {
        let (sign, notation) = match action {
            Action::Move(notation) => ('+', notation.as_str()),
            Action::Reply(notation) => ('*', notation.as_str()),
            Action::Miss(notation) => ('?', notation.as_str()),
            Action::Undo => ('<', ""),
            Action::Redo => ('>', ""),
            Action::Pause => ('|', ""),
            Action::Help => ('!', ""),
        };
        let _ = write!(text, "{ms}{sign}{notation} ");
    }
    text.pop();
    text
}

fn read_log(text: &str) -> Option<Vec<Entry>> {
    let entry = |word: &str| {
        let (ms, rest) =
            word.split_at_checked(word.bytes().position(|byte| !byte.is_ascii_digit())?)?;
        let action = match rest.split_at_checked(1)? {
            ("+", notation) => Action::Move(notation.to_owned()),
            ("*", notation) => Action::Reply(notation.to_owned()),
            ("?", notation) => Action::Miss(notation.to_owned()),
            ("<", "") => Action::Undo,
            (">", "") => Action::Redo,
            ("|", "") => Action::Pause,
            ("!", "") => Action::Help,
            _ => return None,
        };
        Some(Entry { ms: ms.parse().ok()?, action })
    };
    text.split_ascii_whitespace().map(entry).collect()
}
