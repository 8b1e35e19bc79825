//! The sliding puzzle's benchmark.

use crate::player::Player;
use crate::times::Times;
use anyhow::{Context, Result, ensure};
use hanpan_protocol::slide::{Slides, Solve, SolveAnswer};
use hanpan_protocol::{Game, Limit, Record};
use hanpan_rules::Size;
use hanpan_rules::slide::Board;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The engine's command
    engine: String,
    /// A size to shuffle, such as 10x10; or a file of lines: an id, the tiles, the fewest moves
    puzzles: String,
    /// The time for each
    #[arg(long, default_value_t = 1000)]
    ms: u64,
    /// How many; by default all of a file, or 10 shuffles
    #[arg(long)]
    take: Option<usize>,
}

/// A board, with its fewest moves if they are known.
type Case = (Board, Option<usize>);

pub(crate) fn run(Options { engine, puzzles, ms, take }: &Options) -> Result<()> {
    let cases = cases(puzzles, *take)?;
    let (mut player, mut times) = (Player::start(engine, Game::Slide)?, Times::default());
    let (mut lengths, mut proven) = (Vec::new(), 0);
    for (board, fewest) in &cases {
        let request = Solve { record: Record::new(board.to_string()), limit: Some(Limit::Ms(*ms)) };
        let SolveAnswer { moves: Slides(moves), optimal: is_claimed } =
            times.of(|| player.ask(&request))?;
        let mut played = board.clone();
        for &direction in &moves {
            played.slide(direction)?;
        }
        ensure!(played.is_solved(), "{} does not solve {board}", String::from(Slides(moves)));
        ensure!(
            !is_claimed || fewest.is_none_or(|fewest| fewest == moves.len()),
            "{} moves are not the fewest for {board}",
            moves.len()
        );
        proven += usize::from(is_claimed);
        lengths.push(moves.len());
    }
    let total = lengths.iter().sum::<usize>() as f64;
    let (mean, most) = (total / cases.len() as f64, lengths.iter().max().context("no puzzles")?);
    let ratio = total / cases.iter().map(|(board, _)| manhattan(board)).sum::<usize>() as f64;
    println!(
        "{proven} of {} proven shortest; mean {mean:.1} moves, {ratio:.2} × Manhattan, most {most}; {times}",
        cases.len()
    );
    Ok(())
}

fn cases(puzzles: &str, take: Option<usize>) -> Result<Vec<Case>> {
    if let Some((Ok(width), Ok(height))) =
        puzzles.split_once('x').map(|(w, h)| (w.parse(), h.parse()))
    {
        let shuffle = |seed| Ok((Board::shuffled(Size::new(width, height), seed)?, None));
        return (0..).map(shuffle).take(take.unwrap_or(10)).collect();
    }
    let text = std::fs::read_to_string(puzzles).with_context(|| format!("reading {puzzles}"))?;
    let case = |line: &str| {
        let numbers =
            line.split_whitespace().skip(1).map(str::parse).collect::<Result<Vec<usize>, _>>()?;
        let (fewest, tiles) = numbers.split_last().context("an empty line")?;
        let side = tiles.len().isqrt();
        Ok((Board::new(Size::new(side, side), tiles)?, Some(*fewest)))
    };
    text.lines()
        .filter(|line| !line.starts_with('#'))
        .map(case)
        .take(take.unwrap_or(usize::MAX))
        .collect()
}

fn manhattan(board: &Board) -> usize {
    let steps = |(cell, &tile): (usize, &u8)| {
        let (at, home) =
            (board.size().xy(cell), board.size().xy(usize::from(tile).checked_sub(1)?));
        Some(at.0.abs_diff(home.0) + at.1.abs_diff(home.1))
    };
    board.tiles().iter().enumerate().filter_map(steps).sum()
}
