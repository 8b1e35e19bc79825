//! The best cell to open when none is safe.

use super::clues::{Clues, State};
use super::count::Count;
use super::endgame;
use super::grid::Cell;
use super::odds::{self, Odds};

/// A cell is not looked at if it is less safe than this share of the safest.
const LEAST_SAFETY: f64 = 0.85;
const MOST_CANDIDATES: usize = 30;
/// Of the cells that touch no number, which are all equally safe.
const MOST_INLAND: usize = 10;
/// What it adds to a guess's worth if it surely leads to a safe cell.
const WORTH_OF_PROGRESS: f64 = 0.05;
/// The second safest cell after a guess counts for this much beside the safest.
const WEIGHT_OF_SECOND: f64 = 0.2;
/// Looking ahead counts the layouts a hundred times over, which a long frontier does not allow.
const LONGEST_FRONTIER: usize = 160;

/// There must be an unknown cell that may be safe.
pub(super) fn best(clues: &Clues, odds: &Odds) -> Cell {
    let mut open_to_doubt = clues.all(State::Unknown);
    open_to_doubt.retain(|&cell| odds.of[cell] < 1.0);
    let candidates = candidates(clues, odds, &open_to_doubt);
    let frontier = open_to_doubt.iter().filter(|&&cell| !is_inland(clues, cell)).count();
    let Some(layouts) = odds.layouts.filter(|_| frontier <= LONGEST_FRONTIER) else {
        return candidates[0];
    };
    let settled = coin_toss(clues, odds, &open_to_doubt).or_else(|| endgame::best(clues, layouts));
    settled.unwrap_or_else(|| {
        let mut best = (0.0, candidates[0]);
        for cell in candidates {
            let worth = worth(clues, cell, 1.0 - odds.of[cell], layouts, best.0);
            best = if worth > best.0 { (worth, cell) } else { best };
        }
        best.1
    })
}

fn is_inland(clues: &Clues, cell: Cell) -> bool {
    clues.count_around(cell, State::Open) == 0
}

/// The safest first. Inland, those come first that have few cells around them of which nothing is known.
fn candidates(clues: &Clues, odds: &Odds, cells: &[Cell]) -> Vec<Cell> {
    let obscurity = |cell: Cell| {
        let is_obscure = |&&near: &&Cell| clues.is(near, State::Unknown) && is_inland(clues, near);
        clues.grid.around(cell).iter().filter(is_obscure).count()
    };
    let mut ranked: Vec<_> =
        cells.iter().map(|&cell| (odds.of[cell], obscurity(cell), cell)).collect();
    ranked.sort_by(|one, other| one.partial_cmp(other).expect("odds are numbers"));
    let (mut candidates, mut inland) = (Vec::new(), 0);
    for &(risk, _, cell) in &ranked {
        if candidates.len() == MOST_CANDIDATES || 1.0 - risk < LEAST_SAFETY * (1.0 - ranked[0].0) {
            break;
        }
        inland += usize::from(is_inland(clues, cell));
        if inland <= MOST_INLAND || !is_inland(clues, cell) {
            candidates.push(cell);
        }
    }
    candidates
}

/// One of two cells that hold at most one mine, and that no other cell can ever tell apart.
/// That risk must be run some time, and running it now may show something.
fn coin_toss(clues: &Clues, odds: &Odds, cells: &[Cell]) -> Option<Cell> {
    let is_blind = |cell: Cell| clues.is(cell, State::Outside) || odds.of[cell] == 1.0;
    let is_toss = |one: Cell, other: Cell| {
        let (ones, others) = (clues.grid.around(one), clues.grid.around(other));
        let is_shared = |cell| ones.contains(cell) && others.contains(cell);
        let mut around = ones.iter().chain(&others);
        cells.contains(&other)
            && around.clone().any(|cell| clues.is(*cell, State::Open) && clues.of[*cell].need == 1)
            && around.all(|cell| is_shared(cell) || [one, other].contains(cell) || is_blind(*cell))
    };
    let mut frontier = cells.iter().copied().filter(|&cell| !is_inland(clues, cell));
    frontier.find(|&one| clues.grid.beside(one)[2..].iter().any(|&other| is_toss(one, other)))
}

/// The chance to survive both this guess and the next, or 0 once that cannot beat `to_beat`.
fn worth(clues: &Clues, cell: Cell, safety: f64, layouts: Count, to_beat: f64) -> f64 {
    let (mut survival, mut progress, mut unseen, mut outcomes) = (0.0, 0.0, safety, 0);
    for mines in 0..=clues.of[cell].room {
        if (survival + unseen) * (1.0 + WORTH_OF_PROGRESS * (progress + unseen)) <= to_beat {
            return 0.0;
        }
        let mut next = clues.clone();
        next.open(cell, mines - clues.of[cell].need);
        let Ok(Odds { of, layouts: Some(fitting) }) = odds::exact(&mut next) else { continue };
        let chance = fitting.over(layouts);
        let [mut least, mut second] = [1.0f64; 2];
        for (clue, &risk) in next.of.iter().zip(&of) {
            if matches!(clue.state, State::Unknown | State::Safe) && risk < second {
                [least, second] = if risk < least { [risk, least] } else { [least, risk] };
            }
        }
        if least == 0.0 || least == 1.0 {
            progress += chance;
            survival += chance;
        } else {
            survival += chance * (1.0 - least - WEIGHT_OF_SECOND * (second - least));
        }
        (unseen, outcomes) = (unseen - chance, outcomes + 1);
    }
    // A cell that can show only one number tells nothing.
    if outcomes > 1 { survival * (1.0 + WORTH_OF_PROGRESS * progress) } else { 0.0 }
}
