//! Deductions that need every case to be tried, cut down to the fewest numbers.

use super::deductions::Knowledge;
use super::finding::Finding;
use hanpan_protocol::mines::Kind;

/// Steps of trying cases, for one proof and for all: together a few tenths of a second at the most.
const MOST_STEPS_A_PROOF: u32 = 30_000;
const MOST_STEPS: u32 = 1_500_000;
/// Setting a proof up costs about so many steps for each of its numbers.
const STEPS_A_CLUE: u32 = 6;
const MOST_CELLS_TO_TRIM: usize = 8;

/// Clues, by their place in the knowledge, that decide a cell.
#[derive(Clone)]
struct Proof {
    cell: usize,
    clues: Vec<usize>,
    counts: bool,
}

impl Proof {
    fn cost(&self) -> usize {
        self.clues.len() + usize::from(self.counts)
    }
}

struct Prover<'a> {
    knowledge: &'a Knowledge<'a>,
    /// For each cell of the board, the clues that it is in the room of.
    clues_of: Vec<Vec<usize>>,
    steps: u32,
    last_step: u32,
    /// For each clue in the proof that is being tried: the mines that it lacks, and its cells to go.
    open: Vec<Option<(i32, i32)>>,
}

/// `wanted` are cells that are certain, and that no simpler deduction decides.
pub(super) fn fewest(knowledge: &Knowledge, wanted: &[usize]) -> Finding {
    let (view, count) = (knowledge.view, knowledge.clues.len());
    let mut clues_of = vec![Vec::new(); view.symbols.len()];
    for (index, clue) in knowledge.clues.iter().enumerate() {
        for &cell in clue.room.iter() {
            clues_of[cell].push(index);
        }
    }
    let mut prover =
        Prover { knowledge, clues_of, steps: 0, last_step: 0, open: vec![None; count] };
    // Safe cells come first, and of those inland one speaks for all.
    let is_inland = |cell: usize| prover.clues_of[cell].is_empty();
    let inland = wanted.iter().copied().find(|&cell| is_inland(cell));
    let mut cells = wanted.to_vec();
    cells.retain(|&cell| !is_inland(cell) || Some(cell) == inland);
    cells.sort_by_key(|&cell| !view.is_safe(cell));
    let mut best = prover.trimmed(cells[0]);
    for &cell in cells.iter().take(MOST_CELLS_TO_TRIM).skip(1).chain(&inland) {
        best = Some(prover.trimmed(cell)).filter(|it| it.cost() < best.cost()).unwrap_or(best);
    }
    for cost in 2..best.cost() {
        if let Some(proof) = cells.iter().find_map(|&cell| prover.of_cost(cell, cost)) {
            best = proof;
            break;
        }
    }
    let is_safe = view.is_safe(best.cell);
    let kind = match (best.counts, is_safe) {
        (false, false) => Kind::CasesMine,
        (false, true) => Kind::CasesSafe,
        (true, false) => Kind::CountMine,
        (true, true) => Kind::CountSafe,
    };
    let numbers: Vec<usize> = best.clues.iter().map(|&clue| knowledge.clues[clue].cell).collect();
    let values = vec![if best.counts { knowledge.mines_left } else { numbers.len() as i32 }];
    Finding { values, ..Finding::new(kind, numbers) }.deciding(vec![best.cell], is_safe)
}

impl Prover<'_> {
    /// Adds the clues that share a cell with one, unless they are listed or `barred`.
    fn add_neighbours(&self, clue: usize, list: &mut Vec<usize>, barred: &[usize]) {
        for &cell in &self.knowledge.clues[clue].room {
            for other in &self.clues_of[cell] {
                if !list.contains(other) && !barred.contains(other) {
                    list.push(*other);
                }
            }
        }
    }

    /// A proof that no clue can be left out of, as far as the steps allow.
    fn trimmed(&mut self, cell: usize) -> Proof {
        let mut nearest = self.clues_of[cell].clone();
        let mut next = 0;
        while let Some(&clue) = nearest.get(next) {
            self.add_neighbours(clue, &mut nearest, &[]);
            next += 1;
        }
        let mut proof = Proof { cell, clues: Vec::new(), counts: false };
        let is_local = nearest.iter().any(|&clue| {
            proof.clues.push(clue);
            self.holds(&proof)
        });
        if !is_local {
            // All the clues and the count are what made the cell certain.
            proof.clues.extend((0..self.open.len()).filter(|clue| !nearest.contains(clue)));
            proof.counts = true;
        }
        for place in (0..proof.clues.len()).rev() {
            let clue = proof.clues.remove(place);
            if !self.holds(&proof) {
                proof.clues.insert(place, clue);
            }
        }
        proof
    }

    fn of_cost(&mut self, cell: usize, cost: usize) -> Option<Proof> {
        [false, true].into_iter().find_map(|counts| {
            let mut proof = Proof { cell, clues: Vec::new(), counts };
            // With the count, numbers anywhere can matter.
            let first =
                if counts { (0..self.open.len()).collect() } else { self.clues_of[cell].clone() };
            let is_hopeful = !counts || self.could_count(cost - 1);
            (is_hopeful && self.grow(&mut proof, cost, first, Vec::new())).then_some(proof)
        })
    }

    /// Whether so many numbers could touch nearly all the mines left, or nearly all the safe cells.
    fn could_count(&self, numbers: usize) -> bool {
        let mines = self.knowledge.mines_left as usize;
        mines.min(self.knowledge.unknown.len() - mines) <= 8 * numbers + 1
    }

    /// Tries each set of a cost that grows out of a proof through `choices`, once.
    fn grow(
        &mut self,
        proof: &mut Proof,
        cost: usize,
        mut choices: Vec<usize>,
        mut barred: Vec<usize>,
    ) -> bool {
        if proof.cost() == cost {
            return self.holds(proof);
        }
        while let Some(clue) = choices.pop().filter(|_| self.steps < MOST_STEPS) {
            self.steps += STEPS_A_CLUE;
            barred.push(clue);
            proof.clues.push(clue);
            let mut further = choices.clone();
            self.add_neighbours(clue, &mut further, &barred);
            if self.grow(proof, cost, further, barred.clone()) {
                return true;
            }
            proof.clues.pop();
        }
        false
    }

    /// Whether every case fails in which the cell is other than it is. False if that takes too long.
    fn holds(&mut self, proof: &Proof) -> bool {
        if self.steps >= MOST_STEPS {
            return false;
        }
        let mut cells = vec![proof.cell];
        for &index in &proof.clues {
            let clue = &self.knowledge.clues[index];
            self.open[index] = Some((clue.need, clue.room.len() as i32));
            for cell in &clue.room {
                if !cells.contains(cell) {
                    cells.push(*cell);
                }
            }
            self.steps += STEPS_A_CLUE;
        }
        let (left, others) =
            (self.knowledge.mines_left, (self.knowledge.unknown.len() - cells.len()) as i32);
        let mines = if proof.counts { (left - others, left) } else { (0, i32::MAX) };
        self.last_step = self.steps + MOST_STEPS_A_PROOF;
        let fits = self.fits(&cells, self.knowledge.view.is_safe(proof.cell).into(), mines);
        for &index in proof.clues.iter() {
            self.open[index] = None;
        }
        !fits
    }

    /// Whether the cells can be filled, the first with so many mines, and all with a number in a range.
    fn fits(&mut self, cells: &[usize], mine: i32, (least, most): (i32, i32)) -> bool {
        self.steps += 1;
        let (least, most, rest) = (least - mine, most - mine, &cells[1..]);
        let mut fits = self.settle(cells[0], mine, 1) && most >= 0 && least <= rest.len() as i32;
        if fits && !rest.is_empty() && self.steps < self.last_step {
            fits = self.fits(rest, 0, (least, most)) || self.fits(rest, 1, (least, most));
        }
        self.settle(cells[0], -mine, -1);
        fits
    }

    /// Takes mines and cells off a cell's clues, and says whether all can still be met.
    fn settle(&mut self, cell: usize, mines: i32, cells: i32) -> bool {
        let mut can_be_met = true;
        for &clue in &self.clues_of[cell] {
            if let Some((lacking, to_go)) = &mut self.open[clue] {
                (*lacking, *to_go) = (*lacking - mines, *to_go - cells);
                can_be_met &= 0 <= *lacking && lacking <= to_go;
            }
        }
        can_be_met
    }
}
