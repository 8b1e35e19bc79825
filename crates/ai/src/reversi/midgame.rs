//! Principal-variation search to a depth, made selective by Multi-ProbCut.

use super::board::{Board, squares};
use super::move_list::{MoveList, freedom};
use super::patterns::Contents;
use super::table::{self, Finding, NO_MOVE, Table};
use super::weights::{DISC, Weights};
use crate::budget::{Budget, Stopped};

pub(super) const INFINITE: i32 = 65 * DISC;

/// Shallower searches than this are not worth a look in the table.
const TABLE_DEPTH: u32 = 3;
/// How sure ProbCut must be, in tenths of a standard deviation.
const PROBCUT_CONFIDENCE: i32 = 11;
/// From this depth, moves are ordered by a short search and not by the evaluation alone.
const SEARCHED_ORDER_DEPTH: u32 = 8;

/// A position with its patterns.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub board: Board,
    contents: Contents,
}

impl Node {
    pub(super) fn new(board: Board) -> Node {
        Node { board, contents: Contents::of(board) }
    }

    #[inline(always)]
    pub(super) fn after(&self, square: u32) -> Node {
        let flips = self.board.flips(square);
        Node {
            board: self.board.after(square, flips),
            contents: self.contents.after(square, flips),
        }
    }

    fn passed(&self) -> Node {
        Node { board: self.board.passed(), contents: self.contents.passed() }
    }
}

pub(super) struct Search<'a> {
    pub weights: &'a Weights,
    pub table: &'a mut Table,
    pub budget: Budget<'a>,
    /// How often the solver has relied on something unproven.
    pub guesses: u64,
    /// With fewer empty squares the solver leaves the table alone. The root sets it.
    pub table_empties: u32,
}

impl<'a> Search<'a> {
    pub(super) fn new(weights: &'a Weights, table: &'a mut Table, budget: Budget<'a>) -> Self {
        Search { weights, table, budget, guesses: 0, table_empties: super::endgame::TABLE_EMPTIES }
    }
}

/// Roughly the standard deviation of a deep search's score about a shallow one's.
fn deviation(empties: u32, shallow: u32, deep: u32) -> i32 {
    let hundredths = 230 + 22 * (deep - shallow) as i32 - 8 * shallow.min(12) as i32;
    // Scores swing more as the board fills.
    let percent = (175 - 5 * empties as i32 / 2).min(130);
    hundredths * percent.max(50) * DISC / 10_000
}

impl Search<'_> {
    /// Kept out of line, since it is long and has many callers.
    #[inline(never)]
    pub(super) fn evaluate(&mut self, node: &Node) -> i32 {
        self.budget.nodes += 1;
        match node.board.own {
            0 => -64 * DISC,
            _ => self.weights.evaluate(&node.contents, node.board.empties()),
        }
    }

    /// Fail-soft: a score at or beyond an end of the window is a bound.
    pub(super) fn search(
        &mut self,
        node: &Node,
        depth: u32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Stopped> {
        if depth == 0 {
            return Ok(self.evaluate(node));
        }
        self.budget.nodes += 1;
        let moves = node.board.moves();
        if moves == 0 {
            return match node.board.passed().moves() {
                0 => Ok(node.board.final_score() * DISC),
                _ => Ok(-self.search(&node.passed(), depth, -beta, -alpha)?),
            };
        }
        if depth == 1 {
            return Ok(self.one_move_deep(node, moves, beta));
        }
        self.budget.check()?;
        let is_null_window = alpha + 1 == beta;
        if depth < TABLE_DEPTH {
            if is_null_window && let Some(bound) = self.likely_bound(node, depth, alpha)? {
                return Ok(bound);
            }
            return Ok(self.try_moves(node, moves, NO_MOVE, depth, (alpha, beta))?.0);
        }

        let key = table::key(node.board);
        let known = self.table.find(key);
        if let Some(known) = known.filter(|known| is_null_window && u32::from(known.draft) >= depth)
        {
            if i32::from(known.lower) >= beta {
                return Ok(known.lower.into());
            }
            if i32::from(known.upper) <= alpha {
                return Ok(known.upper.into());
            }
        }
        if is_null_window && let Some(bound) = self.likely_bound(node, depth, alpha)? {
            return Ok(bound);
        }
        let first = known.or_else(|| self.table.find(key)).map_or(NO_MOVE, |known| known.best);
        let (score, best) = self.try_moves(node, moves, first, depth, (alpha, beta))?;
        let bounds = (
            if score > alpha { score } else { -INFINITE },
            if score < beta { score } else { INFINITE },
        );
        let best = if score > alpha { best } else { NO_MOVE.into() };
        self.table.store(key, Finding { bounds, draft: depth as u8, best, work: depth + 6 });
        Ok(score)
    }

    /// What a search to `depth` would very likely say of `alpha`, if a much shallower one tells.
    #[inline(always)]
    fn likely_bound(
        &mut self,
        node: &Node,
        depth: u32,
        alpha: i32,
    ) -> Result<Option<i32>, Stopped> {
        let shallow = depth / 4 * 2 + depth % 2;
        let margin = deviation(node.board.empties(), shallow, depth) * PROBCUT_CONFIDENCE / 10;
        Ok(self.probcut(node, shallow, alpha, margin)?.map(|is_above| alpha + i32::from(is_above)))
    }

    /// Whether the true score is above `alpha`, if a shallow search misses it by `margin` or more.
    pub(super) fn probcut(
        &mut self,
        node: &Node,
        shallow: u32,
        alpha: i32,
        margin: i32,
    ) -> Result<Option<bool>, Stopped> {
        // The static score says which of the two tests has any hope.
        let (guess, high, low) = (self.evaluate(node), alpha + margin, alpha - margin);
        if shallow == 0 {
            return Ok((guess > high || guess <= low).then_some(guess > high));
        }
        if guess > alpha - margin / 4
            && high < 63 * DISC
            && self.search(node, shallow, high, high + 1)? > high
        {
            return Ok(Some(true));
        }
        if guess <= alpha + margin / 4
            && low > -63 * DISC
            && self.search(node, shallow, low, low + 1)? <= low
        {
            return Ok(Some(false));
        }
        Ok(None)
    }

    #[inline(always)]
    fn one_move_deep(&mut self, node: &Node, moves: u64, beta: i32) -> i32 {
        /// The squares next to corners are seldom best, so they are tried last.
        const NEAR_CORNERS: u64 = 0x42c3_0000_0000_c342;
        let mut best = -INFINITE;
        for group in [moves & !NEAR_CORNERS, moves & NEAR_CORNERS] {
            for square in squares(group) {
                best = best.max(-self.evaluate(&node.after(square)));
                if best >= beta {
                    return best;
                }
            }
        }
        best
    }

    /// The best score and move. `first` is tried before the others are even ordered.
    fn try_moves(
        &mut self,
        node: &Node,
        moves: u64,
        first: u8,
        depth: u32,
        window: (i32, i32),
    ) -> Result<(i32, u32), Stopped> {
        let (alpha, beta) = window;
        let first = moves & 1u64.checked_shl(first.into()).unwrap_or(0);
        let mut best = (-INFINITE, NO_MOVE.into());
        let mut list = MoveList::new();
        for group in [first, moves ^ first] {
            self.order(&mut list, node, group, depth)?;
            for square in &mut list {
                let (next, floor) = (node.after(square), alpha.max(best.0));
                let is_scouted = best.0 > -INFINITE && floor + 1 < beta;
                let mut score = -self.search(
                    &next,
                    depth - 1,
                    if is_scouted { -floor - 1 } else { -beta },
                    -floor,
                )?;
                if is_scouted && floor < score && score < beta {
                    score = -self.search(&next, depth - 1, -beta, -floor)?;
                }
                if score >= beta {
                    return Ok((score, square));
                }
                if score > best.0 {
                    best = (score, square);
                }
            }
        }
        Ok(best)
    }

    #[inline(always)]
    fn order(
        &mut self,
        list: &mut MoveList,
        node: &Node,
        moves: u64,
        depth: u32,
    ) -> Result<(), Stopped> {
        for square in squares(moves) {
            let priority = if moves.is_power_of_two() {
                0
            } else {
                let next = node.after(square);
                let ordering_depth = depth.saturating_sub(SEARCHED_ORDER_DEPTH - 3) / 3;
                let score = -self.search(&next, ordering_depth.min(2), -INFINITE, INFINITE)?;
                if depth >= TABLE_DEPTH {
                    score - freedom(next.board, next.board.moves()) / 2
                } else {
                    score
                }
            };
            list.push(square, priority);
        }
        Ok(())
    }
}
