//! Records that go out in other programs' formats, and those that come in through the engine.
//! The engine has the readers, which keeps them off the page's thread.

use super::duel::players::RESIGNED;
use super::duel::sides;
use super::params::Params;
use super::question::Asking;
use crate::ui::format;
use hanpan_protocol::Record;
use hanpan_rules::Color;
use hanpan_rules::record::Note;
use std::fmt::Display;

/// The present game in one format.
pub(crate) struct Export {
    pub format: String,
    pub extension: &'static str,
    pub contents: Contents,
    /// Whether it shows what the board still hides, so that the game counts as assisted.
    pub gives_away: bool,
}

pub(crate) enum Contents {
    Text(String),
    Binary(Vec<u8>),
}

impl Export {
    pub(crate) fn text(format: &dyn ToString, extension: &'static str, text: String) -> Export {
        let (format, contents) = (format.to_string(), Contents::Text(text));
        Export { format, extension, contents, gives_away: false }
    }
}

/// How a game's records are read.
pub(crate) struct Reader {
    /// The game as the engine recognises it.
    pub game: hanpan_protocol::Game,
    /// It is given the record's notes, and the parameters of the game on the screen, for what a
    /// record may leave unsaid, such as the rule.
    pub read: fn(Record, &[Note], &Params) -> Asking<Imported>,
}

pub(crate) struct Imported {
    pub link: Params,
    /// How many side lines were left out.
    pub variations: usize,
}

impl Imported {
    pub(crate) fn duel(
        start: Params,
        moves: &[impl Display],
        resigned: Option<Color>,
        variations: usize,
    ) -> Imported {
        let link = start.with("moves", &format::join(moves, ""));
        Imported { link: link.with(RESIGNED, &resigned.map_or("", Color::name)), variations }
    }
}

/// A record's names and comments, as they are kept with the match.
pub(crate) fn notes_text(notes: &[Note]) -> String {
    let line = |Note { label, text }: &Note| match label.as_str() {
        "" | "C" | "GC" | "GN" => text.clone(),
        "PB" | "Black" => format!("{}: {text}", sides::name(Color::Black)),
        "PW" | "White" => format!("{}: {text}", sides::name(Color::White)),
        _ => format!("{label}: {text}"),
    };
    format::join(notes.iter().map(line), "\n")
}
