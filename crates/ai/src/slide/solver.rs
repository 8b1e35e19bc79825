//! Shares the time between finding shorter solutions and proving that there are none.

use super::pace::{NARROWEST, Pace, WIDEST};
use super::patterns::{self, Patterns};
use super::proof::Proof;
use super::puzzle::Puzzle;
use super::{beam, lines, method};
use crate::budget::Budget;
use hanpan_rules::{Direction, Size};

/// Any position of so many cells can be proven in seconds, and most in far less.
const MOST_CELLS_TO_PROVE: usize = 16;
/// What a proof gets on a larger board, which is enough for a short scramble.
const NODES_FOR_A_QUICK_PROOF: u64 = 200_000;
/// Time that the widest beam leaves goes to a proof that is at most so many moves from done.
const MOST_MOVES_TO_CLOSE: usize = 14;
/// A beam that finds the solution saves a proof its last round. It gets a width of one for so many
/// nodes of the round before.
const NODES_PER_WIDTH: u64 = 150;
/// A wide beam's solution is expected to be this many per cent of a narrow one's, less its easy end.
const PERCENT_EXPECTED: usize = 72;
const KEPT_TABLES: usize = 3;

/// Keeps the tables of the last few sizes.
#[derive(Default)]
pub(crate) struct Solver {
    tables: Vec<Patterns>,
}

struct Attempt<'a> {
    puzzle: &'a Puzzle,
    best: Vec<Direction>,
    /// No solution is shorter.
    fewest: usize,
    budget: Budget<'a>,
}

impl Solver {
    /// A solution, and whether it is proven to be a shortest. The puzzle must be solvable.
    /// `share_used` tells how much of the budget is gone after so many nodes.
    pub(super) fn solve(
        &mut self,
        puzzle: &Puzzle,
        budget: Budget,
        share_used: &dyn Fn(u64) -> f64,
    ) -> (Vec<Direction>, bool) {
        let mut proof = Proof::new(puzzle, self.tables_for(puzzle.size));
        let fewest = proof.fewest_moves();
        let mut attempt = Attempt { puzzle, best: method::solve(puzzle), fewest, budget };
        if puzzle.tiles.len() > MOST_CELLS_TO_PROVE {
            let whole = attempt.budget.limit_to(0);
            attempt.budget.limit_to(whole.min(NODES_FOR_A_QUICK_PROOF));
            while attempt.deepen(&mut proof) {}
            attempt.budget.limit_to(whole);
            if !attempt.is_proven() {
                self.use_beams(&mut attempt, share_used);
            }
        }
        let is_hopeful = attempt.best.len() <= attempt.fewest + MOST_MOVES_TO_CLOSE;
        if is_hopeful || puzzle.tiles.len() <= MOST_CELLS_TO_PROVE {
            attempt.prove(self.tables_for(puzzle.size));
        }
        let is_shortest = attempt.is_proven();
        (attempt.best, is_shortest)
    }

    fn tables_for(&mut self, size: Size) -> &Patterns {
        let kept = self.tables.iter().position(|tables| tables.size == size);
        let tables = kept.map_or_else(|| Patterns::new(size), |place| self.tables.remove(place));
        self.tables.truncate(KEPT_TABLES - 1);
        self.tables.insert(0, tables);
        &self.tables[0]
    }

    /// A narrow beam measures the length of the way and the speed. A wide one then uses the rest.
    fn use_beams(&mut self, attempt: &mut Attempt, share_used: &dyn Fn(u64) -> f64) {
        let mut end = attempt.puzzle.clone();
        while end.tiles.len() > patterns::MOST_CELLS {
            method::next_line(&mut end);
            end = end.rest();
        }
        let tables = self.tables_for(end.size);
        let since = (attempt.budget.nodes, share_used(attempt.budget.nodes));
        attempt.follow_narrow_beams(tables);
        let moves_left = attempt.best.len() * PERCENT_EXPECTED / 100;
        attempt.follow_beams(tables, &mut Pace::Spreading { share_used, since, moves_left });
    }
}

impl Attempt<'_> {
    fn is_proven(&self) -> bool {
        self.best.len() <= self.fewest
    }

    /// Keeps a solution if it is the shortest so far, without any move that is at once taken back.
    fn offer(&mut self, moves: Vec<Direction>) {
        let mut direct: Vec<Direction> = Vec::new();
        for direction in moves {
            if direct.pop_if(|last| *last == direction.opposite()).is_none() {
                direct.push(direction);
            }
        }
        if direct.len() < self.best.len() {
            self.best = direct;
        }
    }

    /// They take milliseconds and beat the human method by far, so they run even when the time is up.
    fn follow_narrow_beams(&mut self, tables: &Patterns) {
        let mut unlimited = Budget::new(u64::MAX, &|| false);
        std::mem::swap(&mut self.budget, &mut unlimited);
        self.follow_beams(tables, &mut Pace::Fixed(NARROWEST));
        std::mem::swap(&mut self.budget, &mut unlimited);
        self.budget.nodes += unlimited.nodes;
    }

    /// A beam for each line until the rest is of the tables' size, and one for that.
    fn follow_beams(&mut self, tables: &Patterns, pace: &mut Pace) {
        let (mut rest, mut moves) = (self.puzzle.clone(), Vec::new());
        while rest.size != tables.size {
            moves.append(&mut lines::solve_next(&mut rest, pace, &mut self.budget));
            rest = rest.rest();
        }
        let by_hand = method::solve(&rest);
        let to_beat = by_hand.len().min(self.best.len());
        moves.append(
            &mut beam::search(&rest, tables, pace, to_beat, &mut self.budget).unwrap_or(by_hand),
        );
        self.offer(moves);
    }

    /// One round of the proof. Says whether to go on.
    fn deepen(&mut self, proof: &mut Proof) -> bool {
        if self.is_proven() {
            return false;
        }
        match proof.within(self.fewest, &mut self.budget) {
            Ok(Some(moves)) => self.best = moves,
            Ok(None) => self.fewest += 2,
            Err(_) => return false,
        }
        !self.is_proven()
    }

    fn prove(&mut self, tables: &Patterns) {
        let mut proof = Proof::new(self.puzzle, tables);
        let (mut widest, mut wanted) = (WIDEST, 0);
        if self.puzzle.tiles.len() <= MOST_CELLS_TO_PROVE && !self.is_proven() {
            self.follow_narrow_beams(tables);
            widest = NARROWEST;
        }
        loop {
            if wanted > widest {
                widest = wanted;
                self.follow_beams(tables, &mut Pace::Fixed(widest));
            }
            let began = self.budget.nodes;
            if !self.deepen(&mut proof) {
                return;
            }
            wanted = ((self.budget.nodes - began) / NODES_PER_WIDTH).min(WIDEST as u64) as usize;
        }
    }
}
