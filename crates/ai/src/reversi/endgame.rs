//! The solver. It only ever asks whether the final score is above a number; the root closes in
//! on the score with a few such questions. Scores here are whole discs.

use super::board::{Board, squares};
use super::last_moves::BELOW_EVERY_SCORE;
use super::midgame::{INFINITE, Node, Search};
use super::move_list::{MoveList, freedom};
use super::table::{self, Entry, Finding, NO_MOVE};
use super::weights::DISC;
use super::{near_end, stability};
use crate::budget::Stopped;

/// With fewer empty squares than this, the table costs more than it saves.
pub(super) const TABLE_EMPTIES: u32 = 12;
/// A solve of at most so many is quick anyway, so it uses the table for two moves more. That gives
/// the coach lines long enough to show a region, and lets a small budget stop it.
const SHORT_SOLVE_EMPTIES: u32 = 15;
/// Enhanced transposition cutoff: from here on, the table is asked about every move before any is searched.
const TRANSPOSITION_CUTOFF_EMPTIES: u32 = 13;
const PROBCUT_EMPTIES: u32 = 11;
/// Moves are ordered by a search that is a ply deeper for each three empty squares beyond these.
const ORDERING_FROM_EMPTIES: u32 = 16;
const DEEPEST_ORDERING: u32 = 6;
/// So many discs below or above alpha, just how far no longer matters to the order.
const ORDERING_BELOW: i32 = 12;
const ORDERING_ABOVE: i32 = 20;
const FREEDOM_WEIGHT: i32 = 3;

/// How sure a pass of the solver is. The unsure passes are quick, and find the moves and the
/// score with which the exact one starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Confidence {
    Low,
    Fair,
    High,
    Exact,
}

impl Confidence {
    /// Above every depth of the midgame.
    fn draft(self) -> u8 {
        100 + self as u8
    }

    /// In tenths of a standard deviation.
    fn margin(self) -> Option<i32> {
        [Some(8), Some(14), Some(22), None][self as usize]
    }
}

/// Roughly the standard deviation of the final score about a shallow search's.
fn deviation(empties: u32, shallow: u32) -> i32 {
    (400 + 11 * empties.min(30) as i32 - 25 * shallow.min(12) as i32) * DISC / 100
}

/// The fewest empty squares of a position in the table, in a search from `root`.
pub(super) fn table_empties(root: Board) -> u32 {
    if root.empties() <= SHORT_SOLVE_EMPTIES { TABLE_EMPTIES - 2 } else { TABLE_EMPTIES }
}

impl Search<'_> {
    /// The final score, closed in on from a guess by MTD(f).
    pub(super) fn solve(
        &mut self,
        board: Board,
        mut guess: i32,
        confidence: Confidence,
    ) -> Result<i32, Stopped> {
        let (mut lower, mut upper) = (-64, 64);
        while lower < upper {
            // Final scores are even.
            let alpha = ((guess - 1) | 1).clamp(lower + 1, upper - 1);
            guess = self.solve_null_window(board, alpha, confidence)?;
            if guess > alpha {
                lower = (guess + 1) & !1;
                guess = lower + 1;
            } else {
                upper = guess & !1;
                guess = upper - 1;
            }
        }
        Ok(lower)
    }

    /// A lower bound on the final score if that is above `alpha`, and otherwise an upper bound.
    pub(super) fn solve_null_window(
        &mut self,
        board: Board,
        alpha: i32,
        confidence: Confidence,
    ) -> Result<i32, Stopped> {
        self.budget.nodes += 1;
        let empties = board.empties();
        if empties < self.table_empties {
            return Ok(near_end::solve(board, alpha, &mut self.table.memo, &mut self.budget.nodes));
        }
        self.budget.check()?;
        let key = table::key(board);
        let known = self.table.find(key);
        if let Some(ceiling) = stability::ceiling(board, alpha) {
            return Ok(ceiling);
        }
        let moves = board.moves();
        if moves == 0 {
            return match board.passed().moves() {
                0 => Ok(board.final_score()),
                _ => Ok(-self.solve_null_window(board.passed(), -alpha - 1, confidence)?),
            };
        }
        if let Some(bound) = known.and_then(|known| self.settled(known, alpha, confidence)) {
            return Ok(bound);
        }
        if let Some(tenths) = confidence.margin().filter(|_| empties >= PROBCUT_EMPTIES) {
            let shallow = (empties - PROBCUT_EMPTIES) / 4 * 2 + empties % 2;
            let margin = deviation(empties, shallow) * tenths / 10;
            if let Some(is_above) =
                self.probcut(&Node::new(board), shallow, (alpha | 1) * DISC, margin)?
            {
                self.guesses += 1;
                return Ok(alpha + i32::from(is_above));
            }
        }
        let guesses = self.guesses;
        let first = known.map_or(NO_MOVE, |known| known.best);
        let (score, best) = self.solve_moves(board, moves, first, alpha, confidence)?;
        let (bounds, best) = match score > alpha {
            true => ((score * DISC, INFINITE), best),
            false => ((-INFINITE, score * DISC), NO_MOVE.into()),
        };
        // Where nothing was guessed, even an unsure pass has proved its result.
        let draft = if self.guesses == guesses { Confidence::Exact } else { confidence }.draft();
        self.table.store(key, Finding { bounds, draft, best, work: empties });
        Ok(score)
    }

    /// The bound from the table that answers the question, if there is one sure enough.
    #[inline(always)]
    fn settled(&mut self, known: Entry, alpha: i32, confidence: Confidence) -> Option<i32> {
        let (lower, upper) = (i32::from(known.lower) / DISC, i32::from(known.upper) / DISC);
        let bound = if lower > alpha { lower } else { upper };
        let answers = known.draft >= confidence.draft() && (lower > alpha || upper <= alpha);
        self.guesses += u64::from(answers && known.draft != Confidence::Exact.draft());
        answers.then_some(bound)
    }

    #[inline(always)]
    fn solve_moves(
        &mut self,
        board: Board,
        mut moves: u64,
        first: u8,
        alpha: i32,
        confidence: Confidence,
    ) -> Result<(i32, u32), Stopped> {
        let after = |square| board.after(square, board.flips(square));
        let mut best = (BELOW_EVERY_SCORE, NO_MOVE.into());
        if board.empties() >= TRANSPOSITION_CUTOFF_EMPTIES {
            for square in squares(moves) {
                let known = self.table.find(table::key(after(square)));
                let Some(bound) = known.and_then(|k| self.settled(k, -alpha - 1, confidence))
                else {
                    continue;
                };
                if -bound > alpha {
                    return Ok((-bound, square));
                }
                best = best.max((-bound, square));
                moves ^= 1 << square;
            }
        }
        let first = moves & 1u64.checked_shl(first.into()).unwrap_or(0);
        let mut list = MoveList::new();
        for group in [first, moves ^ first] {
            self.order_for_solving(&mut list, board, group, alpha)?;
            for square in &mut list {
                best = best
                    .max((-self.solve_null_window(after(square), -alpha - 1, confidence)?, square));
                if best.0 > alpha {
                    return Ok(best);
                }
            }
        }
        Ok(best)
    }

    /// The quickest refutation is wanted, which is a good move that also leaves few replies.
    #[inline(always)]
    fn order_for_solving(
        &mut self,
        list: &mut MoveList,
        board: Board,
        moves: u64,
        alpha: i32,
    ) -> Result<(), Stopped> {
        if moves.count_ones() < 2 {
            for square in squares(moves) {
                list.push(square, 0);
            }
            return Ok(());
        }
        let node = Node::new(board);
        let ordering_depth =
            (board.empties().saturating_sub(ORDERING_FROM_EMPTIES) / 3).min(DEEPEST_ORDERING);
        let (floor, ceiling) = ((alpha - ORDERING_BELOW) * DISC, (alpha + ORDERING_ABOVE) * DISC);
        for square in squares(moves) {
            let next = node.after(square);
            let score = -self.search(
                &next,
                ordering_depth,
                -ceiling.min(INFINITE),
                -floor.max(-INFINITE),
            )?;
            list.push(square, score - freedom(next.board, next.board.moves()) * FREEDOM_WEIGHT);
        }
        Ok(())
    }
}
