//! Moves to be tried, the most promising first.

use super::board::{Board, CORNERS, squares};
use super::mobility::neighbours;

/// Room for `MOST` moves. A short list is much quicker to set up in wasm.
pub(super) struct MoveList<const MOST: usize = 64> {
    /// A priority above a square, so that moves compare as plain numbers.
    keys: [i32; MOST],
    len: usize,
}

impl<const MOST: usize> MoveList<MOST> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        MoveList { keys: [0; MOST], len: 0 }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, square: u32, priority: i32) {
        self.keys[self.len] = priority << 6 | square as i32;
        self.len += 1;
    }
}

impl<const MOST: usize> Iterator for MoveList<MOST> {
    type Item = u32;

    /// Selects rather than sorts, since the first move usually ends the search.
    #[inline(always)]
    fn next(&mut self) -> Option<u32> {
        self.len = self.len.checked_sub(1)?;
        let mut best = self.keys[self.len];
        for key in &mut self.keys[..self.len] {
            (best, *key) = (best.max(*key), best.min(*key));
        }
        Some(best as u32 % 64)
    }
}

/// How much freedom the side to move has, in 32nds of a move: the less, the sooner it is searched.
#[inline(always)]
pub(super) fn freedom(board: Board) -> i32 {
    let moves = board.moves();
    let prospects = neighbours(board.other) & board.empty();
    (32 * (moves.count_ones() + (moves & CORNERS).count_ones()) + 4 * prospects.count_ones()) as i32
}

/// Orders moves by the freedom that they leave the opponent, with `odd` squares and corners favoured.
#[inline(always)]
pub(super) fn fewest_replies_first<const MOST: usize>(
    board: Board,
    moves: u64,
    odd: u64,
) -> MoveList<MOST> {
    let mut list = MoveList::new();
    for square in squares(moves) {
        let bonus = 12 * (odd >> square & 1) + 20 * (CORNERS >> square & 1);
        list.push(square, bonus as i32 - freedom(board.after(square, board.flips(square))));
    }
    list
}
