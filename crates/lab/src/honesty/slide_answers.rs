//! Confirms the answers of a problem of the puzzle by trying every way, and tries it as a player would.

use super::are_same;
use anyhow::{Context, Result, ensure};
use hanpan_protocol::slide::{Slides, Theme};
use hanpan_rules::Direction;
use hanpan_rules::slide::Board;

const LONGEST_WAY: usize = 26;

/// The cells whose tiles must end at home.
fn wanted(board: &Board, theme: Theme) -> Vec<usize> {
    let (width, cells) = (board.size().width, board.tiles().len());
    let mut order: Vec<usize> = (0..cells - 1).collect();
    // The goals of the method: a row at a time, and the last two rows by columns.
    let goal = |&cell: &usize| match theme {
        Theme::Tile => cell,
        Theme::Row | Theme::RowEnd => cell / width,
        Theme::Column if cell + 2 * width < cells => 0,
        Theme::Column => cell % width,
        Theme::Fringe => usize::from(cell >= width && !cell.is_multiple_of(width)),
        Theme::FinalTurn | Theme::Runs | Theme::Ahead => 0,
    };
    let unmet = order.iter().filter(|&&cell| usize::from(board.tiles()[cell]) != cell + 1);
    let first = unmet.map(goal).min();
    order.retain(|cell| Some(goal(cell)) <= first);
    order
}

fn steps_from_home(board: &Board, wanted: &[usize]) -> usize {
    let steps = |(cell, &tile): (usize, &u8)| {
        let home = usize::from(tile).checked_sub(1).filter(|home| wanted.contains(home))?;
        let (at, home) = (board.size().xy(cell), board.size().xy(home));
        Some(at.0.abs_diff(home.0) + at.1.abs_diff(home.1))
    };
    board.tiles().iter().enumerate().filter_map(steps).sum()
}

/// Each move but that which takes the last one back, with the board after it.
fn onward(board: &Board, last: Option<Direction>) -> impl Iterator<Item = (Direction, Board)> {
    Direction::ALL.into_iter().filter(move |way| last != Some(way.opposite())).filter_map(|way| {
        let mut next = board.clone();
        next.slide(way).ok().map(|()| (way, next))
    })
}

fn arrives(board: &Board, wanted: &[usize], last: Option<Direction>, moves: usize) -> bool {
    let steps = steps_from_home(board, wanted);
    steps == 0
        || steps <= moves
            && onward(board, last).any(|(way, next)| arrives(&next, wanted, Some(way), moves - 1))
}

fn fewest_moves(board: &Board, wanted: &[usize]) -> Result<usize> {
    (1..=LONGEST_WAY)
        .find(|&moves| arrives(board, wanted, None, moves))
        .context("there is no short way")
}

pub(crate) fn confirm(board: &Board, theme: Theme, answers: &[Slides]) -> Result<()> {
    let wanted = wanted(board, theme);
    let moves = fewest_moves(board, &wanted)?;
    let starts =
        onward(board, None).filter(|(way, next)| arrives(next, &wanted, Some(*way), moves - 1));
    let right: Vec<Slides> = starts.map(|(way, _)| Slides(vec![way])).collect();
    ensure!(are_same(&right, answers), "the right moves are {right:?}");
    Ok(())
}

/// The fewest moves that a look so far ahead can hope for.
fn outlook(board: &Board, wanted: &[usize], last: Direction, depth: usize) -> usize {
    let steps = steps_from_home(board, wanted);
    let further = |(way, next)| 1 + outlook(&next, wanted, way, depth - 1);
    if steps == 0 || depth == 0 {
        steps
    } else {
        onward(board, Some(last)).map(further).min().unwrap_or(steps)
    }
}

/// Whether one who looks so many moves ahead takes a shortest way.
pub(crate) fn is_solved_by(board: &Board, theme: Theme, depth: usize) -> Result<bool> {
    let (wanted, mut board, mut last) = (wanted(board, theme), board.clone(), None);
    for _ in 0..fewest_moves(&board, &wanted)? {
        let best =
            onward(&board, last).min_by_key(|(way, next)| outlook(next, &wanted, *way, depth - 1));
        let (way, next) = best.context("there is no move")?;
        (last, board) = (Some(way), next);
    }
    Ok(steps_from_home(&board, &wanted) == 0)
}
