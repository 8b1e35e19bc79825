//! Moves as they are saved: a letter and a cell's number, such as `o37`.

use super::link;
use hanpan_rules::Size;
use hanpan_rules::mines::Field;
use std::fmt;

pub(super) enum Verb {
    Open,
    /// The first click, with the mines that it dealt: `o37:` and a link's `layout`.
    Deal(Field),
    Chord,
    Mark {
        question_marks: bool,
    },
}

pub(super) struct Move {
    pub verb: Verb,
    pub cell: usize,
}

impl Move {
    pub(super) fn parse(notation: &str, size: Size) -> Option<Move> {
        let (notation, layout) = notation.split_once(':').unwrap_or((notation, ""));
        let (letter, cell) = notation.split_at_checked(1)?;
        let verb = match (letter, layout) {
            ("o", "") => Verb::Open,
            ("o", _) => Verb::Deal(link::decode(layout, size).ok()?),
            ("c", "") => Verb::Chord,
            ("m" | "q", "") => Verb::Mark { question_marks: letter == "q" },
            _ => return None,
        };
        Some(Move { verb, cell: cell.parse().ok()? })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = match &self.verb {
            Verb::Deal(field) => return write!(f, "o{}:{}", self.cell, link::encode(field)),
            Verb::Open => 'o',
            Verb::Chord => 'c',
            Verb::Mark { question_marks: false } => 'm',
            Verb::Mark { question_marks: true } => 'q',
        };
        write!(f, "{letter}{}", self.cell)
    }
}
