//! Grades a field by trying cases, on the rules' own board. It shares nothing with the dealer.

use hanpan_protocol::mines::Logic;
use hanpan_rules::mines::{Board, Cover, Field, Mode, Status};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Debug, PartialEq)]
pub(super) struct Grade {
    pub logic: Logic,
    /// How often nothing lower showed a safe cell, though all that could be proven was taken each time.
    pub steps: usize,
}

/// A number's undecided cells, and how many mines they hold.
#[derive(Clone)]
struct Fact {
    cells: Vec<usize>,
    mines: usize,
}

/// Cells, each with whether it is a mine.
type Claims = BTreeSet<(usize, bool)>;

/// `None` if it needs a guess.
pub(super) fn grade(field: &Field, mode: Mode, first: usize) -> Option<Grade> {
    let mut player = Player { board: Board::dealt(field.clone(), mode), proven: BTreeMap::new() };
    player.board.open(first).ok()?;
    let mut steps = BTreeMap::from([(Logic::One, 0)]);
    while player.board.status() == Status::Playing {
        let logic = Logic::ALL.into_iter().find(|&logic| player.opens_something(logic))?;
        *steps.entry(logic).or_default() += 1;
    }
    let (logic, steps) = steps.pop_last()?;
    (player.board.status() == Status::Won).then_some(Grade { logic, steps })
}

struct Player {
    board: Board,
    proven: BTreeMap<usize, bool>,
}

impl Player {
    /// Proves all that a grade can from what is open, and only then opens the safe cells.
    fn opens_something(&mut self, logic: Logic) -> bool {
        loop {
            let found = self.prove(logic);
            if found.is_empty() {
                break;
            }
            self.proven.extend(found);
        }
        let mut has_opened = false;
        for (&cell, &is_mine) in &self.proven {
            has_opened |= !is_mine && self.board.open(cell).is_ok();
        }
        has_opened
    }

    fn prove(&self, logic: Logic) -> Claims {
        let (size, covers) = (self.board.spec().size(), self.board.covers());
        let is_unknown =
            |cell: &usize| covers[*cell] == Cover::Covered && !self.proven.contains_key(cell);
        let is_mine = |cell: &usize| self.proven.get(cell) == Some(&true);
        let unknown: Vec<usize> = (0..size.cells()).filter(is_unknown).collect();
        let is_wall = |&&cell: &&usize| {
            self.board.mode() == Mode::Cave
                && size.beside(cell).any(|near| covers[near] != Cover::Covered)
        };
        let walls: Claims = unknown.iter().filter(is_wall).map(|&cell| (cell, true)).collect();
        if !walls.is_empty() {
            return walls;
        }
        let fact = |cell: usize| {
            let Cover::Open(number) = covers[cell] else { return None };
            let cells: Vec<usize> = size.around(cell).filter(is_unknown).collect();
            let known = || size.around(cell).filter(is_mine).count();
            (!cells.is_empty()).then(|| Fact { cells, mines: usize::from(number) - known() })
        };
        let facts: Vec<Fact> = (0..size.cells()).filter_map(fact).collect();
        match logic {
            Logic::One => facts.iter().flat_map(by_itself).collect(),
            Logic::Two => by_pairs(&facts),
            Logic::Three => {
                let found = self.proven.keys().filter(|cell| is_mine(cell)).count();
                by_everything(
                    facts,
                    Fact { cells: unknown, mines: self.board.spec().mines() - found },
                )
            }
        }
    }
}

fn by_itself(fact: &Fact) -> Claims {
    let decides = fact.mines == 0 || fact.mines == fact.cells.len();
    fact.cells.iter().filter(|_| decides).map(|&cell| (cell, fact.mines > 0)).collect()
}

fn by_pairs(facts: &[Fact]) -> Claims {
    let mut found = Claims::new();
    for (place, one) in facts.iter().enumerate() {
        found.extend(by_itself(one));
        for other in facts[..place].iter().filter(|other| overlap(one, other)) {
            found.extend(certain(
                cases(&[one.clone(), other.clone()]).into_values().flatten().collect(),
            ));
        }
    }
    found
}

/// Numbers that are not linked through their cells affect each other only through the count.
fn by_everything(facts: Vec<Fact>, count: Fact) -> Claims {
    let mut inland = count.cells;
    inland.retain(|cell| !facts.iter().any(|fact| fact.cells.contains(cell)));
    let mut parts: Vec<_> = linked(facts).iter().map(|facts| cases(facts)).collect();
    let inland_claims = |mines: usize| {
        let claims = inland.iter().flat_map(|&cell| [(cell, true), (cell, false)]);
        claims
            .filter(|&(_, is_mine)| if is_mine { mines > 0 } else { mines < inland.len() })
            .collect()
    };
    parts.push((0..=inland.len().min(count.mines)).map(|it| (it, inland_claims(it))).collect());
    let mut possible = Claims::new();
    for (place, part) in parts.iter().enumerate() {
        let others = parts[..place].iter().chain(&parts[place + 1..]);
        let totals = others.fold(BTreeSet::from([0]), |totals, other| {
            totals.iter().flat_map(|total| other.keys().map(move |mines| total + mines)).collect()
        });
        for (mines, claims) in part {
            if count.mines.checked_sub(*mines).is_some_and(|rest| totals.contains(&rest)) {
                possible.extend(claims);
            }
        }
    }
    certain(possible)
}

fn overlap(one: &Fact, other: &Fact) -> bool {
    one.cells.iter().any(|cell| other.cells.contains(cell))
}

/// Each fact of a part overlaps one before it.
fn linked(mut facts: Vec<Fact>) -> Vec<Vec<Fact>> {
    let mut parts = Vec::new();
    while let Some(first) = facts.pop() {
        let (mut part, mut next) = (vec![first], 0);
        while let Some(fact) = part.get(next).cloned() {
            part.extend(facts.extract_if(.., |other| overlap(&fact, other)));
            next += 1;
        }
        parts.push(part);
    }
    parts
}

fn certain(possible: Claims) -> Claims {
    possible
        .iter()
        .copied()
        .filter(|&(cell, is_mine)| !possible.contains(&(cell, !is_mine)))
        .collect()
}

/// By the number of mines, what holds in some way to meet the facts with so many.
fn cases(facts: &[Fact]) -> BTreeMap<usize, Claims> {
    let mut cells = Vec::new();
    for cell in facts.iter().flat_map(|fact| &fact.cells) {
        if !cells.contains(cell) {
            cells.push(*cell);
        }
    }
    // Cases that leave each fact lacking the same, with as many mines, have the same future.
    let lacking: Vec<usize> = facts.iter().map(|fact| fact.mines).collect();
    let mut room: Vec<usize> = facts.iter().map(|fact| fact.cells.len()).collect();
    let mut so_far = BTreeMap::from([((lacking, 0), Claims::new())]);
    for cell in cells {
        let touched: Vec<usize> =
            (0..facts.len()).filter(|&it| facts[it].cells.contains(&cell)).collect();
        for &fact in &touched {
            room[fact] -= 1;
        }
        let mut next = BTreeMap::<_, Claims>::new();
        for ((lacking, mines), claims) in so_far {
            for mine in [0, 1] {
                if touched.iter().all(|&fact| (mine..=mine + room[fact]).contains(&lacking[fact])) {
                    let mut lacking = lacking.clone();
                    for &fact in &touched {
                        lacking[fact] -= mine;
                    }
                    let merged = next.entry((lacking, mines + mine)).or_default();
                    merged.extend(claims.iter().chain([&(cell, mine == 1)]));
                }
            }
        }
        so_far = next;
    }
    so_far.into_iter().map(|((_, mines), claims)| (mines, claims)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use hanpan_rules::Size;

    fn grade_of(rows: &str, mode: Mode) -> Option<(u8, usize)> {
        let size = Size::new(rows.find('/').unwrap(), rows.split('/').count());
        let cells = rows.replace('/', "");
        let field = Field::new(size, &|cell| cells.as_bytes()[cell] == b'*').unwrap();
        grade(&field, mode, 0).map(|grade| (grade.logic.number(), grade.steps))
    }

    #[test]
    fn it_tells_single_numbers_from_pairs_and_the_count_and_tosses_no_coin() {
        assert_eq!(grade_of("..../..../..*./....", Mode::Classic).map(|it| it.0), Some(1));
        assert_eq!(grade_of(".../.../*.*", Mode::Classic), Some((2, 1)));
        assert_eq!(grade_of("..*./..*.", Mode::Classic), Some((3, 1)));
        assert_eq!(grade_of("..*/...", Mode::Classic), None);
        assert_eq!(grade_of(".*./*..", Mode::Cave), Some((1, 1)));
        assert_eq!(grade_of(".*.*/**..", Mode::Cave), None);
    }
}
