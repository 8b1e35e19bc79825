//! The coach's side of the page: what the engine said, and the reviews, puzzles, challenges and
//! lessons that are made of it.

pub(crate) mod daily;
pub(crate) mod marks;
mod puzzle;
mod review;
mod said;
mod telling;
#[cfg(test)]
mod tests;
pub(crate) mod words;

pub(crate) use marks::Mark;
pub(crate) use puzzle::Puzzle;
pub(crate) use review::{Grade, Review};
pub(crate) use said::{Fields, Said};
pub(crate) use telling::{Telling, Tone};

use crate::text::Phrase;

/// What the coach needs of a game that has an engine, besides `Game::position` and `Game::told`.
pub(crate) struct Coaching {
    /// The sentence for each kind of reason: `{0}` is the opponent, and `{1}` on are its values.
    pub reasons: &'static [(&'static str, Phrase)],
    /// How to say and to show a move, by the field of an answer that only such a move has.
    pub verbs: &'static [(&'static str, Phrase, Mark)],
    /// What the scores of the candidate moves are.
    pub scores: Phrase,
    /// Whether those are leads, and so have a sign.
    pub scores_are_leads: bool,
    pub lesson: &'static [Step],
    /// The link parameters of a daily challenge of each grade, unless they come from a list.
    pub daily: Option<[&'static str; 3]>,
}

/// One step of a lesson.
pub(crate) struct Step {
    /// A position to start from. If it is empty, the board stays.
    pub link: &'static str,
    /// The cell to tap, and how it is shown.
    pub tap: (usize, Mark),
    /// The cells that explain it.
    pub look: &'static [usize],
    /// The move that the tap makes, and those that follow by themselves.
    pub moves: &'static str,
    pub words: Phrase,
}

impl Step {
    pub(crate) const fn new(
        link: &'static str,
        cell: usize,
        moves: &'static str,
        words: Phrase,
    ) -> Step {
        Step { link, tap: (cell, Mark::Tap), look: &[], moves, words }
    }
}
