//! The sliding puzzle's themes, and how a problem's position is written.

use super::Slide;
use crate::Record;
use crate::problem::{self, Taught};
use hanpan_rules::Size;
use hanpan_rules::slide::Board;
use std::fmt;
use strum::{IntoStaticStr, VariantArray};

const LONGEST_SIDE: usize = 5;

impl Taught for Slide {
    type Start = Start;
    type Theme = Theme;
}

/// What a problem is about. Each asks for some tiles to be brought home in the fewest moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    /// The first tile that is not home.
    Tile,
    /// The rest of the first row that is not done.
    Row,
    /// The same, where only its last two are left.
    RowEnd,
    /// The next column of the last two rows.
    Column,
    /// All, where only the last corner is left to turn.
    FinalTurn,
    /// All, where whole rows can slide at once.
    Runs,
    /// The top row and the left column.
    Fringe,
    /// All, where a tile must first go away from home.
    Ahead,
}

/// The size, and then the tiles: `2x2-1-2-0-3`.
#[derive(Clone, Debug, PartialEq)]
pub struct Start(pub Board);

impl problem::Start<Slide> for Start {
    fn read(word: &str) -> Option<Start> {
        let numbers = word.split(['x', '-']).map(|number| number.parse().ok());
        let numbers: Vec<usize> = numbers.collect::<Option<_>>()?;
        let [width @ ..=LONGEST_SIDE, height @ ..=LONGEST_SIDE, ref tiles @ ..] = numbers[..]
        else {
            return None;
        };
        let board = Board::new(Size::new(width, height), tiles).ok()?;
        (board.is_solvable() && !board.is_solved()).then_some(Start(board))
    }

    fn position(&self) -> Record {
        Record::new(self.0.to_string())
    }
}

impl fmt::Display for Start {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.size().fmt(f)?;
        self.0.tiles().iter().try_for_each(|tile| write!(f, "-{tile}"))
    }
}
