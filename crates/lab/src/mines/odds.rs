//! Positions whose odds are known.

use crate::player::Player;
use crate::times::Times;
use anyhow::{Context, Result, ensure};
use hanpan_protocol::Game;
use hanpan_protocol::mines::Odds;
use serde::Deserialize;
use std::path::PathBuf;

/// The part of an answer to `odds` that every engine gives.
#[derive(Deserialize)]
struct Chances {
    odds: Vec<f64>,
}

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The engine's command
    engine: String,
    /// Records of `position ID KIND …`, the position's lines, `layouts N` and `p` with the odds
    file: PathBuf,
    /// Only the positions of this kind
    #[arg(long, default_value = "")]
    kind: String,
    /// How far the odds may be off
    #[arg(long, default_value_t = 1e-9)]
    tolerance: f64,
}

pub(crate) fn run(Options { engine, file, kind, tolerance }: &Options) -> Result<()> {
    let text =
        std::fs::read_to_string(file).with_context(|| format!("reading {}", file.display()))?;
    let (mut player, mut times, mut matched) =
        (Player::start(engine, Game::Mines)?, Times::default(), 0);
    for record in text.split("\nposition ").skip(1) {
        let (title, record) = record.split_once('\n').context("no position")?;
        let (position, record) = record.split_once("\nlayouts").context("no layouts")?;
        let known = record.split_once("\np ").context("no odds")?.1.split_whitespace();
        if title.contains(kind) {
            let request = Odds { position: super::classic(position) };
            let Chances { odds } = times.of(|| player.ask_for(&request))?;
            let known = known.map(str::parse).collect::<Result<Vec<f64>, _>>()?;
            let agrees = |(odds, known): (&f64, &f64)| (odds - known).abs() <= *tolerance;
            ensure!(
                odds.len() == known.len() && odds.iter().zip(&known).all(agrees),
                "{title} differs"
            );
            matched += 1;
        }
    }
    println!("{matched} match; {times}");
    Ok(())
}
