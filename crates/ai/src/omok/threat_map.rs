//! Where each side could make each kind of threat, whether or not the rule allows it.

use super::cells::{Cell, Cells};
use super::shapes;

/// A point's shapes, counted: four bits for each kind of threat, Black's four kinds first. Each
/// count starts so that its top bit is set when there are enough for that threat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Tally(u32);

/// What a pair of shapes adds to a tally.
static COUNTS: [u32; 256] = {
    const fn counts(shape: u8) -> u32 {
        let fours = (shape >= shapes::FOUR) as u32;
        let ways_to_five = fours + (shape >= shapes::SPLIT_FOURS) as u32;
        let threes = (shape >= shapes::OPEN_THREE) as u32;
        (shape == shapes::FIVE) as u32 | ways_to_five << 4 | fours << 8 | threes << 12
    }
    let mut table = [0; 256];
    let mut pair = 0;
    while pair < 256 {
        table[pair] = counts(pair as u8 % 16) | counts(pair as u8 / 16) << 16;
        pair += 1;
    }
    table
};

impl Tally {
    pub(super) const NOTHING: Tally = Tally(0x7767_7767);

    /// With another pair of shapes on one axis.
    #[inline(always)]
    pub(super) fn replaced(self, old: u8, new: u8) -> Tally {
        Tally(self.0 - COUNTS[usize::from(old)] + COUNTS[usize::from(new)])
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct ThreatMap([Cells; 8]);

impl ThreatMap {
    #[inline(always)]
    pub(super) fn fives(&self, side: usize) -> Cells {
        self.0[side % 2 * 4]
    }

    /// A straight four or two fours: two ways to five.
    #[inline(always)]
    pub(super) fn open_fours(&self, side: usize) -> Cells {
        self.0[side % 2 * 4 + 1]
    }

    /// A four or better.
    #[inline(always)]
    pub(super) fn fours(&self, side: usize) -> Cells {
        self.0[side % 2 * 4 + 2]
    }

    /// An open three or better.
    #[inline(always)]
    pub(super) fn threes(&self, side: usize) -> Cells {
        self.0[side % 2 * 4 + 3]
    }

    /// Follows a change in a point's tally.
    #[inline(always)]
    pub(super) fn update(&mut self, cell: Cell, before: Tally, after: Tally) {
        let mut changed = (before.0 ^ after.0) & 0x8888_8888;
        while changed != 0 {
            self.0[changed.trailing_zeros() as usize / 4 % 8].toggle(cell);
            changed &= changed - 1;
        }
    }
}
