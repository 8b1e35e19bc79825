//! The steps of the third grade, kept to what a person can follow: a few numbers that overlap one
//! of them, or a few numbers with the count of mines near the end.

use super::fruitless::Fruitless;
use crate::mines::clues::{Clues, State};
use crate::mines::grid::Cell;

/// The numbers in one step, of which the count may be one.
const MOST_FACTS: usize = 4;
/// The count is of use once no more mines than this are left, or no more safe cells.
const FEW_LEFT: i32 = 5;
/// Trying a set of facts takes about as long as playing so many cells.
const WORK_A_SET: usize = 4;
const WORK_A_NUMBER: usize = 3;
const CELLS_SEARCHED_PER_WORK: usize = 64;

/// So many mines are among some cells, which are a bit each.
#[derive(Clone, Copy, Default, PartialEq)]
struct Fact {
    cells: u64,
    mines: i32,
}

/// Where they are fewer, one is repeated.
type Facts = [Fact; MOST_FACTS];

/// Cells as in a `Fact`.
#[derive(Clone, Copy, Default)]
struct Decided {
    safe: u64,
    mines: u64,
}

/// Settles what such steps decide, and says whether there was any.
pub(super) fn follow(clues: &mut Clues, fruitless: &Fruitless, work: &mut usize) -> bool {
    let (unknown, grid) = (clues.unknown, clues.grid);
    let is_unfinished = |&cell: &Cell| clues.is(cell, State::Open) & (clues.of[cell].room > 0);
    let cells = (0..clues.of.len()).filter(is_unfinished);
    let numbers: Vec<Number> = cells.map(|cell| Number::at(cell, clues)).collect();
    *work += clues.of.len() / CELLS_SEARCHED_PER_WORK + WORK_A_NUMBER * numbers.len();
    let mut others = Vec::with_capacity(numbers.len());
    let mut nearby = &numbers[..];
    for number in &numbers {
        nearby = &nearby[nearby.partition_point(|it| it.y + 2 < number.y)..];
        let own = number.seen_from(number);
        let near = nearby.iter().take_while(|it| it.y <= number.y + 2);
        let near = near.filter(|it| it.x.abs_diff(number.x) <= 2).map(|it| it.seen_from(number));
        list_distinct(near.filter(|&it| it != own && it.cells & own.cells != 0), &mut others);
        // With one other it is a pair, which has been tried.
        if others.len() > 1 {
            let cell_of =
                |bit| grid.offset(number.cell, bit as isize % 8 - 3, bit as isize / 8 - 3);
            settle(clues, decide(own, &others, fruitless, work), cell_of);
        }
    }
    follow_the_count(clues, &numbers, fruitless, work);
    clues.unknown < unknown
}

/// An open cell with unknown ones around it.
struct Number {
    cell: Cell,
    x: isize,
    y: isize,
    /// Three rows of bits, eight apart.
    around: Fact,
}

impl Number {
    fn at(cell: Cell, clues: &Clues) -> Number {
        let (x, y) = clues.grid.xy(cell);
        let around = Fact { cells: clues.unknown_around(cell), mines: clues.of[cell].need.into() };
        Number { cell, x: x as isize, y: y as isize, around }
    }

    /// Its fact, in the seven rows of eight bits that have a nearby number in their middle.
    fn seen_from(&self, middle: &Number) -> Fact {
        let shift = 8 * (2 + self.y - middle.y) + 2 + self.x - middle.x;
        Fact { cells: self.around.cells << shift, ..self.around }
    }
}

/// The cells are all that are unknown, in their order.
fn follow_the_count(
    clues: &mut Clues,
    numbers: &[Number],
    fruitless: &Fruitless,
    work: &mut usize,
) {
    let (left, mines) = (clues.unknown as i32, clues.mines_left as i32);
    if clues.follow_the_count() || !(1..=64).contains(&left) || mines.min(left - mines) > FEW_LEFT {
        return;
    }
    let unknown = clues.all(State::Unknown);
    let fact_of = |&Number { cell: number, .. }: &Number| {
        let around = clues.grid.around(number);
        let bits = around.iter().filter_map(|near| unknown.binary_search(near).ok());
        Fact { cells: bits.fold(0, |all, bit| all | 1 << bit), mines: clues.of[number].need.into() }
    };
    let mut others = Vec::new();
    list_distinct(numbers.iter().map(fact_of).filter(|fact| fact.cells != 0), &mut others);
    let count = Fact { cells: u64::MAX >> (64 - left), mines };
    let decided = decide(count, &others, fruitless, work);
    settle(clues, decided, |bit| unknown[bit]);
}

fn list_distinct(facts: impl Iterator<Item = Fact>, list: &mut Vec<Fact>) {
    list.clear();
    for fact in facts {
        if !list.contains(&fact) {
            list.push(fact);
        }
    }
}

fn settle(clues: &mut Clues, Decided { safe, mines }: Decided, cell_of: impl Fn(usize) -> Cell) {
    let mut left = safe | mines;
    while left != 0 {
        let bit = left.trailing_zeros() as usize;
        left &= left - 1;
        clues.settle(cell_of(bit), mines >> bit & 1 != 0);
    }
}

/// All that a fact decides together with a few of the others.
fn decide(fact: Fact, others: &[Fact], fruitless: &Fruitless, work: &mut usize) -> Decided {
    let words = others.iter().chain([&fact]).flat_map(|it| [it.cells, it.mines as u64]);
    let digest = Fruitless::digest(words);
    if fruitless.has(digest) {
        return Decided::default();
    }
    let decided = decide_with_few([fact; MOST_FACTS], 1, others, work);
    if decided.safe | decided.mines == 0 {
        fruitless.add(digest);
    }
    decided
}

/// All that the first `chosen` facts decide together with a few of the others.
fn decide_with_few(mut facts: Facts, chosen: usize, others: &[Fact], work: &mut usize) -> Decided {
    // A set decides all that a part of it does, so only the largest are tried.
    let wanted = (MOST_FACTS - chosen).min(others.len());
    if wanted == 0 {
        *work += WORK_A_SET;
        let cells = facts.iter().fold(0, |all, fact| all | fact.cells);
        let mut decided = Decided { safe: cells, mines: cells };
        try_cases(facts, cells, Decided::default(), &mut decided);
        return decided;
    }
    let mut all = Decided::default();
    for place in 0..=others.len() - wanted {
        facts[chosen] = others[place];
        let found = decide_with_few(facts, chosen + 1, &others[place + 1..], work);
        all = Decided { safe: all.safe | found.safe, mines: all.mines | found.mines };
    }
    all
}

/// Tries each number of mines for a group of cells that are in the same facts, and so on for the
/// `rest`. `decided` keeps what all cases agree on.
fn try_cases(facts: Facts, rest: u64, case: Decided, decided: &mut Decided) {
    if rest == 0 {
        *decided = Decided { safe: decided.safe & case.safe, mines: decided.mines & case.mines };
        return;
    }
    let first = rest & rest.wrapping_neg();
    let has_it = |fact: &Fact| fact.cells & first != 0;
    let group = facts
        .iter()
        .fold(rest, |group, fact| group & if has_it(fact) { fact.cells } else { !fact.cells });
    let (size, rest) = (group.count_ones() as i32, rest & !group);
    let (mut least, mut most) = (0, size);
    for fact in facts.iter().filter(|fact| has_it(fact)) {
        least = least.max(fact.mines - (fact.cells & rest).count_ones() as i32);
        most = most.min(fact.mines);
    }
    for mines in least..most + 1 {
        let left =
            facts.map(|fact| Fact { mines: fact.mines - i32::from(has_it(&fact)) * mines, ..fact });
        let case = Decided {
            safe: case.safe | if mines == 0 { group } else { 0 },
            mines: case.mines | if mines == size { group } else { 0 },
        };
        // A case is of no interest if it can only agree with those before.
        if decided.safe & !case.safe | decided.mines & !case.mines != 0 {
            try_cases(left, rest, case, decided);
        }
    }
}
