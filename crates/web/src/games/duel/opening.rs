//! The ways to begin that keep the first move from being an advantage.

use super::words;
use crate::ui;
use crate::ui::text::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OpeningKind {
    /// The engine deals moves that it rates as level.
    Balanced,
    Swap2,
    Taraguchi,
}

impl OpeningKind {
    pub(crate) const ALL: [OpeningKind; 3] =
        [OpeningKind::Balanced, OpeningKind::Swap2, OpeningKind::Taraguchi];

    /// As links spell it.
    pub(crate) fn id(self) -> &'static str {
        match self {
            OpeningKind::Balanced => "balanced",
            OpeningKind::Swap2 => "swap2",
            OpeningKind::Taraguchi => "taraguchi",
        }
    }

    pub(crate) fn name(self) -> Phrase {
        match self {
            OpeningKind::Balanced => ui::words::BALANCED,
            OpeningKind::Swap2 => words::SWAP2,
            OpeningKind::Taraguchi => words::TARAGUCHI,
        }
    }

    pub(crate) fn meaning(self) -> Phrase {
        match self {
            OpeningKind::Balanced => words::BALANCED_MEANS,
            OpeningKind::Swap2 => words::SWAP2_MEANS,
            OpeningKind::Taraguchi => words::TARAGUCHI_MEANS,
        }
    }
}
