//! Endgames with known scores, timed.

use crate::player::Player;
use anyhow::{Context, Result, ensure};
use hanpan_protocol::reversi::Solve;
use hanpan_protocol::{Game, Record};
use serde::Deserialize;
use std::path::PathBuf;

const PATIENCE_MS: u64 = 3_600_000;

/// The part of an answer to `solve` that every engine gives.
#[derive(Debug, Deserialize)]
struct Solution {
    #[serde(rename = "move")]
    name: String,
    score: f64,
    #[serde(default)]
    nodes: u64,
}

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The engine's command
    engine: String,
    /// Positions, each with its moves and their scores, best first
    file: PathBuf,
    /// How many to pass over
    #[arg(long, default_value_t = 0)]
    skip: usize,
    /// Only so many
    #[arg(long, default_value_t = usize::MAX)]
    take: usize,
}

pub(crate) fn run(Options { engine, file, skip, take }: &Options) -> Result<()> {
    let positions =
        std::fs::read_to_string(file).with_context(|| format!("reading {}", file.display()))?;
    let mut player = Player::start(engine, Game::Reversi)?;
    let (mut solved, mut nodes) = (0, 0);
    for line in positions.lines().filter(|line| !line.trim().is_empty()).skip(*skip).take(*take) {
        let (board, verdicts) =
            line.split_once(';').with_context(|| format!("no scores in {line}"))?;
        let verdict = |text: &str| {
            let (square, score) = text.trim().split_once(':')?;
            Some((square.to_lowercase(), score.parse::<f64>().ok()?))
        };
        let verdicts: Vec<_> = verdicts.split(';').filter_map(verdict).collect();
        let best = verdicts.first().with_context(|| format!("no scores in {line}"))?.1;
        let began = player.seconds();
        let answer: Solution =
            player.ask_for(&Solve { record: Record::new(board), ms: Some(PATIENCE_MS) })?;
        let is_best_move =
            verdicts.iter().any(|(square, score)| *score == best && answer.name == *square);
        ensure!(answer.score == best && is_best_move, "wrong: {answer:?} for {line}");
        solved += 1;
        nodes += answer.nodes;
        eprintln!("{solved}: {answer:?} in {:.2} s", player.seconds() - began);
    }
    let counted =
        if nodes > 0 { format!(", {:.0}M nodes", nodes as f64 / 1e6) } else { String::new() };
    println!("{solved} exact in {:.2} s{counted}", player.seconds());
    Ok(())
}
