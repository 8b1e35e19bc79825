use super::{Fault, RecordError};
use crate::Color;
use std::str::FromStr;

/// Text that came with a record: a title, a name or a comment. It is only ever text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    /// The record's own name for it, such as `PB` or `Event`; empty for a line of prose.
    pub label: String,
    /// The text as written.
    pub text: String,
}

impl Note {
    pub(crate) fn new(label: &str, text: &str) -> Note {
        Note { label: label.to_owned(), text: text.trim().to_owned() }
    }
}

/// A move as a record has it, not yet checked against the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Written {
    /// The side that the record says made it.
    pub color: Option<Color>,
    /// A name such as `f5`, or `None` for a pass.
    pub name: Option<String>,
}

impl Written {
    /// The place that the `number`th move names, or `None` for a pass that is allowed. `due` is the
    /// side that would move if none ever passed by itself, and `turn` the side that does.
    pub(crate) fn place<Place: FromStr>(
        &self,
        number: usize,
        turn: Option<Color>,
        due: &mut Color,
    ) -> Result<Option<Place>, RecordError> {
        let refused = |fault| self.refused(number, fault);
        let Some(name) = &self.name else {
            if turn == Some(*due) {
                return Err(refused(Fault::NeedlessPass));
            }
            *due = !*due;
            return Ok(None);
        };
        let place = name.parse().map_err(|_| refused(Fault::OffBoard))?;
        if turn.is_some() && self.color.is_some() && self.color != turn {
            return Err(refused(Fault::OutOfTurn));
        }
        Ok(Some(place))
    }

    /// The error for this move, which is the `number`th of its game.
    pub(crate) fn refused(&self, number: usize, fault: Fault) -> RecordError {
        let name = self.name.as_deref().unwrap_or("pass");
        RecordError::Move { number, name: super::text::excerpt(name), fault }
    }
}

/// One game of a file. Its moves are checked only when it is replayed, so that a file of
/// thousands is quick to list, and one bad game does not keep the others from being read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft<Setup> {
    pub(crate) setup: Setup,
    pub(crate) moves: Vec<Written>,
    /// Its title, names and comments.
    pub notes: Vec<Note>,
    /// How many side variations it had. Only the main line is read.
    pub variations: usize,
}

impl<Setup> Draft<Setup> {
    pub(crate) fn new(setup: Setup) -> Self {
        Draft { setup, moves: Vec::new(), notes: Vec::new(), variations: 0 }
    }

    /// The same moves and notes, from another start.
    pub(crate) fn starting_from<Other>(self, setup: Other) -> Draft<Other> {
        Draft { setup, moves: self.moves, notes: self.notes, variations: self.variations }
    }

    /// Whether the last thing written is a pass.
    pub fn ends_with_pass(&self) -> bool {
        self.moves.last().is_some_and(|written| written.name.is_none())
    }
}
