//! The solver from about a dozen empty squares down, where the evaluation and the large table
//! cost more than they save.
//!
//! Each function says how the score compares with `alpha`: a result above it is a lower bound,
//! and any other an upper bound.

use super::board::{Board, CORNERS, squares};
use super::last_moves::{BELOW_EVERY_SCORE, four_left};
use super::move_list::{MoveList, freedom};
use super::parity::{Odd, holes, prefer};
use super::stability;
use arrayvec::ArrayVec;

/// With more empty squares than this, counting replies pays for itself.
const MOST_EMPTIES_BY_PARITY: u32 = 5;
/// Few enough to stay in the processor's cache.
const MEMO_BITS: u32 = 12;
/// How much sooner such a move is tried, in the units of `freedom`.
const ODD_BONUS: u64 = 12;
const CORNER_BONUS: u64 = 10;

/// The default answers no real question, since its board has no discs.
#[derive(Clone, Copy, Default)]
struct Answer {
    board: Board,
    alpha: i32,
    bound: i32,
}

/// The latest answers, for positions that come again by another order of moves.
pub struct Memo(Box<[Answer; 1 << MEMO_BITS]>);

impl Default for Memo {
    fn default() -> Memo {
        Memo(Box::new([Answer::default(); 1 << MEMO_BITS]))
    }
}

impl Memo {
    pub(super) fn forget(&mut self) {
        self.0.fill(Answer::default());
    }

    #[inline(always)]
    fn slot(&mut self, board: Board) -> &mut Answer {
        let mixed = (board.own ^ board.other.rotate_left(29)).wrapping_mul(0xd6e8_feb8_6659_fd93);
        &mut self.0[(mixed >> (64 - MEMO_BITS)) as usize]
    }
}

/// A position with what was worked out about it while its move was ordered.
#[derive(Clone, Copy)]
struct Ending {
    board: Board,
    moves: u64,
    odd: Odd,
}

impl Ending {
    #[inline(always)]
    fn new(board: Board, odd: Odd) -> Ending {
        Ending { board, moves: board.moves(), odd }
    }

    #[inline(always)]
    fn after(self, square: u32) -> Ending {
        Ending::new(self.board.after(square, self.board.flips(square)), self.odd.after(square))
    }
}

pub(super) fn solve(board: Board, alpha: i32, memo: &mut Memo, nodes: &mut u64) -> i32 {
    Solver { memo, nodes }.solve(Ending::new(board, Odd::of(board)), alpha)
}

struct Solver<'a> {
    memo: &'a mut Memo,
    nodes: &'a mut u64,
}

impl Solver<'_> {
    #[inline(always)]
    fn solve(&mut self, ending: Ending, alpha: i32) -> i32 {
        if ending.moves == 0 {
            return self.after_pass(ending, alpha);
        }
        if let Some(ceiling) = stability::ceiling(ending.board, alpha) {
            return ceiling;
        }
        match ending.board.empties() {
            ..=MOST_EMPTIES_BY_PARITY => self.by_parity(ending, alpha),
            _ => self.by_replies(ending, alpha),
        }
    }

    #[inline(never)]
    fn after_pass(&mut self, Ending { board, odd, .. }: Ending, alpha: i32) -> i32 {
        match Ending::new(board.passed(), odd) {
            Ending { moves: 0, .. } => board.final_score(),
            passed => -self.solve(passed, -alpha - 1),
        }
    }

    #[inline(never)]
    fn by_parity(&mut self, ending: Ending, alpha: i32) -> i32 {
        let Ending { board, mut moves, odd } = ending;
        let (holes, mut best) = (holes(board), BELOW_EVERY_SCORE);
        while moves != 0 && best <= alpha {
            let square = prefer(prefer(prefer(moves, holes), odd.0), CORNERS).trailing_zeros();
            moves ^= 1 << square;
            *self.nodes += 1;
            let (next, odd) = (board.after(square, board.flips(square)), odd.after(square));
            best = best.max(-match board.empties() {
                5 => four_left(next, odd, -alpha - 1, self.nodes),
                _ => self.solve(Ending::new(next, odd), -alpha - 1),
            });
        }
        best
    }

    #[inline(never)]
    fn by_replies(&mut self, ending: Ending, alpha: i32) -> i32 {
        let Ending { board, moves, odd } = ending;
        let known = self.memo.slot(board);
        if known.board == board && known.alpha == alpha {
            return known.bound;
        }
        let mut endings = ArrayVec::<Ending, 64>::new();
        let mut order = MoveList::new();
        for square in squares(moves) {
            let next = ending.after(square);
            let bonus = ODD_BONUS * (odd.0 >> square & 1) + CORNER_BONUS * (CORNERS >> square & 1);
            order.push(endings.len() as u32, bonus as i32 - freedom(next.board, next.moves));
            endings.push(next);
        }
        let mut best = BELOW_EVERY_SCORE;
        for index in &mut order {
            *self.nodes += 1;
            best = best.max(-self.solve(endings[index as usize], -alpha - 1));
            if best > alpha {
                break;
            }
        }
        *self.memo.slot(board) = Answer { board, alpha, bound: best };
        best
    }
}
