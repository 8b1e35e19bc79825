//! Rounds of self-play and learning. The result is the same on any number of threads.

use super::model::{Model, Weight};
use super::self_play::{self, Sample};
use anyhow::{Context, Result, ensure};
use hanpan_ai::reversi_lab::{Board, Weights};
use indicatif::{ProgressBar, ProgressStyle};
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
    fs::create_dir_all(checkpoints)
        .with_context(|| format!("creating {}", checkpoints.display()))?;
    let games_of = |round: u64| checkpoints.join(format!("round-{round}.bin"));
    let oldest_kept = |done: u64| (done / 2).max(done.saturating_sub(MOST_ROUNDS_KEPT));
    let (done, mut model) = load_model(&checkpoints.join("model.bin"))?;
    ensure!(done <= *rounds, "{} is already at round {done}", checkpoints.display());
    let kept = (oldest_kept(done)..done).map(|round| load_samples(&games_of(round)));
    let mut kept: VecDeque<Vec<Sample>> = kept.collect::<Result<_>>()?;

    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?;
    let bar = ProgressBar::new(rounds * GAMES_PER_ROUND).with_style(style);
    bar.set_position(done * GAMES_PER_ROUND);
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
        write_whole(&checkpoints.join("model.bin"), &encode_model(round + 1, &model))?;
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

/// An interruption leaves the old file or the new, never half of one.
fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let partial = path.with_extension("partial");
    fs::write(&partial, bytes)
        .and_then(|()| fs::rename(&partial, path))
        .with_context(|| format!("writing {}", path.display()))
}

fn encode_samples(samples: &[Sample]) -> Vec<u8> {
    let words = |s: &Sample| [s.board.own, s.board.other, s.score.to_bits().into()];
    samples.iter().flat_map(words).flat_map(u64::to_le_bytes).collect()
}

fn load_words(path: &Path) -> Result<Vec<u64>> {
    let bytes = fs::read(path).with_context(|| format!("reading {}", path.display()))?;
    Ok(bytes.as_chunks().0.iter().map(|&word| u64::from_le_bytes(word)).collect())
}

fn load_samples(path: &Path) -> Result<Vec<Sample>> {
    let sample = |&[own, other, score]: &[u64; 3]| Sample {
        board: Board { own, other },
        score: f32::from_bits(score as u32),
    };
    Ok(load_words(path)?.as_chunks().0.iter().map(sample).collect())
}

fn encode_model(rounds: u64, model: &Model) -> Vec<u8> {
    let word = |w: &Weight| u64::from(w.discs.to_bits()) << 32 | u64::from(w.updates.to_bits());
    [rounds].into_iter().chain(model.weights.iter().map(word)).flat_map(u64::to_le_bytes).collect()
}

/// The rounds done so far, and the model that they made.
fn load_model(path: &Path) -> Result<(u64, Model)> {
    let mut model = Model::new();
    if !path.exists() {
        return Ok((0, model));
    }
    let words = load_words(path)?;
    ensure!(words.len() == 1 + model.weights.len(), "{} is not a checkpoint", path.display());
    for (weight, &word) in model.weights.iter_mut().zip(&words[1..]) {
        *weight = Weight {
            discs: f32::from_bits((word >> 32) as u32),
            updates: f32::from_bits(word as u32),
        };
    }
    Ok((words[0], model))
}
