//! One group's table, by a breadth-first search back from home.
//!
//! The gap moves among the other tiles for nothing, so a state is a placement of the group with the
//! region that the gap can reach. Sets of cells are bits. A placement's index has a digit for each
//! tile's cell, and a *row* of them differ only in the first tile's. Going through them in order is
//! kinder to the cache than a queue is.

use hanpan_rules::Size;

struct Search {
    cells: usize,
    width: usize,
    /// The cells that are not at the left edge.
    inner: u32,
    /// The cell of each tile.
    places: Vec<usize>,
    /// For each placement, where the gap has been, and where it has arrived.
    gaps: Vec<[u32; 2]>,
    /// For each row, the placements that are due at the next even depth, and at the next odd one.
    due: Vec<[u32; 2]>,
    moves: Vec<u8>,
}

/// For each placement of the tiles, the fewest of their own moves that bring them home.
pub(super) fn fewest_moves(size: Size, tiles: &[u8]) -> Vec<u8> {
    let (cells, width) = (size.cells(), size.width);
    let length = cells.pow(tiles.len() as u32);
    let mut search = Search {
        cells,
        width,
        inner: (0..cells).fold(0, |inner, cell| inner | u32::from(cell % width > 0) << cell),
        places: vec![0; tiles.len()],
        gaps: vec![[0; 2]; length],
        due: vec![[0; 2]; length / cells],
        moves: vec![u8::MAX; length],
    };
    let home = tiles.iter().rev().fold(0, |index, &tile| index * cells + usize::from(tile));
    search.gaps[home][1] = 1 << (cells - 1);
    search.due[home / cells][0] = 1 << (home % cells);
    for depth in 0..u8::MAX {
        let mut is_done = true;
        for row in 0..length / cells {
            let due = std::mem::take(&mut search.due[row][usize::from(depth % 2)]);
            if due != 0 {
                search.expand_row(row, due, depth);
                is_done = false;
            }
        }
        if is_done {
            break;
        }
    }
    search.moves
}

impl Search {
    /// A browser optimises a function only between calls, so the work must not be inlined into the loop.
    #[inline(never)]
    fn expand_row(&mut self, row: usize, mut due: u32, depth: u8) {
        let (mut digits, mut free) = (row, (1 << self.cells) - 1);
        for place in &mut self.places[1..] {
            (*place, digits) = (digits % self.cells, digits / self.cells);
            free &= !(1 << *place);
        }
        while due != 0 {
            self.places[0] = due.trailing_zeros() as usize;
            due &= due - 1;
            self.expand(row, free & !(1 << self.places[0]), depth);
        }
    }

    #[inline(always)]
    fn beside(&self, set: u32) -> u32 {
        set << 1 & self.inner | (set & self.inner) >> 1 | set << self.width | set >> self.width
    }

    #[inline(always)]
    fn expand(&mut self, row: usize, free: u32, depth: u8) {
        let index = row * self.cells + self.places[0];
        let [seen, arrived] = self.gaps[index];
        let (mut region, mut grown) = (0, arrived & !seen);
        while region != grown {
            region = grown;
            grown |= self.beside(grown) & free;
        }
        self.gaps[index][0] |= region;
        self.moves[index] = self.moves[index].min(depth);
        let mut rows_a_step = 0;
        for &from in &self.places {
            let mut targets = self.beside(1 << from) & region;
            while targets != 0 {
                let to = targets.trailing_zeros() as usize;
                targets &= targets - 1;
                let row = row + to * rows_a_step - from * rows_a_step;
                let first = if rows_a_step == 0 { to } else { self.places[0] };
                let [seen, arrived] = &mut self.gaps[row * self.cells + first];
                *arrived |= 1 << from;
                self.due[row][usize::from(!depth % 2)] |= (!*seen >> from & 1) << first;
            }
            rows_a_step = (rows_a_step * self.cells).max(1);
        }
    }
}
