//! The sliding puzzle's claims, by playing the lines out.

use super::{Ask, Case, items, kind, pairs, sample, values, with};
use anyhow::{Context, Result, bail, ensure};
use fastrand::Rng;
use hanpan_rules::slide::Board;
use hanpan_rules::{Direction, Size};
use serde_json::{Value, json};
use std::collections::HashSet;

/// From following hints, which must end in a solved board and never come to one twice.
pub(super) fn positions(rng: &mut Rng, ask: Ask) -> Result<Vec<Box<dyn Case>>> {
    let mut side = || if rng.u8(..8) == 0 { rng.u8(2..=7) } else { rng.u8(2..=5) }.into();
    let size = Size::new(side(), side());
    let (mut board, mut all) = (Board::shuffled(size, rng.u64(..))?, Vec::new());
    while !board.is_solved() {
        ensure!(!all.contains(&board), "the hints go round in a loop at {board}");
        all.push(board.clone());
        board = after(&board, &ask(&with(board.request(), "op", "hint".into()))?["move"])?;
    }
    Ok(sample(all, 10, rng))
}

fn after(board: &Board, letter: &Value) -> Result<Board> {
    let mut next = board.clone();
    next.slide(
        Direction::ALL
            .into_iter()
            .find(|it| *letter == it.letter().to_string())
            .context("no move")?,
    )?;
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
        let slides = layer.iter().flat_map(|board| {
            Direction::ALL.map(|way| after(board, &way.letter().to_string().into()))
        });
        layer = slides
            .flatten()
            .filter(|next| !locked.contains(&(next.gap() + 1)) && seen.insert(key(next)))
            .collect();
        moves += 1;
    }
    moves
}

/// The tiles that a reason is about, and those that stay where they are.
fn goal(board: &Board, reason: &Value) -> (Vec<usize>, Vec<usize>) {
    let order = order(board.size());
    if kind(reason) == "finish" {
        return (order, Vec::new());
    }
    let tiles: Vec<usize> = values(reason)[1..].iter().map(|&tile| tile as usize).collect();
    let is_before = |tile: &usize| !tiles.contains(tile);
    let locked = order.into_iter().take_while(is_before).collect();
    (tiles, locked)
}

impl Case for Board {
    fn request(&self) -> Value {
        json!({ "game": "slide", "text": self.to_string() })
    }

    fn any_move(&self, rng: &mut Rng) -> Value {
        let ways: Vec<_> =
            Direction::ALL.into_iter().filter(|&way| self.feeder(way).is_some()).collect();
        rng.choice(ways).map(|way| way.letter().to_string()).into()
    }

    fn check_advice(&self, answer: &Value, _: Ask) -> Result<()> {
        let (reason, Size { width, height }) = (&answer["reason"], self.size());
        let (line, (tiles, locked)) = (items(&reason["line"]), goal(self, reason));
        let end = line.iter().try_fold(self.clone(), |board, letter| after(&board, letter))?;
        ensure!(
            line[0] == answer["move"] && values(reason)[0] == line.len() as i64,
            "the line is another"
        );
        ensure!(locked.iter().all(|&tile| is_home(self, tile)), "an earlier goal is not met");
        ensure!(
            tiles.iter().chain(&locked).all(|&tile| is_home(&end, tile)),
            "the line misses its goal"
        );
        ensure!(fewest(self, &tiles, &locked) == line.len(), "there is a shorter way");
        let marked = pairs(items(&reason["cells"]), width);
        ensure!(
            marked.iter().all(|&cell| tiles.contains(&self.tiles()[cell].into())),
            "another tile is marked"
        );
        let ((x, y), apart) = (self.size().xy(tiles[0] - 1), tiles[1].abs_diff(tiles[0]));
        let is_true = match kind(reason) {
            "finish" => end.is_solved(),
            "tile" => apart == 0 && x + 2 < width && y + 2 < height,
            "row_end" => apart == 1 && x + 2 == width && y + 2 < height,
            "column" => apart == width && y + 2 == height,
            unknown => bail!("there is no check for {unknown}"),
        };
        ensure!(is_true, "the goal is not of that kind");
        Ok(())
    }

    fn check_verdict(&self, played: &Value, answer: &Value, _: Ask) -> Result<()> {
        let Some(fault) = answer.get("fault") else { return Ok(()) };
        let (next, (tiles, locked)) = (after(self, played)?, goal(self, &answer["reason"]));
        let is_true = match kind(fault) {
            "detour" => {
                (fewest(&next, &tiles, &locked) + 1) as i64 - values(&answer["reason"])[0]
                    == values(fault)[0]
                    && values(fault)[0] > 0
            }
            "spoils" => {
                pairs(items(&fault["cells"]), self.size().width) == [next.gap()]
                    && locked.contains(&(next.gap() + 1))
            }
            unknown => bail!("there is no check for {unknown}"),
        };
        ensure!(is_true, "the fault is false");
        Ok(())
    }
}
