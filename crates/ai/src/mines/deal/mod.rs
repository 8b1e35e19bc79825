//! Deals that need no guess.
//!
//! A random field is played from the first click. Where that gets stuck a mine is moved, and it is
//! played again. A move is kept unless it makes things much worse, as in annealing. So the field
//! that is returned has itself been played to the end, and stays close to a random one.
//!
//! With a grade, it is played at that grade, and mines are also moved while it is too easy.

mod fruitless;
mod goal;
mod hopeless;
mod layout;
mod pocket;
mod reasoner;
mod together;

use super::clues::{Clues, State};
use super::grid::Cell;
use crate::budget::{Budget, Stopped};
use fastrand::Rng;
use goal::Goal;
use hanpan_protocol::mines::Logic;
use hanpan_rules::mines::{Field, Mode, Spec};
use layout::{Layout, Trial};

/// Work is counted in cells played, and all else by how long it takes beside that, so that every
/// board gets the same time: about a second in the browser of a desktop.
const MOST_WORK: u64 = 13_000_000;
const WORK_TO_CHOOSE_A_SWAP: usize = 1;
const DRAWS_PER_WORK: usize = 10;
/// A mine with no safe neighbour counts as so many unopened cells. Slabs of mines are dull.
const COST_OF_A_BURIED_MINE: usize = 1;
/// A setback of so many cells is kept half of the time.
const TEMPERATURE: usize = 2;
/// A field that has not improved for so many tries, for each cell of the board, is given up.
const PATIENCE: usize = 2;
/// A step is as rare on a small board as on a large one.
const LEAST_PATIENCE_FOR_STEPS: usize = 2000;

struct Dealer {
    layout: Layout,
    rng: Rng,
    budget: Budget<'static>,
    goal: Goal,
}

/// `None` if no such deal was found. The answer depends on nothing but the arguments.
pub(super) fn deal(
    spec: Spec,
    mode: Mode,
    first: usize,
    logic: Option<Logic>,
    seed: u64,
) -> Option<Field> {
    let (mut rng, mut goal) = (Rng::with_seed(seed), Goal::new(mode, logic));
    let empty = || Layout::empty(spec, mode, first, logic);
    let is_settled = match logic {
        None => hopeless::is_hopeless(spec, mode, first),
        Some(_) => {
            try_every_layout(empty(), &mut goal, &mut rng)
                || hopeless::is_plainly_hopeless(spec, mode, first)
        }
    };
    if is_settled {
        return goal.into_best();
    }
    let budget = Budget::new(MOST_WORK, &|| false);
    let mut dealer = Dealer { layout: empty(), rng, budget, goal };
    loop {
        let random = Field::random(spec, mode, first, dealer.rng.u64(..));
        dealer.lay(&random);
        if dealer.anneal().is_err() || dealer.goal.is_met() {
            return dealer.goal.into_best();
        }
    }
}

/// Says whether there were few enough. Their order is random, so that a seed picks among them.
fn try_every_layout(layout: Layout, goal: &mut Goal, rng: &mut Rng) -> bool {
    let mut free = layout.free_cells();
    for last in 1..free.len() {
        // Drawn as u32, because a usize is drawn differently on 32-bit wasm.
        free.swap(last, rng.u32(..=last as u32) as usize);
    }
    let mut will_do = |layout: &Layout| {
        goal.consider(layout, &layout.play());
        goal.is_met()
    };
    hopeless::any_layout(layout, &free, &mut will_do).is_some()
}

impl Dealer {
    fn spend(&mut self, work: usize) {
        self.budget.nodes += work as u64;
    }

    fn lay(&mut self, field: &Field) {
        self.layout.lay(field);
        self.spend(self.layout.cells.len());
    }

    /// Goes on until the goal is met, or this field is given up.
    fn anneal(&mut self) -> Result<(), Stopped> {
        let mut trial = self.layout.play();
        self.spend(trial.work);
        if !self.goal.consider(&self.layout, &trial) {
            return Ok(());
        }
        let (mut least, mut idle) = (usize::MAX, 0);
        while !self.goal.is_met() && idle < self.patience() {
            self.budget.check()?;
            self.goal.lower(100 * self.budget.nodes / MOST_WORK);
            let cost = self.cost(&trial);
            (least, idle) = if cost < least { (cost, 0) } else { (least, idle + 1) };
            self.spend(WORK_TO_CHOOSE_A_SWAP);
            let Some(flips) = self.choose_flips(&trial) else { continue };
            self.layout.flip_all(&flips);
            let next = self.layout.replay(&trial, &flips);
            self.spend(next.work);
            if !self.goal.consider(&self.layout, &next) {
                break;
            }
            let tolerance = TEMPERATURE * self.rng.u32(..).leading_zeros() as usize;
            if self.cost(&next) <= cost + tolerance {
                trial = next;
            } else {
                self.layout.flip_all(&flips);
            }
        }
        Ok(())
    }

    fn cost(&self, trial: &Trial) -> usize {
        self.goal.distance(trial, self.layout.safe()) + COST_OF_A_BURIED_MINE * self.layout.buried
    }

    fn patience(&self) -> usize {
        let least = if self.goal.wants_steps() { LEAST_PATIENCE_FOR_STEPS } else { 0 };
        least.max(PATIENCE * self.layout.cells.len())
    }

    /// As many mines as safe cells.
    fn choose_flips(&mut self, trial: &Trial) -> Option<Vec<Cell>> {
        if self.goal.lacks_a_pocket(trial) && self.rng.bool() {
            self.choose_pocket(&trial.clues)
        } else if trial.shortfall == 0 {
            self.choose_swap_when_cleared().map(Vec::from)
        } else {
            self.choose_swap(&trial.clues).map(Vec::from)
        }
    }

    /// The mines that its walls take, or leave over, are made up for anywhere.
    fn choose_pocket(&mut self, clues: &Clues) -> Option<Vec<Cell>> {
        let start = self.draw(|_, cell| clues.is(cell, State::Open))?;
        let mut flips = pocket::flips(&self.layout, start, &mut self.rng)?;
        let taken = flips.iter().filter(|&&cell| self.layout.is_mine[cell]).count();
        let laid = flips.len() - taken;
        for _ in 0..laid.abs_diff(taken) {
            let other = self.draw(|layout, cell| {
                layout.is_mine[cell] == (laid > taken)
                    && cell != layout.first
                    && !flips.contains(&cell)
            })?;
            flips.push(other);
        }
        self.spend(WORK_TO_CHOOSE_A_SWAP * flips.len());
        Some(flips)
    }

    /// For a field that is too easy. A mine moves a little, or narrows the first click's opening, or
    /// joins another, since mines that stand together hide more than lone ones.
    fn choose_swap_when_cleared(&mut self) -> Option<[Cell; 2]> {
        let mine = self.draw(|layout, cell| layout.is_mine[cell])?;
        let target = match self.rng.u32(..5) {
            0 | 1 => mine,
            2 => self.layout.first,
            _ => self.draw(|layout, cell| layout.is_mine[cell])?,
        };
        let [dx, dy] = [(); 2].map(|()| self.rng.i32(-2..=2) as isize);
        let Layout { covered, spared, is_mine, .. } = &self.layout;
        let safe = covered.grid.offset(target, dx, dy);
        (!covered.is(safe, State::Outside) && !spared.contains(&safe) && !is_mine[safe])
            .then_some([mine, safe])
    }

    /// A mine and a safe cell. One is at or next to the edge of what could be played. The other is
    /// mostly close by, and otherwise mostly in the part that is not played yet.
    fn choose_swap(&mut self, clues: &Clues) -> Option<[Cell; 2]> {
        let is_at_edge = |layout: &Layout, cell: Cell| {
            clues.is(cell, State::Unknown) && clues.of[cell].room < layout.covered.of[cell].room
        };
        let edge = self.draw(is_at_edge)?;
        let near = |dealer: &mut Dealer, reach: i32| {
            let [dx, dy] = [(); 2].map(|()| dealer.rng.i32(-reach..=reach) as isize);
            clues.grid.offset(edge, dx, dy)
        };
        let reach = i32::from(self.rng.u32(..4) == 0);
        let anywhere = self.rng.u32(..8) == 0;
        let one = near(self, reach);
        let other = match self.rng.u32(..4) > 0 {
            true => near(self, 2),
            false => self.draw(|layout, cell| {
                layout.is_mine[cell] != layout.is_mine[one]
                    && (anywhere || clues.is(cell, State::Unknown))
            })?,
        };
        let is_free = |cell| !clues.is(cell, State::Outside) && !self.layout.spared.contains(&cell);
        (is_free(one) && is_free(other) && self.layout.is_mine[one] != self.layout.is_mine[other])
            .then_some([one, other])
    }

    fn draw(&mut self, is_wanted: impl Fn(&Layout, Cell) -> bool) -> Option<Cell> {
        let (layout, rng, mut draws) = (&self.layout, &mut self.rng, 0usize);
        let found = (1..4 * layout.cells.len()).find_map(|_| {
            draws += 1;
            // Drawn as u32, because a usize is drawn differently on 32-bit wasm.
            let cell = layout.cells[rng.u32(..layout.cells.len() as u32) as usize];
            is_wanted(layout, cell).then_some(cell)
        });
        self.spend(draws.div_ceil(DRAWS_PER_WORK));
        found
    }
}
