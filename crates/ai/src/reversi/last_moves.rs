//! The last four moves of the game, where most of a solver's nodes are.
//!
//! Each function says how the score compares with `alpha`: a result above it is a lower bound,
//! and any other an upper bound.

use super::board::{Board, lines_through};
use super::mobility::neighbours;
use super::parity::{Odd, holes, prefer};

pub(super) const BELOW_EVERY_SCORE: i32 = -65;

/// For each square, the squares around it and its two diagonals.
static SURROUNDINGS: [[u64; 4]; 64] = {
    let mut table = [[0; 4]; 64];
    let mut square = 0;
    while square < 64 {
        table[square] =
            [neighbours(1 << square), lines_through(square, 1), lines_through(square, 3), 0];
        square += 1;
    }
    table
};

/// How many discs a move turns in a line that is otherwise full, by its place and the mover's discs.
static TURNED: [[u8; 256]; 8] = {
    let mut table = [[0; 256]; 8];
    let mut index = 0;
    while index < 8 * 256 {
        let (place, own) = (index / 256, index as u32 % 256);
        let (above, below) = (own >> (place + 1), own & ((1 << place) - 1));
        let up = if above == 0 { 0 } else { above.trailing_zeros() };
        let down = if below == 0 { 0 } else { place as u32 - 1 - below.ilog2() };
        table[place][own as usize] = (up + down) as u8;
        index += 1;
    }
    table
};

/// How many discs the game's last move turns.
#[inline(always)]
fn last_flips(own: u64, square: u32) -> i32 {
    const COLUMN_A: u64 = 0x0101_0101_0101_0101;
    let square = square as usize % 64;
    let (x, y, [_, rising, falling, _]) = (square % 8, square / 8, &SURROUNDINGS[square]);
    let gather = |line: u64, by: u64| (line.wrapping_mul(by) >> 56) as usize;
    let column = gather(own >> x & COLUMN_A, 0x0102_0408_1020_4080);
    let turned = TURNED[x][(own >> (y * 8)) as usize % 256]
        + TURNED[y][column]
        + TURNED[x][gather(own & rising, COLUMN_A)]
        + TURNED[x][gather(own & falling, COLUMN_A)];
    turned.into()
}

#[inline(always)]
fn one_left(own: u64, square: u32, alpha: i32) -> i32 {
    let lead = 2 * own.count_ones() as i32 - 63;
    match last_flips(own, square) {
        0 if lead + lead.signum() <= alpha => lead + lead.signum(),
        0 => match last_flips(!own, square) {
            0 => lead + lead.signum(),
            turned => lead - 1 - 2 * turned,
        },
        turned => lead + 1 + 2 * turned,
    }
}

/// The discs that a move turns, found quickly to be none where no opponent is near.
#[inline(always)]
fn try_move(board: Board, square: u32) -> Option<u64> {
    let is_near = SURROUNDINGS[square as usize % 64][0] & board.other != 0;
    is_near.then(|| board.flips(square)).filter(|&flips| flips != 0)
}

/// The mover's best by `moves`; or else the opponent's best after a pass; or else the end.
#[inline(always)]
fn or_pass(mut board: Board, mut alpha: i32, mut moves: impl FnMut(Board, i32) -> i32) -> i32 {
    // A loop, so that `moves` is inlined once.
    let mut sign = 1;
    loop {
        match moves(board, alpha) {
            BELOW_EVERY_SCORE if sign == 1 => {
                (board, alpha, sign) = (board.passed(), -alpha - 1, -1)
            }
            BELOW_EVERY_SCORE => return -board.final_score(),
            score => return sign * score,
        }
    }
}

#[inline(always)]
fn two_left(board: Board, [a, b]: [u32; 2], alpha: i32, nodes: &mut u64) -> i32 {
    or_pass(board, alpha, |board, alpha| {
        let mut best = BELOW_EVERY_SCORE;
        if let Some(flips) = try_move(board, a) {
            *nodes += 1;
            best = -one_left(board.other ^ flips, b, -alpha - 1);
        }
        if best <= alpha
            && let Some(flips) = try_move(board, b)
        {
            *nodes += 1;
            best = best.max(-one_left(board.other ^ flips, a, -alpha - 1));
        }
        best
    })
}

#[inline(always)]
fn three_left(board: Board, odd: Odd, alpha: i32, nodes: &mut u64) -> i32 {
    let empty = board.empty();
    let first = (empty & odd.0).trailing_zeros();
    let rest = empty ^ 1 << first;
    let order = [first, rest.trailing_zeros(), 63 ^ rest.leading_zeros()];
    or_pass(board, alpha, |board, alpha| {
        let [mut next, mut a, mut b] = order;
        let mut best = BELOW_EVERY_SCORE;
        for _ in 0..3 {
            if let Some(flips) = try_move(board, next) {
                *nodes += 1;
                best = best.max(-two_left(board.after(next, flips), [a, b], -alpha - 1, nodes));
                if best > alpha {
                    break;
                }
            }
            (next, a, b) = (a, b, next);
        }
        best
    })
}

#[inline(never)]
pub(super) fn four_left(board: Board, odd: Odd, alpha: i32, nodes: &mut u64) -> i32 {
    let holes = holes(board);
    or_pass(board, alpha, |board, alpha| {
        let (mut untried, mut best) = (board.empty(), BELOW_EVERY_SCORE);
        while untried != 0 && best <= alpha {
            let square = prefer(prefer(untried, holes), odd.0).trailing_zeros();
            untried ^= 1 << square;
            if let Some(flips) = try_move(board, square) {
                *nodes += 1;
                let next = board.after(square, flips);
                best = best.max(-three_left(next, odd.after(square), -alpha - 1, nodes));
            }
        }
        best
    })
}
