//! The stones, and what each empty point would make, kept up to date move by move.

use super::cells::{Cell, Cells, NO_CELL, along, cell};
use super::shapes::{self, Crossing, Shape, TABLES, Tables};
use hanpan_rules::Color;
use hanpan_rules::omok::{Rule, Setup};

/// Each line has this many points off the board before its first.
const MARGIN: u32 = 5;

/// Where a side could make each kind of threat, whether or not the rule allows it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Threats {
    pub fives: Cells,
    /// A straight four or two fours: two ways to five.
    pub open_fours: Cells,
    /// A four or better.
    pub fours: Cells,
    /// An open three or better.
    pub threes: Cells,
}

/// What an empty point's shapes were before a move, and what they became along one axis.
#[derive(Clone, Copy, Default)]
pub(super) struct Change {
    pub before: Crossing,
    pub cell: Cell,
    pub axis: u8,
    pub pair: u8,
}

/// A move, and what it takes to take it back.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub cell: Cell,
    pub changes: [Change; 40],
    pub changed: usize,
    threats: [Threats; 2],
    near: Cells,
}

/// A position. Sides are 0 for Black and 1 for White.
pub struct Board {
    pub(super) rule: Rule,
    pub(super) mover: usize,
    pub(super) empty: Cells,
    pub(super) threats: [Threats; 2],
    /// A taken point keeps the shapes that it last had.
    pub(super) crossings: [Crossing; 256],
    /// The moves since the start, of which only the first `ply` are in play.
    pub(super) steps: Box<[Step; 256]>,
    pub(super) ply: usize,
    pub(super) key: u64,
    near: Cells,
    /// The last move before the start, and the one before that.
    earlier: [Cell; 2],
    /// For each axis, its lines of two bits a point.
    lines: [[u64; 32]; 4],
    exact: [bool; 2],
    pub(super) tables: &'static Tables,
}

/// Which line of an axis a cell is on, and how far along.
#[inline(always)]
fn place(cell: Cell, axis: usize) -> (usize, u32) {
    let (x, y) = (u32::from(cell % 16), u32::from(cell / 16));
    let (line, steps) = [(y, x), (x, y), (x + 15 - y, y), (x + y, y)][axis];
    (line as usize % 32, steps)
}

#[inline(always)]
fn stone_key(cell: Cell, side: usize) -> u64 {
    let mix = |x: u64| (x ^ x >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let key = mix(mix((2 * u64::from(cell) + side as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15)));
    key ^ key >> 32
}

impl Board {
    /// `earlier` is the last move and the one before it, or `NO_CELL`.
    pub fn new(setup: &Setup, rule: Rule, earlier: [Cell; 2]) -> Board {
        let unused = Step {
            cell: NO_CELL,
            changes: [Change::default(); 40],
            changed: 0,
            threats: Default::default(),
            near: Cells::NONE,
        };
        let steps = vec![unused; 256].into_boxed_slice().try_into();
        let mut board = Board {
            rule,
            mover: setup.turn as usize,
            empty: Cells::BOARD,
            threats: Default::default(),
            crossings: [Crossing::default(); 256],
            steps: steps.unwrap_or_else(|_| unreachable!("it was made at this length")),
            ply: 0,
            key: 0,
            near: Cells::NONE,
            earlier,
            lines: [[u64::MAX; 32]; 4],
            exact: Color::BOTH.map(|color| !rule.wins(color, 6)),
            tables: &TABLES,
        };
        for cell in Cells::BOARD {
            board.toggle_in_lines(cell, 3);
        }
        for color in Color::BOTH {
            for cell in setup.stones(color).map(cell) {
                board.toggle_stone(cell, color as usize);
                board.near = board.near | board.tables.near[usize::from(cell)];
            }
        }
        for cell in board.empty {
            let pairs = [0, 1, 2, 3].map(|axis| board.pair(board.window(cell, axis)));
            let crossing = Crossing(u32::from_le_bytes(pairs));
            board.crossings[usize::from(cell)] = crossing;
            for side in 0..2 {
                board.mind_threats(cell, side, Crossing::default(), crossing);
            }
        }
        board
    }

    /// The empty cells that are near a stone.
    #[inline(always)]
    pub(crate) fn candidates(&self) -> Cells {
        self.near & self.empty
    }

    /// The last move for 0, and the one before it for 1.
    #[inline(always)]
    pub fn recent(&self, back: usize) -> Cell {
        match self.ply.checked_sub(back + 1) {
            Some(ply) => self.steps[ply % 256].cell,
            None => self.earlier[(back - self.ply) % 2],
        }
    }

    /// Places the mover's stone on an empty cell.
    pub fn play(&mut self, cell: Cell) {
        let ply = self.ply % 256;
        let step = &mut self.steps[ply];
        (step.cell, step.threats, step.near) = (cell, self.threats, self.near);
        self.toggle_stone(cell, self.mover);
        self.near = self.near | self.tables.near[usize::from(cell)];
        for side in 0..2 {
            self.mind_threats(cell, side, self.crossings[usize::from(cell)], Crossing::default());
        }
        // The fifth point away matters only where it could make an overline.
        let reach = if self.exact[self.mover] { 0x15_5155 } else { 0x05_5154 };
        let mut changed = 0;
        for axis in 0..4 {
            let (line, steps) = place(cell, axis);
            let line = self.lines[axis][line];
            let window = line >> (2 * steps);
            let mut empties = !(window | window >> 1) & reach;
            while empties != 0 {
                let away = empties.trailing_zeros() as i32 / 2 - MARGIN as i32;
                empties &= empties - 1;
                let cell = along(cell, axis, away);
                let pair = self.pair(line >> (2 * (steps as i32 + away)));
                let before = self.crossings[usize::from(cell)];
                let difference = pair ^ before.pair(axis);
                let after = Crossing(before.0 ^ u32::from(difference) << (8 * axis));
                self.crossings[usize::from(cell)] = after;
                self.steps[ply].changes[changed % 40] =
                    Change { before, cell, axis: axis as u8, pair };
                changed += usize::from(difference != 0);
                for side in 0..2 {
                    let (old, new) = (before.shape(axis, side), after.shape(axis, side));
                    if old.max(new) >= shapes::OPEN_THREE {
                        self.mind_threats(cell, side, before, after);
                    }
                }
            }
        }
        self.steps[ply].changed = changed;
        self.ply += 1;
        self.mover ^= 1;
    }

    /// Takes back the last move.
    pub fn undo(&mut self) {
        self.ply -= 1;
        self.mover ^= 1;
        let step = &self.steps[self.ply % 256];
        for change in step.changes.iter().take(step.changed) {
            self.crossings[usize::from(change.cell)] = change.before;
        }
        (self.threats, self.near) = (step.threats, step.near);
        self.toggle_stone(step.cell, self.mover);
    }

    #[inline(always)]
    pub(super) fn crossing(&self, cell: Cell) -> Crossing {
        self.crossings[usize::from(cell)]
    }

    /// A shape as the lines have it now, which counts the stones of `imagine`.
    #[inline(always)]
    pub(super) fn shape(&self, cell: Cell, axis: usize, side: usize) -> Shape {
        self.tables.shape(self.window(cell, axis), side % 2, self.exact[side % 2])
    }

    /// What is so many steps from a cell: 0 if nothing, 1 + a side, or 3 off the board.
    #[inline(always)]
    pub(super) fn look(&self, cell: Cell, axis: usize, steps: i32) -> usize {
        (self.window(cell, axis) >> (2 * (MARGIN as i32 + steps))) as usize & 3
    }

    /// Asks something with a stone more in the lines. Only `shape` and `look` see it.
    #[inline(always)]
    pub(super) fn imagine<T>(
        &mut self,
        cell: Cell,
        side: usize,
        ask: impl FnOnce(&mut Board) -> T,
    ) -> T {
        self.toggle_in_lines(cell, side as u64 + 1);
        let answer = ask(self);
        self.toggle_in_lines(cell, side as u64 + 1);
        answer
    }

    #[inline(always)]
    fn window(&self, cell: Cell, axis: usize) -> u64 {
        let (line, steps) = place(cell, axis);
        self.lines[axis][line] >> (2 * steps)
    }

    #[inline(always)]
    fn pair(&self, window: u64) -> u8 {
        self.tables.shape(window, 0, self.exact[0])
            | self.tables.shape(window, 1, self.exact[1]) << 4
    }

    #[inline(always)]
    fn toggle_stone(&mut self, cell: Cell, side: usize) {
        self.empty.toggle(cell);
        self.key ^= stone_key(cell, side);
        self.toggle_in_lines(cell, side as u64 + 1);
    }

    #[inline(always)]
    fn toggle_in_lines(&mut self, cell: Cell, bits: u64) {
        for axis in 0..4 {
            let (line, steps) = place(cell, axis);
            self.lines[axis][line] ^= bits << (2 * (steps + MARGIN));
        }
    }

    #[inline(always)]
    fn mind_threats(&mut self, cell: Cell, side: usize, before: Crossing, after: Crossing) {
        let kinds = |crossing: Crossing| {
            let count = |least| crossing.count(side, least);
            let fours = count(shapes::FOUR);
            let is_open_four = fours + count(shapes::SPLIT_FOURS) > 1;
            [count(shapes::FIVE) > 0, is_open_four, fours > 0, count(shapes::OPEN_THREE) > 0]
        };
        let Threats { fives, open_fours, fours, threes } = &mut self.threats[side];
        let (before, after) = (kinds(before), kinds(after));
        for (kind, cells) in [fives, open_fours, fours, threes].into_iter().enumerate() {
            cells.toggle_if(cell, before[kind] != after[kind]);
        }
    }
}
