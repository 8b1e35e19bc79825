//! What a player sees, with what counting the layouts makes of it.

use hanpan_rules::Size;

/// A position. Cells are numbered row by row.
pub struct View {
    /// The board's.
    pub size: Size,
    /// On the whole board.
    pub mines: usize,
    /// Whether the mode is Cave.
    pub is_cave: bool,
    /// For each cell a digit, `H`, `F`, or `W` for a flag on a wall.
    pub symbols: Vec<u8>,
    /// Each cell's chance of a mine. Exactly 0 or 1 is certain.
    pub odds: Vec<f64>,
    /// Whether the other odds are exact too.
    pub is_exact: bool,
}

impl View {
    pub(super) fn cells(&self) -> std::ops::Range<usize> {
        0..self.symbols.len()
    }

    /// Covered, with no flag.
    pub(super) fn is_plain(&self, cell: usize) -> bool {
        self.is_covered(cell) && !self.is_flag(cell)
    }

    pub(super) fn is_covered(&self, cell: usize) -> bool {
        self.symbols[cell] > b'9'
    }

    pub(super) fn is_flag(&self, cell: usize) -> bool {
        matches!(self.symbols[cell], b'F' | b'W')
    }

    pub(super) fn is_safe(&self, cell: usize) -> bool {
        self.odds[cell] == 0.0
    }

    pub(super) fn is_mine(&self, cell: usize) -> bool {
        self.odds[cell] == 1.0
    }

    pub(super) fn ground_beside(&self, cell: usize) -> Option<usize> {
        self.size.beside(cell).find(|&near| !self.is_covered(near))
    }

    pub(super) fn is_wall(&self, cell: usize) -> bool {
        self.is_cave
            && matches!(self.symbols[cell], b'H' | b'W')
            && self.ground_beside(cell).is_some()
    }

    pub(super) fn is_by_a_number(&self, cell: usize) -> bool {
        self.size.around(cell).any(|near| !self.is_covered(near))
    }

    pub(super) fn touch(&self, one: usize, other: usize) -> bool {
        let (one, other) = (self.size.xy(one), self.size.xy(other));
        one.0.abs_diff(other.0).max(one.1.abs_diff(other.1)) == 1
    }

    /// Only a certainty is 0 or 100.
    pub(super) fn percent(&self, cell: usize) -> i32 {
        let rounded = (100.0 * self.odds[cell] + 0.5) as i32;
        if self.is_safe(cell) || self.is_mine(cell) { rounded } else { rounded.clamp(1, 99) }
    }

    pub(super) fn percent_done(&self) -> i32 {
        let open = self.cells().filter(|&cell| !self.is_covered(cell)).count();
        (100 * open / (self.symbols.len() - self.mines)) as i32
    }
}
