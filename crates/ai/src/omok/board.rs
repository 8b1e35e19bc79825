//! The stones, and what each empty point would make, kept up to date move by move.

use super::cells::{Cell, Cells, NO_CELL, along, cell};
use super::patterns::{Patterns, Reading};
use super::shapes::{Crossing, Shape, TABLES, Tables};
use super::threat_map::{Tally, ThreatMap};
use hanpan_rules::Color;
use hanpan_rules::omok::{Rule, Setup};

/// Each line has this many points off the board before its first.
const MARGIN: u32 = 5;

/// What is around an empty point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Surroundings {
    /// The kind of its pattern along each axis.
    pub kinds: [u16; 4],
    /// Its shapes.
    pub crossing: Crossing,
    tally: Tally,
}

impl Surroundings {
    const BLANK: Surroundings =
        Surroundings { kinds: [0; 4], crossing: Crossing(0), tally: Tally::NOTHING };

    #[inline(always)]
    fn set(&mut self, axis: usize, Reading { kind, pair }: Reading) {
        let old = self.crossing.pair(axis);
        self.kinds[axis] = kind;
        self.crossing.0 ^= u32::from(old ^ pair) << (8 * axis);
        self.tally = self.tally.replaced(old, pair);
    }
}

/// What was around an empty point before a move, and what that made of one axis.
#[derive(Clone, Copy)]
pub(super) struct Change {
    pub before: Surroundings,
    pub reading: Reading,
    pub cell: Cell,
    pub axis: u8,
}

/// A move, and what it takes to take it back.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub cell: Cell,
    changes: [Change; 40],
    changed: usize,
    threats: ThreatMap,
    near: Cells,
}

impl Step {
    #[inline(always)]
    pub(super) fn changes(&self) -> impl Iterator<Item = &Change> {
        self.changes.iter().take(self.changed)
    }
}

/// A position. Sides are 0 for Black and 1 for White.
#[derive(Clone)]
pub struct Board {
    pub(super) rule: Rule,
    pub(super) mover: usize,
    pub(super) empty: Cells,
    pub(super) threats: ThreatMap,
    /// A taken point keeps what it last had.
    points: [Surroundings; 256],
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
    patterns: &'static Patterns,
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

/// Keeps apart positions of the same stones that differ in the rule, or in who is to move.
fn salt(setup: &Setup, rule: Rule) -> u64 {
    let stones: usize = Color::BOTH.into_iter().map(|color| setup.stones(color).count()).sum();
    let first_mover = (stones + setup.turn as usize) % 2;
    // The column that the board lacks has keys to spare.
    stone_key(16 * rule as Cell + 15, first_mover)
}

impl Board {
    /// `earlier` is the last move and the one before it, or `NO_CELL`.
    pub fn new(setup: &Setup, rule: Rule, earlier: [Cell; 2]) -> Board {
        let unused = Step {
            cell: NO_CELL,
            changes: [Change {
                before: Surroundings::BLANK,
                reading: Reading::default(),
                cell: NO_CELL,
                axis: 0,
            }; 40],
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
            points: [Surroundings::BLANK; 256],
            steps: steps.unwrap_or_else(|_| unreachable!("it was made at this length")),
            ply: 0,
            key: salt(setup, rule),
            near: Cells::NONE,
            earlier,
            lines: [[u64::MAX; 32]; 4],
            exact: Color::BOTH.map(|color| !rule.wins(color, 6)),
            tables: &TABLES,
            patterns: Patterns::under(rule),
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
        board.read_lines();
        board
    }

    /// The board as it looks to someone for whom a side's stones are only in the way.
    pub(super) fn without_rows_of(&self, side: usize) -> Board {
        let mut board = self.clone();
        for cell in Cells::BOARD.filter(|&cell| self.look(cell, 0, 0) == side + 1) {
            board.toggle_in_lines(cell, 3 ^ (side as u64 + 1));
        }
        board.read_lines();
        board
    }

    fn read_lines(&mut self) {
        self.threats = ThreatMap::default();
        for cell in self.empty {
            let mut point = Surroundings::BLANK;
            for axis in 0..4 {
                point.set(axis, self.patterns.read(self.window(cell, axis)));
            }
            self.points[usize::from(cell)] = point;
            self.threats.update(cell, Tally::NOTHING, point.tally);
        }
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
        self.threats.update(cell, self.points[usize::from(cell)].tally, Tally::NOTHING);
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
                let reading = self.patterns.read(line >> (2 * (steps as i32 + away)));
                let point = &mut self.points[usize::from(cell)];
                let before = *point;
                self.steps[ply].changes[changed] =
                    Change { before, reading, cell, axis: axis as u8 };
                changed += usize::from(reading.kind != point.kinds[axis]);
                point.set(axis, reading);
                self.threats.update(cell, before.tally, point.tally);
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
        for change in step.changes() {
            self.points[usize::from(change.cell)] = change.before;
        }
        (self.threats, self.near) = (step.threats, step.near);
        self.toggle_stone(step.cell, self.mover);
    }

    #[inline(always)]
    pub(super) fn crossing(&self, cell: Cell) -> Crossing {
        self.point(cell).crossing
    }

    /// What is around an empty cell.
    #[inline(always)]
    pub fn point(&self, cell: Cell) -> &Surroundings {
        &self.points[usize::from(cell)]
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
}
