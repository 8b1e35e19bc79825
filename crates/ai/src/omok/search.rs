//! Alpha-beta, in which a move uses up depth by how surprising it is. Likely lines, and above all
//! forcing ones, are followed far, and unlikely ones are dropped near the leaves.

use super::board::Board;
use super::cells::{Cell, NO_CELL};
use super::evaluator::{Evaluator, Impression};
use super::move_list::{EVERY_MOVE, MoveLists};
use super::table::{Bound, Finding, Table};
use super::tactics::Standing;
use super::taste::{BIT, Taste};
use super::threats::Win;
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
    /// Of each bit of surprise.
    per_bit: i32,
    /// So many moves are tried whatever they cost.
    fewest_tried: i32,
}

const FREE_MOVE: Costs = Costs { usual: 29, base: 15, per_bit: 23, fewest_tried: 3 };
const DEFENCE: Costs = Costs { usual: 12, base: 6, per_bit: 27, fewest_tried: 2 };
const COST_AFTER_TABLE_MOVE: i32 = 19;
/// A move costs one more for each so many points that its position looks to be below the window.
const POINTS_PER_COST: i32 = 12;
const MOST_POINTS_BEHIND: i32 = 300;
const LEAST_COST: i32 = 6;
/// A move that costs this much more than the depth left is not tried.
const OVERDRAFT: i32 = 25;
/// Internal iterative reduction: a deep search of a position with no move in the table is cut by
/// this much, since it will come again.
const NO_TABLE_MOVE_CUT: i32 = 18;
const NO_TABLE_MOVE_DEPTH: i32 = 3 * PLY;
const MOST_QUICK_FOURS: i32 = 14;
/// A position that looks this far above the window, or below it, is not searched.
const REVERSE_FUTILITY: Margin = Margin { base: 72, per_ply: 65 };
const RAZORING: Margin = Margin { base: 135, per_ply: 190 };
/// A move that looks this much worse than the best at a glance is not looked at closely.
const GLANCE_REACH: Margin = Margin { base: 5 * BIT, per_ply: 12 };

struct Margin {
    base: i32,
    per_ply: i32,
}

impl Margin {
    #[inline(always)]
    fn at(&self, depth: i32) -> i32 {
        self.base + depth.max(0) * self.per_ply / PLY
    }
}

pub(super) struct Search<'a> {
    pub board: Board,
    pub evaluator: Evaluator<'a>,
    pub table: &'a mut Table,
    pub budget: Budget<'a>,
    pub lists: MoveLists,
}

/// The search of one position.
struct Node {
    alpha: i32,
    beta: i32,
    depth: i32,
    /// What the table has.
    known: Option<Finding>,
    /// The network's score.
    guess: i32,
    /// Unless the guess came from the table.
    impression: Option<Impression>,
    /// By an open four.
    is_threatened: bool,
    score: i32,
    best: Cell,
    tried: i32,
}

impl Node {
    fn is_principal(&self) -> bool {
        self.beta - self.alpha > 1
    }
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

        let known = self.table.find(self.board.key);
        if let Some(score) = known.and_then(|known| self.settled(known, alpha, beta, depth)) {
            return Ok(score);
        }
        let mut node = self.node(alpha, beta, depth, known);
        if let Some(score) = self.score_without_moves(&node) {
            return Ok(score);
        }
        self.try_moves(&mut node)?;
        if node.tried == 0 {
            // With no threat to stop, the board is full or all that is left is forbidden.
            return Ok(if self.board.defences().is_some() { -self.win_in(4) } else { 0 });
        }
        let bound = match node.score {
            score if score >= beta => Bound::AtLeast,
            score if score > alpha => Bound::Exact,
            _ => Bound::AtMost,
        };
        self.remember(&node, node.score, node.depth, bound, node.best);
        Ok(node.score)
    }

    /// The table's score, if it answers the question.
    #[inline(always)]
    fn settled(&self, known: Finding, alpha: i32, beta: i32, depth: i32) -> Option<i32> {
        let score = from_root(known.score.into(), self.board.ply as i32);
        let is_deep = i32::from(known.depth) >= depth && beta - alpha <= 1;
        let is_high = known.bound != Bound::AtMost && score >= beta;
        let is_low = known.bound != Bound::AtLeast && score <= alpha;
        (is_high && (is_deep || score > LEAST_WIN) || is_low && (is_deep || score < -LEAST_WIN))
            .then_some(score)
    }

    #[inline(always)]
    fn node(&mut self, alpha: i32, beta: i32, depth: i32, known: Option<Finding>) -> Node {
        let mut impression = None;
        let guess = match known {
            Some(known) => known.guess.into(),
            None => impression.insert(self.evaluator.look(&self.board)).score,
        };
        let is_threatened = !self.board.threats.open_fours(self.board.mover ^ 1).is_empty();
        Node {
            alpha,
            beta,
            depth,
            known,
            guess,
            impression,
            is_threatened,
            score: -WIN,
            best: NO_CELL,
            tried: 0,
        }
    }

    /// The score of a leaf, or of a position that looks far outside the window.
    ///
    /// A leaf is remembered as a search of no depth: at least its guess, and exactly that once it
    /// is known to have no quick win by fours.
    #[inline(always)]
    fn score_without_moves(&mut self, node: &Node) -> Option<i32> {
        let Node { alpha, beta, depth, known, guess, .. } = *node;
        let lead = REVERSE_FUTILITY.at(depth);
        let is_far_ahead = !node.is_principal()
            && !node.is_threatened
            && guess - lead >= beta
            && beta > -LEAST_WIN;
        if is_far_ahead || depth <= 0 && guess >= beta {
            if known.is_none() {
                self.remember(node, guess, 0, Bound::AtLeast, NO_CELL);
            }
            return Some(if is_far_ahead { guess - lead / 2 } else { guess });
        }
        if known.is_none_or(|known| known.depth <= 0 && known.bound == Bound::AtLeast) {
            match self.win_by_fours(None, MOST_QUICK_FOURS) {
                None => self.remember(node, guess, 0, Bound::Exact, NO_CELL),
                Some(Win { first, plies }) if depth <= 0 || self.win_in(plies) >= beta => {
                    self.remember(node, self.win_in(plies), depth, Bound::AtLeast, first);
                    return Some(self.win_in(plies));
                }
                Some(_) => {}
            }
        }
        let is_far_behind =
            !node.is_principal() && alpha < LEAST_WIN && guess + RAZORING.at(depth) <= alpha;
        (depth <= 0 || is_far_behind).then_some(guess)
    }

    #[inline(always)]
    fn try_moves(&mut self, node: &mut Node) -> Result<(), Stopped> {
        let (side, table_move) = (self.board.mover, node.known.map_or(NO_CELL, |known| known.best));
        if table_move == NO_CELL && node.depth > NO_TABLE_MOVE_DEPTH {
            node.depth -= NO_TABLE_MOVE_CUT;
        }
        let Costs { usual, mut base, per_bit, fewest_tried } =
            if node.is_threatened { DEFENCE } else { FREE_MOVE };
        if !node.is_principal() {
            let behind = (node.alpha - node.guess).clamp(-MOST_POINTS_BEHIND, MOST_POINTS_BEHIND);
            base += behind / POINTS_PER_COST;
        }
        if table_move != NO_CELL {
            base += COST_AFTER_TABLE_MOVE;
        }
        let mut cells = self.board.sensible_moves();
        if cells.has(table_move) && !self.board.is_foul(table_move, side) {
            cells.toggle(table_move);
            if self.try_move(node, table_move, usual, usual)? {
                return Ok(());
            }
        }
        let impression = node.impression.unwrap_or_else(|| self.evaluator.look(&self.board));
        let taste = Taste::new(&self.evaluator, &self.board, &impression);
        let reach = if node.is_threatened { EVERY_MOVE } else { GLANCE_REACH.at(node.depth) };
        let mut list = self.lists.open(&self.board, &taste, cells, reach);
        while let Some((cell, surprise)) = self.lists.take(&mut list) {
            let cost = base + surprise * per_bit / BIT;
            // A loss is claimed only when every move has been tried.
            if node.score > -LEAST_WIN
                && node.tried >= fewest_tried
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
            next.principal_variation_search(alpha, beta, [depth - cost, depth - least], tried == 0)
        })?;
        node.tried += 1;
        node.score = node.score.max(score);
        if score > alpha {
            (node.alpha, node.best) = (score, cell);
        }
        Ok(score >= beta)
    }

    /// The score of the move just made, for the side that made it.
    pub(super) fn principal_variation_search(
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
    fn remember(&mut self, node: &Node, score: i32, depth: i32, bound: Bound, best: Cell) {
        let score = from_root(score, -(self.board.ply as i32)) as i16;
        let (guess, depth) = (node.guess as i16, depth as i16);
        self.table.store(self.board.key, Finding { score, guess, depth, bound, best });
    }
}

/// A score whose win or loss was counted from a ply, as the root counts it.
#[inline(always)]
fn from_root(score: i32, ply: i32) -> i32 {
    if score.abs() > LEAST_WIN { score - score.signum() * ply } else { score }
}
