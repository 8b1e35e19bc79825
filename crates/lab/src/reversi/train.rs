//! Rounds of self-play and learning. The result is the same on any number of threads.

use super::model::{Model, Weight};
use super::rounds::{self, DEPTH, GAMES_PER_ROUND};
use super::self_play::Sample;
use crate::checkpoint::{self, write_whole};
use anyhow::{Result, ensure};
use hanpan_ai::reversi_lab::Weights;
use std::fs;
use std::path::{Path, PathBuf};

/// Shallow games are quick, and enough while the weights are poor.
const SHALLOW_ROUNDS: u64 = 40;
const SHALLOW_DEPTH: u32 = 2;
/// Each round learns from a draw of the last so many, but never from the older half of the run.
const MOST_ROUNDS_KEPT: u64 = 60;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Rounds of 10,000 games
    #[arg(long)]
    rounds: u64,
    /// Where the weights are written after each round
    #[arg(long)]
    out: PathBuf,
    /// The folder for checkpoints; about 600 MB
    #[arg(long, default_value = "target/training/reversi")]
    checkpoints: PathBuf,
}

pub(crate) fn run(Options { rounds, out, checkpoints }: &Options) -> Result<()> {
    let games_of = |round: u64| rounds::file(checkpoints, round);
    let oldest_kept = |done: u64| (done / 2).max(done.saturating_sub(MOST_ROUNDS_KEPT));
    let (done, mut model) = load_model(checkpoints)?;
    ensure!(done <= *rounds, "{} is already at round {done}", checkpoints.display());
    let kept = (oldest_kept(done)..done).map(|round| rounds::load(&games_of(round)));
    let mut kept: Vec<Vec<Sample>> = kept.collect::<Result<_>>()?;

    let bar = checkpoint::progress_bar(done * GAMES_PER_ROUND, rounds * GAMES_PER_ROUND)?;
    for round in done..*rounds {
        let weights = Weights::decode(&model.to_file())?;
        let depth = if round < SHALLOW_ROUNDS { SHALLOW_DEPTH } else { DEPTH };
        let samples = rounds::play(&weights, depth, round);
        rounds::save(&games_of(round), &samples)?;
        kept.push(samples);
        bar.inc(GAMES_PER_ROUND);
        let forgotten = oldest_kept(round)..oldest_kept(round + 1).min(round);
        kept.drain(..forgotten.clone().count());

        let error = model.learn_all(&rounds::draw(&kept, round));
        checkpoint::save(checkpoints, round + 1, &numbers(&model))?;
        write_whole(out, &model.to_file())?;
        forgotten.map(games_of).try_for_each(fs::remove_file)?;
        bar.suspend(|| println!("round {}: error {error:.3} discs", round + 1));
    }
    bar.finish();
    write_whole(out, &model.to_file())
}

fn numbers(model: &Model) -> Vec<f32> {
    model.weights.iter().flat_map(|weight| [weight.updates, weight.evidence]).collect()
}

/// The rounds done so far, and the model that they made.
fn load_model(checkpoints: &Path) -> Result<(u64, Model)> {
    let mut model = Model::new();
    let mut numbers = numbers(&model);
    let rounds = checkpoint::load(checkpoints, &mut numbers)?;
    for (weight, &[updates, evidence]) in model.weights.iter_mut().zip(numbers.as_chunks().0) {
        *weight = Weight { evidence, updates };
    }
    Ok((rounds, model))
}
