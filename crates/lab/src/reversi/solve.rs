//! Endgames with known scores, timed.

use crate::player::Player;
use anyhow::{Context, Result, ensure};
use serde_json::json;
use std::path::PathBuf;

const PATIENCE_MS: u64 = 3_600_000;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The engine's command
    engine: String,
    /// Positions, each with its moves and their scores, best first
    file: PathBuf,
    /// Only the first so many
    #[arg(long, default_value_t = usize::MAX)]
    take: usize,
}

pub(crate) fn run(Options { engine, file, take }: &Options) -> Result<()> {
    let positions =
        std::fs::read_to_string(file).with_context(|| format!("reading {}", file.display()))?;
    let mut player = Player::start(engine, "reversi")?;
    let (mut solved, mut nodes) = (0, 0);
    for line in positions.lines().filter(|line| !line.trim().is_empty()).take(*take) {
        let (board, verdicts) =
            line.split_once(';').with_context(|| format!("no scores in {line}"))?;
        let verdict = |text: &str| {
            let (square, score) = text.trim().split_once(':')?;
            Some((square.to_lowercase(), score.parse::<i64>().ok()?))
        };
        let verdicts: Vec<_> = verdicts.split(';').filter_map(verdict).collect();
        let best = verdicts.first().with_context(|| format!("no scores in {line}"))?.1;
        let began = player.seconds();
        let answer = player
            .ask(&json!({ "game": "reversi", "op": "solve", "text": board, "ms": PATIENCE_MS }))?;
        let is_best_move =
            verdicts.iter().any(|(square, score)| *score == best && answer["move"] == **square);
        ensure!(answer["score"] == best && is_best_move, "wrong: {answer} for {line}");
        solved += 1;
        nodes += answer["nodes"].as_u64().unwrap_or(0);
        eprintln!("{solved}: {answer} in {:.2} s", player.seconds() - began);
    }
    let counted =
        if nodes > 0 { format!(", {:.0}M nodes", nodes as f64 / 1e6) } else { String::new() };
    println!("{solved} exact in {:.2} s{counted}", player.seconds());
    Ok(())
}
