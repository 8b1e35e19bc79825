//! Cells and moves that two games write alike.

use hanpan_rules::Size;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::fmt::{self, Display};
use std::str::FromStr;

/// A cell of minesweeper or the puzzle: its column and row, from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Xy(pub usize, pub usize);

impl Xy {
    /// The cell that has a number, row by row.
    pub const fn of(size: Size, cell: usize) -> Xy {
        let (x, y) = size.xy(cell);
        Xy(x, y)
    }

    /// Its number, row by row, if it is on the board.
    pub fn index(self, size: Size) -> Option<usize> {
        size.cell(self.0, self.1)
    }
}

/// One side's turn in reversi or omok: `f5`, or `pass`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ply<Cell> {
    /// A disc or a stone is put here.
    Place(Cell),
    /// Nothing is played.
    Pass,
}

impl<Cell> Ply<Cell> {
    /// Where it is played, unless it is a pass.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Ply::Place(cell) => Some(cell),
            Ply::Pass => None,
        }
    }
}

impl<Cell: Display> Display for Ply<Cell> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Ply::Place(cell) => cell.fmt(f),
            Ply::Pass => f.pad("pass"),
        }
    }
}

impl<Cell: FromStr> FromStr for Ply<Cell> {
    type Err = Cell::Err;

    fn from_str(name: &str) -> Result<Self, Cell::Err> {
        if name == "pass" { Ok(Ply::Pass) } else { name.parse().map(Ply::Place) }
    }
}

impl<Cell: Display> Serialize for Ply<Cell> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de, Cell: FromStr<Err: Display>> Deserialize<'de> for Ply<Cell> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
