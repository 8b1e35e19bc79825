use crate::{Size, SizeError};
use serde::{Deserialize, Serialize};

/// How opening spreads, and what wins. Numbers count all eight neighbours in both modes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// A zero opens its eight neighbours. Opening every safe cell wins.
    Classic,
    /// Every safe cell opens the safe cells that share an edge with it. Flags on exactly the
    /// mines also win.
    Cave,
}

impl Mode {
    /// Both modes.
    pub const BOTH: [Mode; 2] = [Mode::Classic, Mode::Cave];

    /// `classic` or `cave`, as links and the engine protocol spell it.
    pub const fn name(self) -> &'static str {
        match self {
            Mode::Classic => "classic",
            Mode::Cave => "cave",
        }
    }

    /// The mode's standard boards, the easiest first.
    pub fn presets(self) -> [Spec; 3] {
        let presets = match self {
            Mode::Classic => [(9, 9, 10), (16, 16, 40), (30, 16, 99)],
            Mode::Cave => [(10, 10, 41), (15, 15, 90), (22, 22, 195)],
        };
        presets.map(|(width, height, mines)| Spec { size: Size::new(width, height), mines })
    }
}

/// A size with sides from 1 to 50, and a number of mines that leaves a safe cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spec {
    size: Size,
    mines: usize,
}

/// Why there is no such board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SpecError {
    /// A side is too short or too long.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The mines would fill the board.
    #[error("{mines} mines leave no safe cell on {size}")]
    NoSafeCell {
        /// The board's size.
        size: Size,
        /// The number of mines asked for.
        mines: usize,
    },
}

impl Spec {
    /// The longest side of a board.
    pub const LONGEST_SIDE: usize = 50;

    /// Checks a size and a number of mines.
    pub fn new(size: Size, mines: usize) -> Result<Spec, SpecError> {
        if mines >= size.within(1..=Self::LONGEST_SIDE)?.cells() {
            return Err(SpecError::NoSafeCell { size, mines });
        }
        Ok(Spec { size, mines })
    }

    /// The board's size.
    pub const fn size(self) -> Size {
        self.size
    }

    /// How many mines it has.
    pub const fn mines(self) -> usize {
        self.mines
    }
}
