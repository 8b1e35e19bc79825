//! Alpha-beta, in which a move uses up depth by how surprising it is. Likely lines, and above all
//! forcing ones, are followed far, and unlikely ones are dropped near the leaves.

use super::board::Board;
use super::cells::{Cell, NO_CELL};
use super::move_list::MoveLists;
use super::network::{BIT, Evaluator, Impression};
use super::table::{Bound, Finding, Table};
use super::tactics::Standing;

use crate::budget::{Budget, Stopped};

/// The score of a five on the board. A win is this less the plies to it from the root.
pub(super) const WIN: i32 = 30_000;
/// Scores beyond this are forced wins.
pub const LEAST_WIN: i32 = WIN - 256;
/// The depth that an ordinary move uses.
pub(super) const PLY: i32 = 32;

// The costs and margins were tuned together, by matches of slightly different settings.

struct Costs {
    /// Of the table's move, and the most for one that is searched again because it looks best.
    usual: i32,
    /// Of any other, before its surprise is added.
    base: i32,
}

const FREE_MOVE: Costs = Costs { usual: 28, base: 9 };
const DEFENCE: Costs = Costs { usual: 10, base: 3 };
const COST_OF_A_BIT: i32 = 21;
const COST_AFTER_HINT: i32 = 8;
const LEAST_COST: i32 = 8;
/// A move that costs this much more than the depth left is not tried, once a few have been.
const OVERDRAFT: i32 = 26;
const FEWEST_TRIED: i32 = 2;
/// An open three is answered even this far past the depth.
const THREAT_EXTENSION: i32 = 11;
const MOST_QUICK_FOURS: i32 = 10;
/// A position that looks this far outside the window is not searched: at no depth, and for each ply.
const FAR_AHEAD: [i32; 2] = [36, 54];
const FAR_BEHIND: [i32; 2] = [121, 127];

#[inline(always)]
fn margin([least, per_ply]: [i32; 2], depth: i32) -> i32 {
    least + depth.max(0) * per_ply / PLY
}

pub(super) struct Search<'a> {
    pub board: Board,
    pub evaluator: Evaluator<'a>,
    pub table: &'a mut Table,
    pub budget: Budget<'a>,
    pub lists: MoveLists,
}

/// The search of one position's moves.
struct Node {
    alpha: i32,
    beta: i32,
    depth: i32,
    score: i32,
    best: Cell,
    tried: i32,
}

impl Search<'_> {
    /// Asks something of the position after a move.
    #[inline(always)]
    pub(super) fn after<T>(&mut self, cell: Cell, ask: impl FnOnce(&mut Self) -> T) -> T {
        self.budget.nodes += 1;
        self.board.play(cell);
        let answer = ask(self);
        self.board.undo();
        self.evaluator.forget_after(self.board.ply);
        answer
    }

    #[inline(always)]
    fn win_in(&self, plies: i32) -> i32 {
        WIN - self.board.ply as i32 - plies
    }

    pub(super) fn search(&mut self, alpha: i32, beta: i32, depth: i32) -> Result<i32, Stopped> {
        self.budget.check()?;
        match self.board.standing() {
            Standing::Wins(_, plies) => return Ok(self.win_in(plies)),
            Standing::Loses(_) => return Ok(-self.win_in(2)),
            Standing::MustBlock(block) => {
                return Ok(-self.after(block, |next| next.search(-beta, -alpha, depth))?);
            }
            Standing::Open => {}
        }
        let soonest_win = self.win_in(5);
        if soonest_win <= alpha || self.board.winning_fork().is_some() {
            return Ok(soonest_win);
        }
        if -self.win_in(4) >= beta {
            return Ok(beta);
        }

        let (ply, is_principal) = (self.board.ply as i32, beta - alpha > 1);
        let known = self.table.find(self.board.key);
        if let Some(known) = known {
            let score = from_root(known.score.into(), ply);
            let is_deep = i32::from(known.depth) >= depth && !is_principal;
            let is_high = known.bound != Bound::AtMost && score >= beta;
            let is_low = known.bound != Bound::AtLeast && score <= alpha;
            if is_high && (is_deep || score > LEAST_WIN)
                || is_low && (is_deep || score < -LEAST_WIN)
            {
                return Ok(score);
            }
        }

        let impression = self.evaluator.look(&self.board);
        let is_threatened = !self.board.threats[(self.board.mover ^ 1) % 2].open_fours.is_empty();
        let depth = if is_threatened && depth > -THREAT_EXTENSION { depth.max(1) } else { depth };
        let guess = impression.score;
        let lead = margin(FAR_AHEAD, depth);
        if !is_principal && !is_threatened && guess - lead >= beta && beta > -LEAST_WIN {
            return Ok(guess - lead / 2);
        }
        if depth <= 0 && guess >= beta {
            return Ok(guess);
        }
        if known.is_none()
            && let Some((first, plies)) = self.win_by_fours(None, MOST_QUICK_FOURS)
        {
            let score = self.win_in(plies);
            if depth <= 0 || score >= beta {
                self.remember(score, depth, Bound::AtLeast, first);
                return Ok(score);
            }
        }
        if depth <= 0 {
            return Ok(guess);
        }
        if !is_principal && alpha < LEAST_WIN && guess + margin(FAR_BEHIND, depth) <= alpha {
            return Ok(guess);
        }

        let mut node = Node { alpha, beta, depth, score: -WIN, best: NO_CELL, tried: 0 };
        self.try_moves(&mut node, known.map_or(NO_CELL, |known| known.best), &impression)?;
        if node.tried == 0 {
            // With no threat to stop, the board is full or all that is left is forbidden.
            return Ok(if self.board.defences().is_some() { -self.win_in(4) } else { 0 });
        }
        let bound = match node.score {
            score if score >= beta => Bound::AtLeast,
            score if score > alpha => Bound::Exact,
            _ => Bound::AtMost,
        };
        self.remember(node.score, depth, bound, node.best);
        Ok(node.score)
    }

    #[inline(always)]
    fn try_moves(
        &mut self,
        node: &mut Node,
        hint: Cell,
        impression: &Impression,
    ) -> Result<(), Stopped> {
        let side = self.board.mover;
        let mut cells = self.board.sensible_moves();
        let is_defence = !self.board.threats[(side ^ 1) % 2].open_fours.is_empty();
        let Costs { usual, base } = if is_defence { DEFENCE } else { FREE_MOVE };
        if cells.has(hint) && !self.board.is_foul(hint, side) {
            cells.toggle(hint);
            if self.try_move(node, hint, usual, usual)? {
                return Ok(());
            }
        }
        let taste = self.evaluator.taste(&self.board, impression);
        let list = self.lists.open(&self.board, &taste, cells);
        while let Some((cell, surprise)) = self.lists.take(&list) {
            let cost = base
                + surprise * COST_OF_A_BIT / BIT
                + if hint == NO_CELL { 0 } else { COST_AFTER_HINT };
            // A loss is claimed only when every move has been tried.
            if node.score > -LEAST_WIN
                && node.tried >= FEWEST_TRIED
                && cost > node.depth + OVERDRAFT
            {
                break;
            }
            let least = cost.min(usual).max(LEAST_COST);
            if !self.board.is_foul(cell, side)
                && self.try_move(node, cell, cost.max(least), least)?
            {
                break;
            }
        }
        self.lists.close(&list);
        Ok(())
    }

    /// Tries a move at its `cost`, and again at `least` if it looks best. True if it refutes.
    #[inline(always)]
    fn try_move(
        &mut self,
        node: &mut Node,
        cell: Cell,
        cost: i32,
        least: i32,
    ) -> Result<bool, Stopped> {
        let Node { alpha, beta, depth, tried, .. } = *node;
        let score = self.after(cell, |next| {
            next.answer(alpha, beta, [depth - cost, depth - least], tried == 0)
        })?;
        node.tried += 1;
        node.score = node.score.max(score);
        if score > alpha {
            (node.alpha, node.best) = (score, cell);
        }
        Ok(score >= beta)
    }

    /// The score of the move just made, for the side that made it.
    pub(super) fn answer(
        &mut self,
        alpha: i32,
        beta: i32,
        [reduced, full]: [i32; 2],
        is_first: bool,
    ) -> Result<i32, Stopped> {
        if !is_first {
            let mut score = -self.search(-alpha - 1, -alpha, reduced)?;
            if score > alpha && score < LEAST_WIN && reduced < full && full > 0 {
                score = -self.search(-alpha - 1, -alpha, full)?;
            }
            if score <= alpha || score >= beta {
                return Ok(score);
            }
        }
        Ok(-self.search(-beta, -alpha, full)?)
    }

    #[inline(always)]
    fn remember(&mut self, score: i32, depth: i32, bound: Bound, best: Cell) {
        let score = from_root(score, -(self.board.ply as i32)) as i16;
        self.table.store(self.board.key, Finding { score, depth: depth as i16, bound, best });
    }
}

/// A score whose win or loss was counted from a ply, as the root counts it.
#[inline(always)]
fn from_root(score: i32, ply: i32) -> i32 {
    if score.abs() > LEAST_WIN { score - score.signum() * ply } else { score }
}
