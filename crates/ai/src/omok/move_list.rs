//! Moves in the learned order, each with how surprising it is.

use super::board::Board;
use super::cells::{Cell, Cells};
use super::network::{BIT, Taste};

/// The lists of all the positions on the way down, end to end.
#[derive(Default)]
pub(super) struct MoveLists {
    /// A preference above a cell, so that moves compare as plain numbers.
    keys: Vec<i32>,
}

pub(super) struct MoveList {
    start: usize,
    /// The preference of a move that was certain.
    certainty: i32,
}

/// A float's bits are nearly its logarithm, which is near enough and the same on every device.
const FLOAT_BITS_PER_STEP: i32 = (1 << 23) / BIT;
const ONE: i32 = 1f32.to_bits() as i32;

impl MoveLists {
    #[inline(never)]
    pub(super) fn open(&mut self, board: &Board, taste: &Taste, cells: Cells) -> MoveList {
        let start = self.keys.len();
        let mut best = i32::MIN >> 8;
        for cell in cells {
            let preference = taste.of(cell, board.crossing(cell));
            best = best.max(preference);
            self.keys.push(preference << 8 | i32::from(cell));
        }
        let likelihood = |key: &i32| {
            let behind = (best - (key >> 8)).min(30 * BIT);
            f32::from_bits((ONE - behind * FLOAT_BITS_PER_STEP) as u32)
        };
        let total = self.keys[start..].iter().fold(0.0, |total, key| total + likelihood(key));
        MoveList { start, certainty: best + (total.to_bits() as i32 - ONE) / FLOAT_BITS_PER_STEP }
    }

    /// The likeliest move that is left, and its surprise in `BIT`s. The list must be the last opened.
    #[inline(always)]
    pub(super) fn take(&mut self, list: &MoveList) -> Option<(Cell, i32)> {
        let keys = &self.keys[list.start..];
        let best = keys.iter().copied().reduce(i32::max)?;
        self.keys.swap_remove(list.start + keys.iter().position(|&key| key == best)?);
        Some((best as Cell, list.certainty - (best >> 8)))
    }

    #[inline(always)]
    pub(super) fn close(&mut self, list: &MoveList) {
        self.keys.truncate(list.start);
    }
}
