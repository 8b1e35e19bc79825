//! What is known of each cell, and the deductions that a person makes from it.

use super::grid::{Cell, Grid};
use hanpan_rules::mines::Spec;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum State {
    Outside,
    Unknown,
    Mine,
    /// Known to be safe, but not yet opened.
    Safe,
    Open,
}

#[derive(Clone, Copy)]
pub(super) struct Clue {
    pub state: State,
    /// The cell's number, or 0 until it is open, less the known mines around it.
    pub need: i8,
    /// The unknown cells around it.
    pub room: i8,
}

#[derive(Clone)]
pub(super) struct Clues {
    pub grid: Grid,
    pub of: Vec<Clue>,
    pub unknown: usize,
    /// The mines among the unknown cells.
    pub mines_left: isize,
    /// The cells that have been found safe, for the caller to take.
    pub safe: Vec<Cell>,
    /// Numbers that have changed since they were looked at alone, and since they were in pairs.
    unread: Vec<Cell>,
    unpaired: Vec<Cell>,
}

impl Clues {
    pub(super) fn new(spec: Spec) -> Clues {
        let grid = Grid::new(spec.size());
        let mut of = vec![Clue { state: State::Outside, need: 0, room: 0 }; grid.length()];
        for cell in grid.cells() {
            of[cell].state = State::Unknown;
            for &near in grid.around(cell).iter() {
                of[near].room += 1;
            }
        }
        let (unknown, mines_left) = (spec.size().cells(), spec.mines() as isize);
        let (safe, unread, unpaired) = Default::default();
        Clues { grid, of, unknown, mines_left, safe, unread, unpaired }
    }

    #[inline(always)]
    pub(super) fn is(&self, cell: Cell, state: State) -> bool {
        self.of[cell].state == state
    }

    pub(super) fn all(&self, state: State) -> Vec<Cell> {
        (0..self.of.len()).filter(|&cell| self.is(cell, state)).collect()
    }

    /// How many of the cells around one are in a state.
    pub(super) fn count_around(&self, cell: Cell, state: State) -> usize {
        self.grid.around(cell).iter().filter(|&&near| self.is(near, state)).count()
    }

    /// Notes that a cell is a mine or is safe, unless it is known already.
    pub(super) fn settle(&mut self, cell: Cell, is_mine: bool) {
        if !self.is(cell, State::Unknown) {
            return;
        }
        self.of[cell].state = if is_mine { State::Mine } else { State::Safe };
        self.unknown -= 1;
        self.mines_left -= isize::from(is_mine);
        if !is_mine {
            self.safe.push(cell);
        }
        for &near in &self.grid.around(cell) {
            let clue = &mut self.of[near];
            clue.room -= 1;
            clue.need -= i8::from(is_mine);
            if clue.state == State::Open && (clue.room > 0 || clue.need != 0) {
                self.unread.push(near);
            }
        }
    }

    pub(super) fn open(&mut self, cell: Cell, number: i8) {
        self.settle(cell, false);
        self.of[cell].state = State::Open;
        self.of[cell].need += number;
        self.unread.push(cell);
    }

    /// Settles all that single numbers decide. Fails with a number that cannot be met.
    pub(super) fn follow_numbers(&mut self) -> Result<(), Cell> {
        while let Some(cell) = self.unread.pop() {
            match self.of[cell] {
                Clue { need, room, .. } if need < 0 || need > room => return Err(cell),
                Clue { room: 0, .. } => {}
                Clue { need, room, .. } if need == 0 || need == room => {
                    for &near in self.grid.around(cell).iter() {
                        self.settle(near, need > 0);
                    }
                }
                _ if self.unpaired.last() == Some(&cell) => {}
                _ => self.unpaired.push(cell),
            }
        }
        Ok(())
    }

    /// Settles what one pair of numbers decides, and says whether there was such a pair.
    pub(super) fn follow_a_pair(&mut self) -> bool {
        while let Some(one) = self.unpaired.pop() {
            if self.of[one].room > 0 && (0..25).any(|place| self.pair(one, place)) {
                self.unpaired.push(one);
                return true;
            }
        }
        false
    }

    /// Settles the rest if the mines left are none, or all of it. Says whether it did.
    pub(super) fn follow_the_count(&mut self) -> bool {
        let are_mines = self.mines_left > 0;
        let decides = self.unknown > 0 && (!are_mines || self.mines_left == self.unknown as isize);
        if decides {
            for cell in self.all(State::Unknown) {
                self.settle(cell, are_mines);
            }
        }
        decides
    }

    /// Tries a number with the one at a place in the five by five around it. If one needs as many
    /// more mines as it has cells of its own, those are mines, and the other's own are safe.
    fn pair(&mut self, one: Cell, place: isize) -> bool {
        let (dx, dy) = (place % 5 - 2, place / 5 - 2);
        let other = self.grid.offset(one, dx, dy);
        if !self.is(other, State::Open) || self.of[other].room == 0 {
            return false;
        }
        let ones = self.unknown_around(one) << 18;
        let others = self.unknown_around(other) << (18 + 8 * dy + dx);
        let lead = i32::from(self.of[one].need - self.of[other].need);
        let mines = match [ones & !others, others & !ones] {
            [own, _] if lead == own.count_ones() as i32 => own,
            [_, own] if -lead == own.count_ones() as i32 => own,
            _ => return false,
        };
        let mut decided = ones ^ others;
        while decided != 0 {
            let bit = decided.trailing_zeros() as isize;
            decided &= decided - 1;
            self.settle(self.grid.offset(one, bit % 8 - 3, bit / 8 - 3), mines >> bit & 1 != 0);
        }
        ones != others
    }

    /// Three rows of bits, eight apart.
    pub(super) fn unknown_around(&self, cell: Cell) -> u64 {
        let bits = self.grid.around(cell).into_iter().zip([0, 1, 2, 8, 10, 16, 17, 18]);
        bits.fold(0, |all, (near, bit)| all | u64::from(self.is(near, State::Unknown)) << bit)
    }
}
