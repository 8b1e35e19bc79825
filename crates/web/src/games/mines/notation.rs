//! Moves as they are saved: a letter and a cell's number, such as `o37`.

use super::layout;
use hanpan_rules::Size;
use hanpan_rules::mines::Field;
use std::fmt;

#[derive(Clone, PartialEq)]
pub(super) enum Verb {
    Open,
    /// A first click that waits for the engine's deal: `d37`.
    Request,
    /// The same again, a grade of logic lower: `l37`.
    Lower,
    /// The first click with its mines, as a link's `layout`: `n37:…`, or `o37:…` if they are random.
    Deal {
        field: Field,
        is_random: bool,
    },
    Chord,
    Mark {
        question_marks: bool,
    },
}

#[derive(Clone, PartialEq)]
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
            ("d", "") => Verb::Request,
            ("l", "") => Verb::Lower,
            ("o" | "n", _) => {
                Verb::Deal { field: layout::decode(layout, size).ok()?, is_random: letter == "o" }
            }
            ("c", "") => Verb::Chord,
            ("m" | "q", "") => Verb::Mark { question_marks: letter == "q" },
            _ => return None,
        };
        Some(Move { verb, cell: cell.parse().ok().filter(|&cell| cell < size.cells())? })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = match &self.verb {
            Verb::Deal { is_random: false, .. } => 'n',
            Verb::Request => 'd',
            Verb::Lower => 'l',
            Verb::Deal { .. } | Verb::Open => 'o',
            Verb::Chord => 'c',
            Verb::Mark { question_marks: false } => 'm',
            Verb::Mark { question_marks: true } => 'q',
        };
        write!(f, "{letter}{}", self.cell)?;
        match &self.verb {
            Verb::Deal { field, .. } => write!(f, ":{}", layout::encode(field)),
            _ => Ok(()),
        }
    }
}
