//! One move of a review.

use super::grading::Grading;
use hanpan_protocol::coach::Grade;
use hanpan_rules::Color;

/// Who made a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Player {
    Own,
    /// The other side of a game that came from elsewhere.
    Other,
    Computer,
}

pub(crate) struct Judged {
    /// How many moves came before it.
    pub ply: usize,
    /// `None` in a solo game.
    pub mover: Option<Color>,
    pub grading: Grading,
    pub player: Player,
    pub is_moment: bool,
}

impl Judged {
    pub(crate) fn is_own(&self) -> bool {
        self.player == Player::Own
    }

    pub(super) fn is_own_with(&self, grade: Grade) -> bool {
        self.is_own() && self.grading.grade == grade
    }

    /// A side's prospects before the move and after it.
    pub(crate) fn prospects(&self, color: Color) -> [i32; 2] {
        self.grading
            .prospects
            .map(|blacks| if color == Color::Black { blacks } else { 100 - blacks })
    }
}
