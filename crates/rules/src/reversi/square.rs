use crate::coordinate::{self, OffBoard};
use std::{fmt, str::FromStr};

/// One of the 64 squares. `a1` is at the top left and has index 0; `h1` has index 7.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square(u8);

impl Square {
    /// The square with this index, if it is below 64.
    pub fn new(index: usize) -> Option<Square> {
        (index < 64).then_some(Square(index as u8))
    }

    /// The square's place, row by row from `a1`.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) const fn bit(self) -> u64 {
        1 << self.0
    }
}

impl FromStr for Square {
    type Err = OffBoard;

    fn from_str(name: &str) -> Result<Square, OffBoard> {
        coordinate::parse(name, 8).map(|(column, row)| Square(row * 8 + column))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.0 % 8), self.0 / 8 + 1)
    }
}

/// A set of squares, one bit each by index. It iterates from `a1` to `h8`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Squares(pub u64);

impl Squares {
    /// Whether the set holds `square`.
    pub const fn contains(self, square: Square) -> bool {
        self.0 & square.bit() != 0
    }

    /// Adds `square`.
    pub const fn insert(&mut self, square: Square) {
        self.0 |= square.bit();
    }
}

impl Iterator for Squares {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        let square = Square::new(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(square)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.count_ones() as usize;
        (len, Some(len))
    }
}

impl ExactSizeIterator for Squares {}
