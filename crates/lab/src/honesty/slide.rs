//! The sliding puzzle's claims, by playing the lines out.

use super::{Checked, are_same, sample};
use crate::engine::Engine;
use anyhow::{Result, bail, ensure};
use fastrand::Rng;
use hanpan_protocol::coach::{Advice, Hint, Reason, Slide, Verdict};
use hanpan_protocol::slide::{Kind, Slides};
use hanpan_protocol::{Record, Xy};
use hanpan_rules::slide::Board;
use hanpan_rules::{Direction, Size};
use std::collections::HashSet;

/// From following hints, which must end in a solved board and never come to one twice.
fn positions(rng: &mut Rng, engine: &mut dyn Engine) -> Result<Vec<Board>> {
    let mut side = || if rng.u8(..8) == 0 { rng.u8(2..=7) } else { rng.u8(2..=5) }.into();
    let size = Size::new(side(), side());
    let (mut board, mut all) = (Board::shuffled(size, rng.u64(..))?, Vec::new());
    while !board.is_solved() {
        ensure!(!all.contains(&board), "the hints go round in a loop at {board}");
        all.push(board.clone());
        let hint = Hint::<Slide> { position: Slide::position(&board) };
        board = after(&board, engine.ask(&hint)?.best)?;
    }
    Ok(sample(all, 10, rng))
}

fn after(board: &Board, direction: Direction) -> Result<Board> {
    let mut next = board.clone();
    next.slide(direction)?;
    Ok(next)
}

fn is_home(board: &Board, tile: usize) -> bool {
    usize::from(board.tiles()[tile - 1]) == tile
}

/// The tiles in the order of the human method.
fn order(Size { width, height }: Size) -> Vec<usize> {
    let upper = width * (height - 2);
    let columns = (1..=width).flat_map(|column| [upper + column, upper + width + column]);
    (1..=upper).chain(columns).filter(|&tile| tile < width * height).collect()
}

/// The fewest moves that bring some tiles home, and move none that is locked.
fn fewest(board: &Board, tiles: &[usize], locked: &[usize]) -> usize {
    let place =
        |board: &Board, tile: usize| board.tiles().iter().position(|&it| usize::from(it) == tile);
    let key = |board: &Board| {
        tiles.iter().chain(&[0]).map(|&tile| place(board, tile)).collect::<Vec<_>>()
    };
    let (mut layer, mut seen, mut moves) = (vec![board.clone()], HashSet::from([key(board)]), 0);
    while !layer.iter().any(|board| tiles.iter().all(|&tile| is_home(board, tile)))
        && !layer.is_empty()
    {
        let slides = layer.iter().flat_map(|board| Direction::ALL.map(|way| after(board, way)));
        layer = slides
            .flatten()
            .filter(|next| !locked.contains(&(next.gap() + 1)) && seen.insert(key(next)))
            .collect();
        moves += 1;
    }
    moves
}

/// The tiles that a reason is about, and those that stay where they are.
fn goal(board: &Board, reason: &Reason<Slide>) -> (Vec<usize>, Vec<usize>) {
    let order = order(board.size());
    if reason.kind == Kind::Finish {
        return (order, Vec::new());
    }
    let tiles: Vec<usize> = reason.values[1..].iter().map(|&tile| tile as usize).collect();
    let is_before = |tile: &usize| !tiles.contains(tile);
    let locked = order.into_iter().take_while(is_before).collect();
    (tiles, locked)
}

impl Checked for Slide {
    type Case = Board;

    fn cases(rng: &mut Rng, engine: &mut dyn Engine) -> Result<Vec<Board>> {
        positions(rng, engine)
    }

    fn position(board: &Board) -> Self::Position {
        Record::new(board.to_string())
    }

    fn any_move(board: &Board, rng: &mut Rng) -> Option<Self::Played> {
        let ways: Vec<_> =
            Direction::ALL.into_iter().filter(|&way| board.feeder(way).is_some()).collect();
        rng.choice(ways).map(|way| Slides(vec![way]))
    }

    fn check_advice(board: &Board, advice: &Advice<Self>, _: &mut dyn Engine) -> Result<()> {
        let (reason, Size { width, height }) = (&advice.reason, board.size());
        let (line, (tiles, locked)) = (&reason.line, goal(board, reason));
        let end = line.iter().try_fold(board.clone(), |board, &way| after(&board, way))?;
        ensure!(
            line[0] == advice.best && reason.values[0] == line.len() as i32,
            "the line is another"
        );
        ensure!(locked.iter().all(|&tile| is_home(board, tile)), "an earlier goal is not met");
        ensure!(
            tiles.iter().chain(&locked).all(|&tile| is_home(&end, tile)),
            "the line misses its goal"
        );
        ensure!(fewest(board, &tiles, &locked) == line.len(), "there is a shorter way");
        // The rings are on the tiles that are named, or that are not home, and the frames on their homes.
        let is_finish = reason.kind == Kind::Finish;
        let is_meant = |tile: usize| tiles.contains(&tile) && !(is_finish && is_home(board, tile));
        let cells_where = |holds: &dyn Fn(usize) -> bool| -> Vec<Xy> {
            let cells = (0..width * height).filter(|&cell| holds(cell));
            cells.map(|cell| Xy::of(board.size(), cell)).collect()
        };
        let rings = cells_where(&|cell| is_meant(board.tiles()[cell].into()));
        let frames = cells_where(&|cell| !is_finish && is_meant(cell + 1));
        ensure!(are_same(&reason.cells, &rings), "other tiles are ringed");
        ensure!(are_same(&reason.goals, &frames), "other cells are framed");
        let ((x, y), apart) = (board.size().xy(tiles[0] - 1), tiles[1].abs_diff(tiles[0]));
        let is_true = match reason.kind {
            Kind::Finish => end.is_solved(),
            Kind::Tile => apart == 0 && x + 2 < width && y + 2 < height,
            Kind::RowEnd => apart == 1 && x + 2 == width && y + 2 < height,
            Kind::Column => apart == width && y + 2 == height,
            Kind::Detour | Kind::Spoils | Kind::Tiles | Kind::Shortest | Kind::Longer => {
                bail!("it is not a kind that can be given here")
            }
        };
        ensure!(is_true, "the goal is not of that kind");
        Ok(())
    }

    fn check_verdict(
        board: &Board,
        played: &Self::Played,
        verdict: &Verdict<Self>,
        _: &mut dyn Engine,
    ) -> Result<()> {
        let Some(fault) = &verdict.fault else { return Ok(()) };
        let (next, (tiles, locked)) = (after(board, played.0[0])?, goal(board, &verdict.reason));
        let is_true = match fault.kind {
            Kind::Detour => {
                (fewest(&next, &tiles, &locked) + 1) as i32 - verdict.reason.values[0]
                    == fault.values[0]
                    && fault.values[0] > 0
            }
            Kind::Spoils => {
                fault.cells == [Xy::of(board.size(), next.gap())]
                    && locked.contains(&(next.gap() + 1))
            }
            Kind::Tile
            | Kind::RowEnd
            | Kind::Column
            | Kind::Finish
            | Kind::Tiles
            | Kind::Shortest
            | Kind::Longer => {
                bail!("it is not a kind that can be given here")
            }
        };
        ensure!(is_true, "the fault is false");
        Ok(())
    }
}
