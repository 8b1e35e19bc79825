//! Confirms the answers of a minesweeper problem by counting layouts, and tries it as a player would.

use super::{Premises, covered};
use crate::honesty::are_same;
use anyhow::{Result, ensure};
use hanpan_protocol::Xy;
use hanpan_protocol::mines::{Action, Theme};
use hanpan_rules::mines::{Board, Cover};

/// In per cent, with room for rounding.
const AS_SAFE: f64 = 3.001;

fn unflagged(board: &Board) -> Vec<usize> {
    covered(board).into_iter().filter(|&cell| board.covers()[cell] == Cover::Covered).collect()
}

/// They must be all that is proven, and with no safe cell, the best guesses.
pub(crate) fn confirm(board: &Board, theme: Theme, answers: &[Action]) -> Result<()> {
    let all = Premises::all(board);
    let risks: Vec<(Xy, f64)> = unflagged(board)
        .into_iter()
        .map(|it| (Xy::of(board.spec().size(), it), all.percent(it)))
        .collect();
    let least = risks.iter().map(|(_, risk)| *risk).fold(100.0, f64::min);
    ensure!((least > 0.0) == (theme == Theme::Guess), "the least risk is {least}%");
    let right = |&(cell, risk): &(Xy, f64)| match risk {
        100.0 => Some(Action::Flag(cell)),
        _ => (risk == 0.0 || least > 0.0 && risk <= least + AS_SAFE).then_some(Action::Open(cell)),
    };
    let right: Vec<Action> = risks.iter().filter_map(right).collect();
    ensure!(are_same(&right, answers), "the right moves are {right:?}");
    let is_mine = |at: &Xy| {
        at.index(board.spec().size())
            .zip(board.field())
            .is_some_and(|(cell, field)| field.is_mine(cell))
    };
    ensure!(
        !answers.iter().any(|it| matches!(it, Action::Open(at) if is_mine(at))),
        "an answer is a mine"
    );
    Ok(())
}

/// The chance of a right first move, for one who takes at most so many numbers together, and else guesses.
/// The count of mines is as hard to use as two numbers.
pub(crate) fn chance(board: &Board, answers: &[Action], most_numbers: usize) -> f64 {
    let mut known = Premises::all(board);
    let flags = covered(board).into_iter().filter(|&cell| board.covers()[cell] == Cover::Flag);
    known.settled.extend(flags.map(|cell| (cell, true)));
    let mut numbers = std::mem::take(&mut known.numbers);
    let is_undecided = |cell: &usize| !known.settled.contains(&(*cell, true));
    numbers.retain(|&number| known.room(number).iter().any(is_undecided));
    let decides = |counts, most| {
        Premises { counts, ..known.clone() }.could_decide(most, &numbers, &|_, _| true)
    };
    if decides(false, most_numbers) || most_numbers >= 2 && decides(true, most_numbers - 2) {
        return 1.0;
    }
    let digs = answers.iter().filter(|answer| matches!(answer, Action::Open(_))).count();
    digs as f64 / unflagged(board).len() as f64
}
