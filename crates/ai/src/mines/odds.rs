//! Each cell's chance of a mine, when all layouts that fit are equally likely.

use super::clues::{Clues, State};
use super::count::Count;
use super::frontier::{Failure, Graph};

/// About 16 MB.
const MOST_COUNTS: usize = 500_000;
/// The most that fifteen digits tell from 1.
const ALL_BUT_CERTAIN: f64 = 1.0 - 1e-14;
const ROUNDS_OF_ESTIMATING: usize = 200;
/// An estimate stays this far from 0 and 1, which would claim a proof.
const DOUBT: f64 = 0.001;

pub(super) struct Odds {
    /// By cell. Exactly 0 or 1 is certain.
    pub of: Vec<f64>,
    /// How many layouts fit, or `None` if the odds are estimates.
    pub layouts: Option<Count>,
}

/// Falls back on estimates where counting would take too long.
pub(super) fn odds(clues: &mut Clues) -> Result<Odds, Failure> {
    match exact(clues) {
        Err(Failure::TooTangled) => {
            while clues.follow_a_pair() {
                clues.follow_numbers().map_err(Failure::Number)?;
            }
            match exact(clues) {
                Err(Failure::TooTangled) => Ok(estimate(clues)),
                odds => odds,
            }
        }
        odds => odds,
    }
}

fn known(clues: &Clues) -> Vec<f64> {
    clues.of.iter().map(|clue| f64::from(clue.state == State::Mine)).collect()
}

/// A node's counts are by the mines so far, from `least` to `most`, at `start` in a list of all.
#[derive(Clone, Copy)]
struct Span {
    start: u32,
    least: u16,
    most: u16,
}

impl Span {
    fn len(self) -> usize {
        usize::from((self.most + 1).saturating_sub(self.least))
    }
}

struct EdgeCounts {
    /// Where its counts start at either end.
    from: usize,
    to: usize,
    /// How many they are.
    counts: usize,
    /// To put its mines on its group's cells.
    ways: f64,
    cells: usize,
}

pub(super) fn exact(clues: &mut Clues) -> Result<Odds, Failure> {
    clues.follow_numbers().map_err(Failure::Number)?;
    if !(0..=clues.unknown as isize).contains(&clues.mines_left) {
        return Err(Failure::Total);
    }
    let graph = Graph::new(clues)?;
    let (spans, length) = spans(&graph)?;
    let ends = |edge: &super::frontier::Edge| {
        let (from, to) = (spans[edge.from as usize], spans[edge.to as usize]);
        let onward = to.start as usize + usize::from(from.least + edge.mines - to.least);
        let cells = graph.groups[usize::from(edge.group)].cells.len();
        let ways = (0..usize::from(edge.mines)).fold(1, |ways, n| ways * (cells - n) / (n + 1));
        EdgeCounts {
            from: from.start as usize,
            to: onward,
            counts: from.len(),
            ways: ways as f64,
            cells,
        }
    };

    // The ways to reach each node, and the ways to finish from it.
    let (mut before, mut after) = (vec![Count::default(); length], vec![Count::default(); length]);
    before[0] = Count::ONE;
    for edge in &graph.edges {
        let EdgeCounts { from, to, counts, ways, .. } = ends(edge);
        for index in 0..counts {
            let reached = before[from + index].scaled(ways);
            before[to + index].add(reached);
        }
    }
    let mut inland = Shares::default();
    let (last, cells) = (spans[graph.nodes - 1], graph.inland.len());
    let choices = binomials(cells, clues.mines_left as usize);
    for (index, used) in (last.start as usize..).zip(last.least..last.most + 1) {
        let mines =
            (clues.mines_left as usize).checked_sub(used.into()).filter(|&left| left <= cells);
        if let Some(mines) = mines {
            after[index] = choices[mines.min(cells - mines)];
            inland.add(before[index].times(after[index]), mines, cells);
        }
    }
    let mut shares = vec![Shares::default(); graph.groups.len()];
    for edge in graph.edges.iter().rev() {
        let EdgeCounts { from, to, counts, ways, cells } = ends(edge);
        let mut through = Count::default();
        for index in 0..counts {
            let finishing = after[to + index].scaled(ways);
            after[from + index].add(finishing);
            through.add(before[from + index].times(finishing));
        }
        shares[usize::from(edge.group)].add(through, edge.mines.into(), cells);
    }
    if after[0].is_zero() {
        return Err(Failure::Total);
    }
    let mut of = known(clues);
    inland.write(&graph.inland, &mut of);
    for (group, shares) in graph.groups.iter().zip(shares) {
        shares.write(&group.cells, &mut of);
    }
    Ok(Odds { of, layouts: Some(after[0]) })
}

fn spans(graph: &Graph) -> Result<(Vec<Span>, usize), Failure> {
    let mut spans = vec![Span { start: 0, least: u16::MAX, most: 0 }; graph.nodes];
    spans[0].least = 0;
    for edge in &graph.edges {
        let (from, to) = (spans[edge.from as usize], &mut spans[edge.to as usize]);
        to.least = to.least.min(from.least + edge.mines);
        to.most = to.most.max(from.most + edge.mines);
    }
    let mut length = 0;
    for span in &mut spans {
        span.start = length as u32;
        length += span.len();
    }
    if length > MOST_COUNTS { Err(Failure::TooTangled) } else { Ok((spans, length)) }
}

/// The ways to choose 0, 1, 2… of so many cells, up to `most` or half of them.
fn binomials(cells: usize, most: usize) -> Vec<Count> {
    let mut row = vec![Count::ONE];
    for chosen in 0..most.min(cells / 2) {
        row.push(row[chosen].scaled((cells - chosen) as f64 / (chosen + 1) as f64));
    }
    row
}

/// The mines and the safe cells among some cells, summed over all layouts. Keeping both is what
/// makes a certainty exactly 0 or 1.
#[derive(Clone, Copy, Default)]
struct Shares {
    mines: Count,
    safe: Count,
}

impl Shares {
    fn add(&mut self, layouts: Count, mines: usize, cells: usize) {
        self.mines.add(layouts.scaled(mines as f64));
        self.safe.add(layouts.scaled((cells - mines) as f64));
    }

    fn write(self, cells: &[usize], odds: &mut [f64]) {
        let mut all = self.mines;
        all.add(self.safe);
        let most = if self.safe.is_zero() { 1.0 } else { ALL_BUT_CERTAIN };
        let chance = self.mines.over(all).min(most);
        for &cell in cells.iter() {
            odds[cell] = chance;
        }
    }
}

/// Scales the odds around each number in turn, and then all of them, until the sums fit.
fn estimate(clues: &Clues) -> Odds {
    let (mut of, unknown) = (known(clues), clues.all(State::Unknown));
    for &cell in unknown.iter() {
        of[cell] = 0.5;
    }
    let mut fit = |cells: &[usize], mines: f64| {
        let cells = cells.iter().filter(|&&cell| clues.is(cell, State::Unknown));
        let (count, sum) =
            cells.clone().fold((0.0, 0.0), |(n, sum), &cell| (n + 1.0, sum + of[cell]));
        for &cell in cells {
            let mine = of[cell] * mines / sum;
            let safe = (1.0 - of[cell]) * (count - mines) / (count - sum);
            of[cell] = DOUBT.max(mine / (mine + safe)).min(1.0 - DOUBT);
        }
    };
    let numbers = clues.all(State::Open);
    for _ in 0..ROUNDS_OF_ESTIMATING {
        fit(&unknown, clues.mines_left as f64);
        for &cell in numbers.iter() {
            fit(&clues.grid.around(cell), clues.of[cell].need.into());
        }
    }
    Odds { of, layouts: None }
}
