//! What a game with a coach also has: a lesson, a tutor, a daily challenge, and names for mistakes.

use super::advice::Mistake;
use crate::board::layout::Layout;
use crate::board::marks::Mark;
use crate::games::learning::tutor::Tutor;
use crate::ui::text::Phrase;

pub(crate) struct Teaching {
    /// What the scores of the candidate moves are.
    pub scores: Phrase,
    /// Whether those are leads, and so have a sign.
    pub scores_are_leads: bool,
    /// Whether the board has its coordinates, so that a name such as `i9` can be found on it.
    pub shows_coordinates: fn(&Layout) -> bool,
    pub lesson: &'static [LessonStep],
    pub tutor: &'static dyn Tutor,
    pub daily: Daily,
    /// The kinds of mistake that its reviews are counted by.
    pub mistakes: &'static [Mistake],
}

#[derive(Clone, Copy)]
pub(crate) enum Daily {
    /// They are dealt from link parameters.
    Dealt {
        /// A mild, a middling and a hard one.
        by_grade: [&'static str; 3],
        /// The easy ones, which take turns.
        easy: &'static [&'static str],
    },
    /// They come from the game's files in `www/daily`.
    Listed,
}

pub(crate) struct LessonStep {
    /// A position to start from. If it is empty, the board stays.
    pub link: &'static str,
    /// The cell to tap, and how it is shown.
    pub cell: usize,
    pub mark: Mark,
    /// The cells that explain it.
    pub look: &'static [usize],
    /// The move that the tap makes, and those that follow by themselves.
    pub moves: &'static str,
    pub words: Phrase,
}

impl LessonStep {
    pub(crate) const fn new(
        link: &'static str,
        cell: usize,
        moves: &'static str,
        words: Phrase,
    ) -> Self {
        LessonStep { link, cell, mark: Mark::Tap, look: &[], moves, words }
    }
}
