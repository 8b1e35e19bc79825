//! Reversi's themes, and how a problem's position is written.

use super::Reversi;
use crate::Record;
use crate::problem::{self, Taught};
use hanpan_rules::Color;
use hanpan_rules::reversi::{Game, Position, Setup};
use std::fmt;
use strum::{IntoStaticStr, VariantArray};

impl Taught for Reversi {
    type Start = Start;
    type Theme = Theme;
}

/// What a problem is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    /// Turning all of the other side's discs.
    Flip,
    /// Winning an ending by leaving the other side no move.
    Pass,
    /// Taking a corner.
    Corner,
    /// Keeping off the squares beside an empty corner.
    XSquare,
    /// Gaining discs that can never be turned.
    Stable,
    /// Turning few discs, where turning the most is bad.
    Fewer,
    /// Leaving few replies.
    Mobility,
    /// Leaving few discs beside empty squares.
    Frontier,
    /// Turning only discs that touch no empty square.
    Quiet,
    /// A move on an edge that cannot be turned back at once.
    Edge,
    /// A move on an edge between two discs of the other side.
    Wedge,
    /// A move that opens no new move to the other side.
    Tempo,
    /// Forcing the other side to give up a corner.
    WinCorner,
    /// Winning an ending by the last move of a region.
    Parity,
    /// Winning an ending.
    Endgame,
}

impl Theme {
    /// Whether the right moves are exactly those that win, and it is played to the end.
    pub fn is_ending(self) -> bool {
        matches!(self, Theme::Pass | Theme::Parity | Theme::Endgame)
    }
}

/// The side to move, `X` or `O`, and then the 64 squares.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Start(pub Setup);

impl problem::Start<Reversi> for Start {
    fn read(word: &str) -> Option<Start> {
        let (turn, board) = match word.split_at_checked(1)? {
            ("X", board) => (Color::Black, board),
            ("O", board) => (Color::White, board),
            _ => return None,
        };
        let setup = Setup::from_board(board, turn).ok()?;
        (Position::from(setup).turn() == Some(turn)).then_some(Start(setup))
    }

    fn position(&self) -> Record {
        Record::new(Game::new(self.0).board_string())
    }
}

impl fmt::Display for Start {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", ['X', 'O'][self.0.turn as usize], self.0.board())
    }
}
