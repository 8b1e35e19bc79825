//! Sets of numbers that were found to decide nothing. Moving a mine leaves most of them as they were.

use std::cell::Cell;

const BITS_OF_A_PLACE: u32 = 11;

/// By their digests, of which a later one may push out an earlier. If two sets had one digest a step
/// would be missed, but no false one taken.
pub(super) struct Fruitless(Vec<Cell<u64>>);

impl Fruitless {
    pub(super) fn new() -> Fruitless {
        Fruitless(vec![Cell::new(0); 1 << BITS_OF_A_PLACE])
    }

    pub(super) fn digest(words: impl Iterator<Item = u64>) -> u64 {
        words.fold(1, |sum, word| (sum.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }

    pub(super) fn has(&self, digest: u64) -> bool {
        self.place(digest).get() == digest
    }

    pub(super) fn add(&self, digest: u64) {
        self.place(digest).set(digest);
    }

    fn place(&self, digest: u64) -> &Cell<u64> {
        &self.0[(digest >> (u64::BITS - BITS_OF_A_PLACE)) as usize]
    }
}
