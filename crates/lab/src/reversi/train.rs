//! Rounds of self-play and learning. The result is the same on any number of threads.

use super::model::{Model, Weight};
use super::self_play::{self, Sample};
use crate::checkpoint::{self, read_whole, write_whole};
use anyhow::{Result, ensure};
use hanpan_ai::reversi_lab::{Board, Weights};
use rayon::prelude::*;
use std::collections::VecDeque;
use std::fs;
use std::path::{Path, PathBuf};

const GAMES_PER_ROUND: u64 = 10_000;
/// Shallow games are quick, and enough while the weights are poor.
const SHALLOW_ROUNDS: u64 = 40;
const SHALLOW_DEPTH: u32 = 2;
const DEPTH: u32 = 4;
/// Each round learns from a draw of the last so many, but never from the older half of the run.
const MOST_ROUNDS_KEPT: u64 = 60;
const STEPS_PER_GAME: u64 = 200;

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
    let games_of = |round: u64| checkpoints.join(format!("round-{round}.bin"));
    let oldest_kept = |done: u64| (done / 2).max(done.saturating_sub(MOST_ROUNDS_KEPT));
    let (done, mut model) = load_model(checkpoints)?;
    ensure!(done <= *rounds, "{} is already at round {done}", checkpoints.display());
    let kept = (oldest_kept(done)..done).map(|round| load_samples(&games_of(round)));
    let mut kept: VecDeque<Vec<Sample>> = kept.collect::<Result<_>>()?;

    let bar = checkpoint::progress_bar(done * GAMES_PER_ROUND, rounds * GAMES_PER_ROUND)?;
    for round in done..*rounds {
        let weights = Weights::decode(&model.to_file())?;
        let depth = if round < SHALLOW_ROUNDS { SHALLOW_DEPTH } else { DEPTH };
        let seeds = round * GAMES_PER_ROUND..(round + 1) * GAMES_PER_ROUND;
        let games = seeds.into_par_iter().map(|seed| self_play::play(&weights, depth, seed));
        let samples = games.inspect(|_| bar.inc(1)).collect::<Vec<_>>().concat();
        write_whole(&games_of(round), &encode_samples(&samples))?;
        kept.push_back(samples);
        let forgotten = oldest_kept(round)..oldest_kept(round + 1).min(round);
        kept.drain(..forgotten.clone().count());

        let error = learn(&mut model, &kept, round);
        checkpoint::save(checkpoints, round + 1, &numbers(&model))?;
        write_whole(out, &model.to_file())?;
        forgotten.map(games_of).try_for_each(fs::remove_file)?;
        bar.suspend(|| println!("round {}: error {error:.3} discs", round + 1));
    }
    bar.finish();
    write_whole(out, &model.to_file())
}

/// Returns the root of the mean squared error.
fn learn(model: &mut Model, kept: &VecDeque<Vec<Sample>>, seed: u64) -> f64 {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut draw = || {
        let round = &kept[rng.u32(..kept.len() as u32) as usize];
        round[rng.u32(..round.len() as u32) as usize]
    };
    // Drawn first, so that the cache misses of drawing overlap.
    let drawn: Vec<Sample> = (0..GAMES_PER_ROUND * STEPS_PER_GAME).map(|_| draw()).collect();
    let squares: f64 = drawn.iter().map(|sample| f64::from(model.learn(sample)).powi(2)).sum();
    (squares / drawn.len() as f64).sqrt()
}

fn encode_samples(samples: &[Sample]) -> Vec<u8> {
    let words = |s: &Sample| [s.board.own, s.board.other, s.score.to_bits().into()];
    samples.iter().flat_map(words).flat_map(u64::to_le_bytes).collect()
}

fn load_words(path: &Path) -> Result<Vec<u64>> {
    let bytes = read_whole(path)?;
    Ok(bytes.as_chunks().0.iter().map(|&word| u64::from_le_bytes(word)).collect())
}

fn load_samples(path: &Path) -> Result<Vec<Sample>> {
    let sample = |&[own, other, score]: &[u64; 3]| Sample {
        board: Board { own, other },
        score: f32::from_bits(score as u32),
    };
    Ok(load_words(path)?.as_chunks().0.iter().map(sample).collect())
}

fn numbers(model: &Model) -> Vec<f32> {
    model.weights.iter().flat_map(|weight| [weight.updates, weight.discs]).collect()
}

/// The rounds done so far, and the model that they made.
fn load_model(checkpoints: &Path) -> Result<(u64, Model)> {
    let mut model = Model::new();
    let mut numbers = numbers(&model);
    let rounds = checkpoint::load(checkpoints, &mut numbers)?;
    for (weight, &[updates, discs]) in model.weights.iter_mut().zip(numbers.as_chunks().0) {
        *weight = Weight { discs, updates };
    }
    Ok((rounds, model))
}
