//! Moves in the learned order, each with how surprising it is.

use super::board::Board;
use super::cells::{Cell, Cells};
use super::taste::{BIT, Taste};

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
    /// Those that a glance ruled out. They come last, in no order.
    unlikely: Cells,
}

/// For `open`, so that no move is ruled out.
pub(super) const EVERY_MOVE: i32 = i32::MAX / 2;
/// What is put down for a move that was ruled out.
const UNLIKELY_SURPRISE: i32 = 12 * BIT;

/// A float's bits are nearly its logarithm, which is near enough and the same on every device.
const FLOAT_BITS_PER_STEP: i32 = (1 << 23) / BIT;
const ONE: i32 = 1f32.to_bits() as i32;

impl MoveLists {
    /// Orders the moves that are within `reach` of the best at a glance, in `BIT`s.
    #[inline(never)]
    pub(super) fn open(
        &mut self,
        board: &Board,
        taste: &Taste,
        cells: Cells,
        reach: i32,
    ) -> MoveList {
        let start = self.keys.len();
        self.push_likely(board, taste, cells, reach);
        let (mut best, mut unlikely) = (i32::MIN >> 8, cells);
        for key in &mut self.keys[start..] {
            let cell = *key as Cell;
            let preference = taste.of(board, cell);
            best = best.max(preference);
            *key = preference << 8 | i32::from(cell);
            unlikely.toggle(cell);
        }
        let likelihood = |key: &i32| {
            let behind = (best - (key >> 8)).min(30 * BIT);
            f32::from_bits((ONE - behind * FLOAT_BITS_PER_STEP) as u32)
        };
        let total = self.keys[start..].iter().fold(0.0, |total, key| total + likelihood(key));
        let certainty = best + (total.to_bits() as i32 - ONE) / FLOAT_BITS_PER_STEP;
        MoveList { start, certainty, unlikely }
    }

    #[inline(always)]
    fn push_likely(&mut self, board: &Board, taste: &Taste, cells: Cells, reach: i32) {
        let (start, mut best) = (self.keys.len(), i32::MIN >> 8);
        cells.for_each(|cell| {
            let glance = taste.at_a_glance(board, cell);
            best = best.max(glance);
            self.keys.push(glance << 8 | i32::from(cell));
        });
        let keys = &mut self.keys[start..];
        let mut kept = 0;
        for index in 0..keys.len() {
            // Unlike `retain`, this has no branch to guess wrong.
            keys[kept] = keys[index];
            kept += usize::from(keys[index] >> 8 >= best - reach);
        }
        self.keys.truncate(start + kept);
    }

    /// The likeliest move that is left, and its surprise in `BIT`s. The list must be the last opened.
    #[inline(always)]
    pub(super) fn take(&mut self, list: &mut MoveList) -> Option<(Cell, i32)> {
        let keys = &self.keys[list.start..];
        let Some(best) = keys.iter().copied().reduce(i32::max) else {
            return Some((list.unlikely.next()?, UNLIKELY_SURPRISE));
        };
        self.keys.swap_remove(list.start + keys.iter().position(|&key| key == best)?);
        Some((best as Cell, list.certainty - (best >> 8)))
    }

    #[inline(always)]
    pub(super) fn close(&mut self, list: &MoveList) {
        self.keys.truncate(list.start);
    }
}
