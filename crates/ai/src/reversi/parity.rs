//! Where the mover can hope to have the last move of a region. Those moves are tried first.

use super::board::Board;
use super::mobility::neighbours;

const QUADRANTS: [u64; 4] = [0x0f0f_0f0f, 0xf0f0_f0f0, 0x0f0f_0f0f << 32, 0xf0f0_f0f0 << 32];

static QUADRANT_OF: [u64; 64] = {
    let mut table = [0; 64];
    let mut square = 0;
    while square < 64 {
        table[square] = QUADRANTS[square / 32 * 2 + square % 8 / 4];
        square += 1;
    }
    table
};

/// The squares of the quadrants that have an odd number of empty ones.
#[derive(Clone, Copy)]
pub(super) struct Odd(pub u64);

impl Odd {
    #[inline(always)]
    pub(super) fn of(board: Board) -> Odd {
        let if_odd =
            |quadrant: u64| quadrant * u64::from((board.empty() & quadrant).count_ones() % 2);
        Odd(QUADRANTS.into_iter().map(if_odd).sum())
    }

    #[inline(always)]
    pub(super) fn after(self, square: u32) -> Odd {
        Odd(self.0 ^ QUADRANT_OF[square as usize % 64])
    }
}

/// The empty squares that touch no other.
#[inline(always)]
pub(super) fn holes(board: Board) -> u64 {
    board.empty() & !neighbours(board.empty())
}

/// Those of some squares that are among the `favoured`, or else all of them.
#[inline(always)]
pub(super) fn prefer(squares: u64, favoured: u64) -> u64 {
    std::hint::select_unpredictable(squares & favoured == 0, squares, squares & favoured)
}
