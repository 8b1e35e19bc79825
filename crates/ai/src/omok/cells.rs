//! Points as the search numbers them, and sets of them.

use hanpan_rules::omok::Point;
use std::ops::{BitAnd, BitOr, Sub};

/// Sixteen times the row plus the column. Any byte can index a table of 256, with no bounds check.
pub type Cell = u8;

/// In the column that the board lacks.
pub(super) const NO_CELL: Cell = 255;
pub(super) const CENTRE: Cell = 0x77;
/// From a cell to the next along each axis: across, down, and the two diagonals.
pub(super) const STEPS: [i32; 4] = [1, 16, 17, 15];

/// The cell of a point.
pub fn cell(point: Point) -> Cell {
    (point.index() / 15 * 16 + point.index() % 15) as Cell
}

/// The point of a cell that is on the board.
pub fn point(cell: Cell) -> Point {
    Point::at(usize::from(cell % 16), usize::from(cell / 16)).expect("the cell is on the board")
}

/// The caller sees to it that the steps stay on the board.
#[inline(always)]
pub(super) fn along(cell: Cell, axis: usize, steps: i32) -> Cell {
    (i32::from(cell) + STEPS[axis] * steps) as Cell
}

/// A set of cells, which yields them in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells([u64; 4]);

impl Cells {
    pub(super) const NONE: Cells = Cells([0; 4]);
    pub(super) const BOARD: Cells = {
        const ROWS: u64 = 0x7fff_7fff_7fff_7fff;
        Cells([ROWS, ROWS, ROWS, ROWS >> 16])
    };

    #[inline(always)]
    pub(super) const fn toggle(&mut self, cell: Cell) {
        self.0[cell as usize / 64] ^= 1 << (cell % 64);
    }

    #[inline(always)]
    pub(super) const fn toggle_if(&mut self, cell: Cell, really: bool) {
        self.0[cell as usize / 64] ^= (really as u64) << (cell % 64);
    }

    #[inline(always)]
    pub(super) const fn insert(&mut self, cell: Cell) {
        self.0[cell as usize / 64] |= 1 << (cell % 64);
    }

    /// Whether the cell is in the set.
    #[inline(always)]
    pub const fn has(&self, cell: Cell) -> bool {
        self.0[cell as usize / 64] >> (cell % 64) & 1 != 0
    }

    #[inline(always)]
    pub(super) const fn is_empty(&self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    /// For each cell, those within `square` steps in any way, or within `star` steps along an axis.
    pub(super) fn around(square: u8, star: u8) -> [Cells; 256] {
        let mut table = [Cells::NONE; 256];
        for from in Cells::BOARD {
            for to in Cells::BOARD {
                let (dx, dy) = ((from % 16).abs_diff(to % 16), (from / 16).abs_diff(to / 16));
                let reach = if dx == 0 || dy == 0 || dx == dy { star } else { square };
                table[usize::from(from)].toggle_if(to, dx.max(dy) <= reach);
            }
        }
        table
    }
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        let (index, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let bit = word.trailing_zeros();
        *word &= *word - 1;
        Some((64 * index as u32 + bit) as Cell)
    }

    /// A word at a time, which `for_each` gains by.
    #[inline(always)]
    fn fold<B, F: FnMut(B, Cell) -> B>(self, mut sum: B, mut add: F) -> B {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                sum = add(sum, (64 * index as u32 + word.trailing_zeros()) as Cell);
                word &= word - 1;
            }
        }
        sum
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Cells {
        let mut set = Cells::NONE;
        for cell in cells {
            set.insert(cell);
        }
        set
    }
}

impl BitAnd for Cells {
    type Output = Cells;

    #[inline(always)]
    fn bitand(self, other: Cells) -> Cells {
        Cells(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOr for Cells {
    type Output = Cells;

    #[inline(always)]
    fn bitor(self, other: Cells) -> Cells {
        Cells(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl Sub for Cells {
    type Output = Cells;

    #[inline(always)]
    fn sub(self, other: Cells) -> Cells {
        Cells(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}
