//! Cells numbered with a margin round the board, so that a neighbour is one addition away.

use hanpan_rules::Size;

pub(super) type Cell = usize;

/// Two numbers that share a cell are at most this far apart.
const MARGIN: usize = 2;

#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub size: Size,
    stride: usize,
}

impl Grid {
    pub(super) fn new(size: Size) -> Grid {
        Grid { size, stride: size.width + MARGIN }
    }

    /// The length of a list with a place for every cell, the margin's too.
    pub(super) fn length(self) -> usize {
        (self.size.height + 2 * MARGIN) * self.stride + MARGIN
    }

    /// From a cell's number in `hanpan_rules`.
    pub(super) fn cell(self, index: usize) -> Cell {
        let (x, y) = self.size.xy(index);
        (y + MARGIN) * self.stride + x + MARGIN
    }

    /// The board's cells, row by row.
    pub(super) fn cells(self) -> Vec<Cell> {
        (0..self.size.cells()).map(|index| self.cell(index)).collect()
    }

    pub(super) fn xy(self, cell: Cell) -> (usize, usize) {
        (cell % self.stride - MARGIN, cell / self.stride - MARGIN)
    }

    #[inline(always)]
    pub(super) fn offset(self, cell: Cell, dx: isize, dy: isize) -> Cell {
        cell.wrapping_add_signed(dy * self.stride as isize + dx)
    }

    /// Row by row.
    #[inline(always)]
    pub(super) fn around(self, cell: Cell) -> [Cell; 8] {
        let (above, below) = (cell - self.stride, cell + self.stride);
        [above - 1, above, above + 1, cell - 1, cell + 1, below - 1, below, below + 1]
    }

    #[inline(always)]
    pub(super) fn beside(self, cell: Cell) -> [Cell; 4] {
        [cell - self.stride, cell - 1, cell + 1, cell + self.stride]
    }
}
