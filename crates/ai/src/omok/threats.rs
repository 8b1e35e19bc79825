//! Searches in which the attacker makes only threats, and the defender tries every answer.
//! What they find is proven.

use super::cells::{Cell, NO_CELL};
use super::move_list::EVERY_MOVE;
use super::search::Search;
use super::table::{Bound, Finding};
use super::tactics::Standing;
use super::taste::Taste;
use crate::budget::Stopped;

/// Keep these searches' findings apart from each other's and from alpha-beta's.
const SALTS: [u64; 2] = [0x243f_6a88_85a3_08d3, 0x1319_8a2e_0370_7344];
/// The quick search gives up after so many moves, since a crowded board has endless fours.
const MOST_QUICK_NODES: u64 = 120;

/// What the attacker may use.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Means {
    Fours,
    Threes,
}

/// A forced win.
#[derive(Clone, Copy)]
pub struct Win {
    /// The move that begins it.
    pub first: Cell,
    /// To the five, against the longest defence.
    pub plies: i32,
}

impl Search<'_> {
    /// A quick look for a win by at most so many fours, each in line with the one before.
    #[inline(always)]
    pub(super) fn win_by_fours(&mut self, after: Option<Cell>, most: i32) -> Option<Win> {
        if self.board.threats.fours(self.board.mover).is_empty() {
            return None;
        }
        self.chain_fours(after, most, self.budget.nodes + MOST_QUICK_NODES)
    }

    fn chain_fours(&mut self, after: Option<Cell>, most: i32, last_node: u64) -> Option<Win> {
        for four in self.board.promising_fours(after) {
            if self.budget.nodes > last_node {
                break;
            }
            if !self.board.is_foul(four, self.board.mover)
                && let Some(plies) = self.after(four, |next| next.block_four(four, most, last_node))
            {
                return Some(Win { first: four, plies: plies + 1 });
            }
        }
        None
    }

    fn block_four(&mut self, four: Cell, most: i32, last_node: u64) -> Option<i32> {
        let block = match self.board.standing() {
            Standing::Loses(_) => return Some(2),
            Standing::MustBlock(block) => block,
            _ => return None,
        };
        let plies = self.after(block, |next| match next.board.standing() {
            Standing::Wins(_, plies) => Some(plies),
            Standing::Open if most > 1 => {
                Some(next.chain_fours(Some(four), most - 1, last_node)?.plies)
            }
            Standing::MustBlock(own) if next.board.threats.fours(next.board.mover).has(own) => {
                Some(next.after(own, |next| next.block_four(own, most - 1, last_node))? + 1)
            }
            _ => None,
        });
        Some(plies? + 1)
    }

    /// A win with at most so many threats before the open four or five. Blocks are not counted.
    pub(super) fn attack(&mut self, means: Means, threats: i32) -> Result<Option<Win>, Stopped> {
        self.budget.check()?;
        match self.board.standing() {
            Standing::Wins(first, plies) => return Ok(Some(Win { first, plies })),
            Standing::Loses(_) => return Ok(None),
            Standing::MustBlock(block) => return self.attack_with(block, means, threats),
            Standing::Open if threats == 0 => return Ok(None),
            Standing::Open => {}
        }
        let key = self.board.key ^ SALTS[means as usize];
        match self.table.find(key) {
            Some(known) if known.bound == Bound::AtLeast => {
                return Ok(Some(Win { first: known.best, plies: known.score.into() }));
            }
            Some(known) if i32::from(known.depth) >= threats => return Ok(None),
            _ => {}
        }
        let win = self.try_threats(means, threats)?;
        let (bound, best, plies) = match win {
            Some(Win { first, plies }) => (Bound::AtLeast, first, plies),
            None => (Bound::AtMost, NO_CELL, 0),
        };
        self.table.store(
            key,
            Finding { score: plies as i16, guess: 0, depth: threats as i16, bound, best },
        );
        Ok(win)
    }

    /// As `attack`, after a legal move that makes no five and is not counted.
    #[inline(never)]
    pub(super) fn attack_with(
        &mut self,
        cell: Cell,
        means: Means,
        threats: i32,
    ) -> Result<Option<Win>, Stopped> {
        let defence = self.after(cell, |next| next.defend(means, threats))?;
        Ok(defence.map(|plies| Win { first: cell, plies: plies + 1 }))
    }

    fn try_threats(&mut self, means: Means, threats: i32) -> Result<Option<Win>, Stopped> {
        let side = self.board.mover % 2;
        let cells = match means {
            Means::Fours => self.board.threats.fours(side),
            Means::Threes => self.board.threats.threes(side) & self.board.sensible_moves(),
        };
        if cells.is_empty() {
            return Ok(None);
        }
        let impression = self.evaluator.look(&self.board);
        let taste = Taste::new(&self.evaluator, &self.board, &impression);
        let mut list = self.lists.open(&self.board, &taste, cells, EVERY_MOVE);
        let mut win = None;
        while win.is_none()
            && let Some((cell, _)) = self.lists.take(&mut list)
        {
            let could_finish = threats > 1 || self.board.could_fork(cell);
            if could_finish && !self.board.is_foul(cell, side) {
                win = self.attack_with(cell, means, threats - 1)?;
            }
        }
        self.lists.close(&list);
        Ok(win)
    }

    /// The plies that the mover can hold out, if it cannot escape.
    fn defend(&mut self, means: Means, threats: i32) -> Result<Option<i32>, Stopped> {
        let side = self.board.mover % 2;
        let (defences, fours) = match self.board.standing() {
            Standing::Wins(..) => return Ok(None),
            Standing::Loses(_) => return Ok(Some(2)),
            Standing::MustBlock(block) => {
                return Ok(self
                    .after(block, |next| next.attack(means, threats))?
                    .map(|win| win.plies + 1));
            }
            Standing::Open => match self.board.defences().filter(|_| means == Means::Threes) {
                Some(defences) => (defences, self.board.threats.fours(side) - defences),
                None => return Ok(None),
            },
        };
        let mut longest = 4;
        for cell in defences.chain(fours) {
            if !self.board.is_foul(cell, side) {
                let Some(win) = self.after(cell, |next| next.attack(means, threats))? else {
                    return Ok(None);
                };
                longest = longest.max(win.plies + 1);
            }
        }
        Ok(Some(longest))
    }
}
