//! The shape that makes a cave need a pair, which chance hardly ever builds.
//!
//! A cave's numbers tell only of their diagonals. So two that share two cells face each other across
//! a wall, and they decide something only if one is a pocket of a single cell.

use super::layout::Layout;
use crate::mines::clues::State;
use crate::mines::grid::Cell;
use fastrand::Rng;

/// From the top left, the pocket is found. With the dead end on its right, it clears the bottom left.
const SHAPES: [[&str; 3]; 2] = [[".***?", "*.*..", ".*.*?"], [".*.*?", "*.*..", ".***?"]];

/// The cells to flip for the shape to start at a cell, turned at random. `None` if it does not fit.
pub(super) fn flips(layout: &Layout, start: Cell, rng: &mut Rng) -> Option<Vec<Cell>> {
    let shape = SHAPES[usize::from(rng.bool())];
    let [right, down] = [(); 2].map(|()| if rng.bool() { 1 } else { -1 });
    let is_upright = rng.bool();
    let (grid, mut flips) = (layout.covered.grid, Vec::new());
    // Cells are visited outwards, so the margin is met before anything beyond it.
    for (y, row) in (0..).zip(shape) {
        for (x, symbol) in (0..).zip(row.chars()) {
            let (dx, dy) = if is_upright { (y, x) } else { (x, y) };
            let cell = grid.offset(start, right * dx, down * dy);
            if layout.covered.is(cell, State::Outside) || cell == layout.first && symbol == '*' {
                return None;
            }
            if symbol != '?' && layout.is_mine[cell] != (symbol == '*') {
                flips.push(cell);
            }
        }
    }
    Some(flips)
}
