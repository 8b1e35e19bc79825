use crate::Size;
use crate::coordinate::{self, OffBoard};
use std::{fmt, str::FromStr};

const SIDE: u8 = 15;

/// The board, in points.
pub const SIZE: Size = Size::new(SIDE as usize, SIDE as usize);

/// An intersection. Indices run row by row from the top left, which is `a15`: row 1 is at the
/// bottom, and the columns `a` to `o` include `i`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point(u8);

impl Point {
    /// The point with this index, if it is below 225.
    pub fn new(index: usize) -> Option<Point> {
        (index < SIZE.cells()).then_some(Point(index as u8))
    }

    /// The point in column `x` of row `y`, both counted from 0 at the top left.
    pub fn at(x: usize, y: usize) -> Option<Point> {
        SIZE.cell(x, y).and_then(Point::new)
    }

    /// Every point, by index.
    pub fn all() -> impl Iterator<Item = Point> {
        (0..SIDE * SIDE).map(Point)
    }

    /// The point's place, row by row from the top left.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The point so many steps away along an axis, if that is on the board.
    pub(super) fn along(self, (dx, dy): (isize, isize), steps: isize) -> Option<Point> {
        SIZE.offset(self.index(), (dx * steps, dy * steps)).and_then(Point::new)
    }
}

impl FromStr for Point {
    type Err = OffBoard;

    fn from_str(name: &str) -> Result<Point, OffBoard> {
        coordinate::parse(name, SIDE).map(|(column, row)| Point((SIDE - 1 - row) * SIDE + column))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.0 % SIDE), SIDE - self.0 / SIDE)
    }
}
