//! Cells and moves as the protocol writes them.

use hanpan_protocol::{Answer, Json, List, Text};
use hanpan_rules::omok::{self, Point};
use hanpan_rules::reversi::Square;
use hanpan_rules::{Direction, Size};

/// A board, by how its cells are written.
#[derive(Clone, Copy)]
pub(crate) enum Notation {
    Squares,
    Points,
    Pairs(Size),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Move {
    Place(usize),
    Pass,
    Slide(Direction),
    /// A verb of minesweeper's, and its cell.
    Act(&'static str, usize),
}

pub(crate) struct Written<T>(pub Notation, pub T);

impl Notation {
    pub(crate) fn size(self) -> Size {
        match self {
            Notation::Squares => Size::new(8, 8),
            Notation::Points => omok::SIZE,
            Notation::Pairs(size) => size,
        }
    }

    pub(crate) fn list(self, cells: &[usize]) -> List<'_> {
        List::of(cells, move |&cell| Written(self, cell))
    }
}

impl Json for Written<usize> {
    fn write(&self, text: &mut String) {
        match self.0 {
            Notation::Squares => Square::new(self.1).map(Text).write(text),
            Notation::Points => Point::new(self.1).map(Text).write(text),
            Notation::Pairs(size) => size.xy(self.1).write(text),
        }
    }
}

impl Json for Written<Move> {
    fn write(&self, text: &mut String) {
        match self.1 {
            Move::Place(cell) => Written(self.0, cell).write(text),
            Move::Pass => "pass".write(text),
            Move::Slide(direction) => Text(direction.letter()).write(text),
            Move::Act(verb, cell) => Answer::of(verb, &Written(self.0, cell)).write(text),
        }
    }
}

/// The numbers below `count` that are wanted. One copy of this loop serves every list of cells.
#[inline(never)]
pub(crate) fn those(count: usize, is_wanted: &dyn Fn(usize) -> bool) -> Vec<usize> {
    let mut wanted = Vec::new();
    for number in 0..count {
        if is_wanted(number) {
            wanted.push(number);
        }
    }
    wanted
}

/// The cells of a list that are wanted.
#[inline(never)]
pub(crate) fn among(cells: &[usize], is_wanted: &dyn Fn(usize) -> bool) -> Vec<usize> {
    let mut wanted = cells.to_vec();
    wanted.retain(|&cell| is_wanted(cell));
    wanted
}
