//! Moves to be tried, the most promising first.

use super::board::{Board, CORNERS};
use super::mobility::neighbours;
use arrayvec::ArrayVec;

/// Each move is a priority above its square or index, so that moves compare as plain numbers.
/// Pass a list by reference: in wasm, copying one costs more than searching a node.
pub(super) struct MoveList(ArrayVec<i32, 64>);

impl MoveList {
    #[inline(always)]
    pub(super) fn new() -> Self {
        MoveList(ArrayVec::new())
    }

    #[inline(always)]
    pub(super) fn push(&mut self, number: u32, priority: i32) {
        self.0.push(priority << 6 | number as i32);
    }
}

impl Iterator for MoveList {
    type Item = u32;

    /// Selects rather than sorts, since the first move usually ends the search.
    #[inline(always)]
    fn next(&mut self) -> Option<u32> {
        let mut best = self.0.pop()?;
        for key in &mut self.0 {
            (best, *key) = (best.max(*key), best.min(*key));
        }
        Some(best as u32 % 64)
    }
}

/// How much freedom the side to move has with these `moves`, in 32nds of a move: the less, the
/// sooner it is searched.
#[inline(always)]
pub(super) fn freedom(board: Board, moves: u64) -> i32 {
    let prospects = neighbours(board.other) & board.empty();
    (32 * (moves.count_ones() + (moves & CORNERS).count_ones()) + 4 * prospects.count_ones()) as i32
}
