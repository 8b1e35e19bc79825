//! What the threats on the board decide without a search.

use super::board::Board;
use super::cells::{Cell, Cells, along};
use super::fouls::threes;
use super::shapes;

/// Where the mover stands. Plies count both sides' moves, up to the five.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    /// This move wins in so many plies.
    Wins(Cell, i32),
    /// A five cannot be stopped, though this is where it would be tried.
    Loses(Cell),
    /// The opponent has a four.
    MustBlock(Cell),
    /// None of these.
    Open,
}

impl Board {
    /// Looks for fives and open fours.
    #[inline(always)]
    pub fn standing(&mut self) -> Standing {
        let side = self.mover % 2;
        if let Some(five) = first(self.threats.fives(side)) {
            return Standing::Wins(five, 1);
        }
        let mut blocks = self.threats.fives(side ^ 1);
        if !blocks.is_empty()
            && let Some(block) = blocks.next()
        {
            let is_enough = blocks.is_empty() && !self.is_foul(block, side);
            return if is_enough { Standing::MustBlock(block) } else { Standing::Loses(block) };
        }
        let mut fours = self.threats.open_fours(side);
        if !fours.is_empty()
            && let Some(four) = fours.find(|&four| !self.is_foul(four, side))
        {
            return Standing::Wins(four, 3);
        }
        Standing::Open
    }

    /// A double three that wins in five plies, because the opponent has no four to answer with.
    #[inline(always)]
    pub(super) fn winning_fork(&self) -> Option<Cell> {
        let side = self.mover % 2;
        if self.can_foul(side) || !self.threats.fours(side ^ 1).is_empty() {
            return None;
        }
        let mut cells = self.threats.threes(side);
        cells.find(|&cell| threes(self.crossing(cell), side) > 1)
    }

    /// If the opponent is about to make an open four: the cells that stop every one.
    /// Any other move loses, unless it makes a four.
    #[inline(always)]
    pub(super) fn defences(&mut self) -> Option<Cells> {
        let attacker = (self.mover ^ 1) % 2;
        let fours = self.threats.open_fours(attacker);
        if fours.is_empty() {
            return None;
        }
        let mut defences = None;
        for four in fours {
            // A stone far away could change whether it is allowed, so it narrows nothing.
            if !self.looks_foul(self.crossing(four), attacker) {
                defences = Some(defences.unwrap_or(self.empty) & self.spoilers(four, attacker));
            }
        }
        defences
    }

    /// The moves worth a thought when the standing is open, forbidden ones among them.
    #[inline(always)]
    pub fn sensible_moves(&mut self) -> Cells {
        match self.defences() {
            Some(defences) => defences | self.threats.fours(self.mover),
            None => self.candidates(),
        }
    }

    /// The mover's fours that could lead to more. With `after`, only those in line with it.
    #[inline(always)]
    pub(super) fn promising_fours(&self, after: Option<Cell>) -> Cells {
        let side = self.mover % 2;
        let fours = self.threats.fours(side);
        let fours = after.map_or(fours, |after| fours & self.tables.in_line[usize::from(after)]);
        fours.filter(|&four| self.could_fork(four)).collect()
    }

    /// Whether the mover's threat on a cell could be more than one block can stop. Against
    /// a side that can foul any could be, since the block may be forbidden.
    #[inline(always)]
    pub(super) fn could_fork(&self, cell: Cell) -> bool {
        self.can_foul(self.mover ^ 1)
            || self.crossing(cell).count(self.mover % 2, shapes::CLOSED_THREE) > 1
    }

    /// The open four's own cell, and the two where it would be made five.
    fn spoilers(&mut self, four: Cell, side: usize) -> Cells {
        let crossing = self.crossing(four);
        let mut cells = Cells::NONE;
        self.imagine(four, side, |board| {
            for axis in (0..4).filter(|&axis| crossing.shape(axis, side) >= shapes::FOUR) {
                for way in [-1, 1] {
                    let mut steps = way;
                    while steps * way < 4 && board.look(four, axis, steps) == side + 1 {
                        steps += way;
                    }
                    let end = along(four, axis, steps);
                    if board.look(four, axis, steps) == 0
                        && board.shape(end, axis, side) == shapes::FIVE
                    {
                        cells.insert(end);
                    }
                }
            }
        });
        let mut spoilers = if cells.count() > 2 { Cells::NONE } else { cells };
        spoilers.insert(four);
        spoilers
    }
}

#[inline(always)]
fn first(mut cells: Cells) -> Option<Cell> {
    if cells.is_empty() { None } else { cells.next() }
}
