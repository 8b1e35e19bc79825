//! Mines that can be moved, and how far they can be played without a guess.

use super::fruitless::Fruitless;
use super::reasoner::Reasoner;
use crate::mines::clues::{Clues, State};
use crate::mines::grid::Cell;
use hanpan_protocol::mines::Logic;
use hanpan_rules::mines::{Field, Mode, Spec};
use std::ops::RangeInclusive;
use std::rc::Rc;

/// A stage is kept whenever so many more cells are open.
const CELLS_PER_STAGE: usize = 16;
/// The third grade moves mines all over the board, so its stages are seldom used.
const CELLS_PER_STAGE_OF_LOGIC_3: usize = 48;
/// Copying what is known takes this much work, and this part of the board's cells.
const WORK_TO_COPY: usize = 14;
const CELLS_COPIED_PER_WORK: usize = 250;

pub(super) struct Layout {
    mode: Mode,
    logic: Option<Logic>,
    pub covered: Clues,
    pub cells: Vec<Cell>,
    pub first: Cell,
    /// Cells that never get a mine.
    pub spared: Vec<Cell>,
    pub is_mine: Vec<bool>,
    numbers: Vec<i8>,
    /// How many mines have no safe neighbour.
    pub buried: usize,
    fruitless: Fruitless,
}

/// How far a layout can be played.
pub(super) struct Trial {
    pub clues: Clues,
    /// 0 if the layout is cleared.
    pub shortfall: usize,
    /// How often it needed the step of its grade.
    pub steps: usize,
    /// At the third grade, how often it needed a pair.
    pub pairs: usize,
    /// What it took to find that out.
    pub work: usize,
    /// The earliest first.
    stages: Vec<Rc<Stage>>,
}

/// A moment of a trial, from which another can go on.
#[derive(Clone)]
struct Stage {
    clues: Clues,
    opened: usize,
    reasoner: Reasoner,
}

/// How many of a cave's safe cells the first click may open.
pub(super) fn fair_floods(safe: usize) -> RangeInclusive<usize> {
    safe.div_ceil(10)..=2 * safe / 3
}

impl Layout {
    /// It has no mines yet, and is played only once it has all of them.
    pub(super) fn empty(spec: Spec, mode: Mode, first: usize, logic: Option<Logic>) -> Layout {
        let covered = Clues::new(spec);
        let (grid, size) = (covered.grid, spec.size());
        let mut spared = vec![grid.cell(first)];
        if mode == Mode::Classic && spec.mines() + size.around(first).count() < size.cells() {
            spared.extend(size.around(first).map(|near| grid.cell(near)));
        }
        Layout {
            mode,
            logic,
            covered,
            cells: grid.cells(),
            first: grid.cell(first),
            spared,
            is_mine: vec![false; grid.length()],
            numbers: vec![0; grid.length()],
            buried: 0,
            fruitless: Fruitless::new(),
        }
    }

    /// The cells that may get a mine.
    pub(super) fn free_cells(&self) -> Vec<Cell> {
        self.cells.iter().copied().filter(|cell| !self.spared.contains(cell)).collect()
    }

    pub(super) fn field(&self) -> Option<Field> {
        Field::new(self.covered.grid.size, &|index| self.is_mine[self.cells[index]]).ok()
    }

    pub(super) fn lay(&mut self, field: &Field) {
        for index in 0..self.cells.len() {
            if self.is_mine[self.cells[index]] != field.is_mine(index) {
                self.flip(self.cells[index]);
            }
        }
    }

    pub(super) fn flip(&mut self, cell: Cell) {
        self.buried -= self.buried_at(cell);
        self.is_mine[cell] ^= true;
        let change = if self.is_mine[cell] { 1 } else { -1 };
        for near in self.covered.grid.around(cell) {
            self.numbers[near] += change;
        }
        self.buried += self.buried_at(cell);
    }

    pub(super) fn flip_all(&mut self, cells: &[Cell]) {
        for &cell in cells {
            self.flip(cell);
        }
    }

    /// Of a cell and its neighbours.
    fn buried_at(&self, cell: Cell) -> usize {
        let is_buried =
            |&cell: &Cell| self.is_mine[cell] & (self.numbers[cell] == self.covered.of[cell].room);
        self.covered.grid.around(cell).into_iter().chain([cell]).filter(is_buried).count()
    }

    /// Plays it from the first click.
    pub(super) fn play(&self) -> Trial {
        self.play_as(Reasoner::new(self.logic))
    }

    /// The steps of a trial that not even the best player can take as one.
    pub(super) fn separate_steps(&self, trial: &Trial) -> usize {
        match self.logic {
            Some(Logic::Three) if trial.steps > 1 => {
                self.play_as(Reasoner::strict(self.logic)).steps
            }
            _ => trial.steps,
        }
    }

    fn play_as(&self, reasoner: Reasoner) -> Trial {
        let mut clues = self.covered.clone();
        clues.settle(self.first, false);
        let opened = self.open_safe_cells(&mut clues);
        let work = self.work_to_copy() + self.cells.len() - clues.unknown;
        let fair = fair_floods(self.safe());
        if self.mode == Mode::Cave && !fair.contains(&opened) {
            let misfit = fair.start().saturating_sub(opened) + opened.saturating_sub(*fair.end());
            let shortfall = self.safe() + misfit;
            return Trial { clues, shortfall, steps: 0, pairs: 0, work, stages: Vec::new() };
        }
        self.play_on(Stage { clues, opened, reasoner }, Vec::new(), work)
    }

    /// As `play`, but skips the part of an earlier trial that flips since then cannot have changed.
    pub(super) fn replay(&self, earlier: &Trial, flips: &[Cell]) -> Trial {
        let is_unseen = |clues: &Clues, cell| {
            clues.is(cell, State::Unknown) && clues.count_around(cell, State::Open) == 0
        };
        let holds = |stage: &Rc<Stage>| flips.iter().all(|&cell| is_unseen(&stage.clues, cell));
        let stages = &earlier.stages[..earlier.stages.partition_point(holds)];
        match stages.last() {
            Some(stage) => self.play_on(Stage::clone(stage), stages.to_vec(), self.work_to_copy()),
            None => self.play(),
        }
    }

    fn play_on(&self, start: Stage, mut stages: Vec<Rc<Stage>>, mut work: usize) -> Trial {
        let Stage { mut clues, mut opened, mut reasoner } = start;
        let unknown = clues.unknown;
        let cells_per_stage = match self.logic {
            Some(Logic::Three) => CELLS_PER_STAGE_OF_LOGIC_3,
            _ => CELLS_PER_STAGE,
        };
        while clues.follow_numbers().is_ok()
            && (!clues.safe.is_empty() || reasoner.go_on(&mut clues, &self.fruitless, &mut work))
        {
            if opened >= stages.last().map_or(0, |stage| stage.opened) + cells_per_stage {
                stages.push(Rc::new(Stage { clues: clues.clone(), opened, reasoner }));
                work += self.work_to_copy();
            }
            opened += self.open_safe_cells(&mut clues);
        }
        work += unknown - clues.unknown;
        Trial {
            clues,
            shortfall: self.safe() - opened,
            steps: reasoner.steps,
            pairs: reasoner.pairs,
            work,
            stages,
        }
    }

    /// Returns how many, with a cave's flood.
    fn open_safe_cells(&self, clues: &mut Clues) -> usize {
        // The flood goes first, since settling is quicker while no number around is open.
        let mut flooded = 0;
        while self.mode == Mode::Cave && flooded < clues.safe.len() {
            for near in clues.grid.beside(clues.safe[flooded]) {
                clues.settle(near, self.is_mine[near]);
            }
            flooded += 1;
        }
        let opened = clues.safe.len();
        while let Some(cell) = clues.safe.pop() {
            clues.open(cell, self.numbers[cell]);
        }
        opened
    }

    pub(super) fn safe(&self) -> usize {
        self.cells.len() - self.covered.mines_left as usize
    }

    fn work_to_copy(&self) -> usize {
        WORK_TO_COPY + self.cells.len() / CELLS_COPIED_PER_WORK
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use hanpan_rules::Size;

    #[test]
    fn a_replay_after_any_swap_gets_as_far_as_playing_afresh() {
        let mut shortened = 0;
        let grades = [None, Some(Logic::Two), Some(Logic::Three)];
        for (seed, logic) in (0..60).flat_map(|seed| grades.map(|logic| (seed, logic))) {
            let (mut rng, mode) = (fastrand::Rng::with_seed(seed), Mode::BOTH[seed as usize % 2]);
            let spec = Spec::new(Size::new(16, 12), [36, 72][seed as usize % 2]).unwrap();
            let mut layout = Layout::empty(spec, mode, 100, logic);
            layout.lay(&Field::random(spec, mode, 100, seed));
            let mut trial = layout.play();
            for _ in 0..100 {
                let swap @ [one, other] =
                    [(); 2].map(|()| rng.choice(&layout.cells).copied().unwrap());
                if layout.is_mine[one] == layout.is_mine[other] || swap.contains(&layout.first) {
                    continue;
                }
                layout.flip_all(&swap);
                trial = layout.replay(&trial, &swap);
                let afresh = layout.play();
                assert_eq!((trial.shortfall, trial.steps), (afresh.shortfall, afresh.steps));
                assert_eq!(trial.clues.all(State::Unknown), afresh.clues.all(State::Unknown));
                shortened += usize::from(trial.work < afresh.work);
            }
        }
        assert!(shortened > 600, "{shortened}");
    }
}
