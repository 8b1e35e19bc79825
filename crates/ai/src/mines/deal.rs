//! Deals that need no guess.
//!
//! A random field is played from the first click. Where that gets stuck a mine is moved, and it is
//! played again. A move is kept unless it makes things much worse, as in annealing. So the field
//! that is returned has itself been played to the end, and stays close to a random one.

use super::clues::{Clues, State};
use super::grid::Cell;
use fastrand::Rng;
use hanpan_rules::mines::{Field, Mode, Spec};

/// In cells played: about a second in the browser of a desktop.
const MOST_WORK: usize = 22_000_000;
/// A try that plays no cell still takes this much work, and this part of the board's cells.
const OVERHEAD: usize = 16;
const OVERHEAD_PART: usize = 6;
/// A mine with no safe neighbour counts as so many unopened cells. Slabs of mines are dull.
const COST_OF_A_BURIED_MINE: usize = 1;
/// A setback of so many cells is kept half of the time.
const TEMPERATURE: usize = 2;
/// A field that has not improved for so many tries, for each cell of the board, is given up.
const PATIENCE: usize = 2;

struct Dealer {
    mode: Mode,
    covered: Clues,
    cells: Vec<Cell>,
    first: Cell,
    /// Cells that never get a mine.
    spared: Vec<Cell>,
    is_mine: Vec<bool>,
    numbers: Vec<i8>,
    rng: Rng,
    work: usize,
}

/// How far a field can be played.
struct Trial {
    clues: Clues,
    /// 0 if the field will do.
    shortfall: usize,
}

/// `None` if no such deal was found. The answer depends on nothing but the arguments.
pub(super) fn deal(spec: Spec, mode: Mode, first: usize, seed: u64) -> Option<Field> {
    let covered = Clues::new(spec);
    let grid = covered.grid;
    let mut dealer = Dealer {
        mode,
        covered,
        cells: grid.cells(),
        first: grid.cell(first),
        spared: vec![grid.cell(first)],
        is_mine: vec![false; grid.length()],
        numbers: vec![0; grid.length()],
        rng: Rng::with_seed(seed),
        work: 0,
    };
    while dealer.work < MOST_WORK {
        let random = Field::random(spec, mode, first, dealer.rng.u64(..));
        dealer.lay(&random);
        if dealer.anneal() {
            return Field::new(spec.size(), &|index| dealer.is_mine[grid.cell(index)]).ok();
        }
    }
    None
}

impl Dealer {
    fn lay(&mut self, field: &Field) {
        for index in 0..self.cells.len() {
            if self.is_mine[self.cells[index]] != field.is_mine(index) {
                self.flip(self.cells[index]);
            }
        }
        self.work += OVERHEAD + 2 * self.cells.len();
        if self.mode == Mode::Classic && self.numbers[self.first] == 0 {
            self.spared.truncate(1);
            self.spared.extend(self.covered.grid.around(self.first));
        }
    }

    fn flip(&mut self, cell: Cell) {
        self.is_mine[cell] ^= true;
        let change = if self.is_mine[cell] { 1 } else { -1 };
        for &near in self.covered.grid.around(cell).iter() {
            self.numbers[near] += change;
        }
    }

    /// Says whether it reached a field that will do.
    fn anneal(&mut self) -> bool {
        let mut trial = self.play();
        let (mut cost, mut least, mut idle) = (self.cost(&trial), usize::MAX, 0);
        while trial.shortfall > 0 && idle < PATIENCE * self.cells.len() && self.work < MOST_WORK {
            (least, idle) = if cost < least { (cost, 0) } else { (least, idle + 1) };
            let Some(swap) = self.choose_swap(&trial.clues) else { continue };
            for &cell in swap.iter() {
                self.flip(cell);
            }
            let next = self.play();
            let next_cost = self.cost(&next);
            let tolerance = TEMPERATURE * self.rng.u32(..).leading_zeros() as usize;
            if next_cost <= cost + tolerance || next.shortfall == 0 {
                (trial, cost) = (next, next_cost);
            } else {
                for &cell in swap.iter() {
                    self.flip(cell);
                }
            }
        }
        trial.shortfall == 0
    }

    fn cost(&self, trial: &Trial) -> usize {
        let is_buried =
            |&&cell: &&Cell| self.is_mine[cell] && self.numbers[cell] == self.covered.of[cell].room;
        trial.shortfall + COST_OF_A_BURIED_MINE * self.cells.iter().filter(is_buried).count()
    }

    /// A mine and a safe cell. One is at or next to the edge of what could be played. The other is
    /// mostly close by, and otherwise mostly in the part that is not played yet.
    fn choose_swap(&mut self, clues: &Clues) -> Option<[Cell; 2]> {
        let is_at_edge = |dealer: &Dealer, cell: Cell| {
            clues.is(cell, State::Unknown) && clues.of[cell].room < dealer.covered.of[cell].room
        };
        let edge = self.draw(&is_at_edge)?;
        let near = |dealer: &mut Dealer, reach: i32| {
            let [dx, dy] = [(); 2].map(|()| dealer.rng.i32(-reach..=reach) as isize);
            clues.grid.offset(edge, dx, dy)
        };
        let reach = i32::from(self.rng.u32(..4) == 0);
        let anywhere = self.rng.u32(..8) == 0;
        let one = near(self, reach);
        let other = match self.rng.u32(..4) > 0 {
            true => near(self, 2),
            false => self.draw(&|dealer, cell| {
                dealer.is_mine[cell] != dealer.is_mine[one]
                    && (anywhere || clues.is(cell, State::Unknown))
            })?,
        };
        let is_free = |cell| !clues.is(cell, State::Outside) && !self.spared.contains(&cell);
        (is_free(one) && is_free(other) && self.is_mine[one] != self.is_mine[other])
            .then_some([one, other])
    }

    fn draw(&mut self, is_wanted: &dyn Fn(&Dealer, Cell) -> bool) -> Option<Cell> {
        for tries in 1..4 * self.cells.len() {
            // Drawn as u32, because a usize is drawn differently on 32-bit wasm.
            let cell = self.cells[self.rng.u32(..self.cells.len() as u32) as usize];
            self.work += usize::from(tries % 8 == 1);
            if is_wanted(self, cell) {
                return Some(cell);
            }
        }
        None
    }

    fn play(&mut self) -> Trial {
        let mut clues = self.covered.clone();
        let safe = self.cells.len() - clues.mines_left as usize;
        clues.settle(self.first, false);
        let mut opened = self.open_safe_cells(&mut clues);
        let misfit = match self.mode {
            Mode::Classic => 0,
            Mode::Cave => {
                safe.div_ceil(10).saturating_sub(opened) + opened.saturating_sub(2 * safe / 3)
            }
        };
        while misfit == 0
            && clues.follow_numbers().is_ok()
            && (!clues.safe.is_empty() || clues.follow_a_pair() || clues.follow_the_count())
        {
            opened += self.open_safe_cells(&mut clues);
        }
        self.work += OVERHEAD + self.cells.len() / OVERHEAD_PART + self.cells.len() - clues.unknown;
        Trial { clues, shortfall: if misfit > 0 { safe + misfit } else { safe - opened } }
    }

    /// Returns how many, with a cave's flood.
    fn open_safe_cells(&self, clues: &mut Clues) -> usize {
        let mut opened = 0;
        while let Some(cell) = clues.safe.pop() {
            clues.open(cell, self.numbers[cell]);
            opened += 1;
            if self.mode == Mode::Cave {
                for &near in clues.grid.beside(cell).iter() {
                    clues.settle(near, self.is_mine[near]);
                }
            }
        }
        opened
    }
}
