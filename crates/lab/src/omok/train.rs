//! Rounds of self-play and learning. The result is the same on any number of threads.

use super::model::Model;
use super::sample::{Sample, samples};
use super::self_play::{self, Played};
use crate::checkpoint::{self, write_whole};
use anyhow::{Context, Result, ensure};
use hanpan_ai::omok_lab::{Table, Weights};
use rayon::prelude::*;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::path::{Path, PathBuf};

const GAMES_PER_ROUND: u64 = 1000;
/// The nodes of a move grow by this each round: short searches are enough while the weights are poor.
const NODES_PER_ROUND: u64 = 100;
const MOST_NODES: u64 = 3000;
const BATCH: usize = 512;
const BATCHES_PER_ROUND: usize = 400;
const RATE: f32 = 0.003;
/// After the last round the weights settle, at a rate that falls to nothing, for so many rounds' batches.
const SETTLING_ROUNDS: u64 = 8;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Rounds of 1,000 games
    #[arg(long)]
    rounds: u64,
    /// Where the weights are written after each round
    #[arg(long)]
    out: PathBuf,
    /// The folder for checkpoints; about 10 MB
    #[arg(long, default_value = "target/training/omok")]
    checkpoints: PathBuf,
}

thread_local! {
    static TABLE: RefCell<Table> = RefCell::default();
}

pub(crate) fn run(Options { rounds, out, checkpoints }: &Options) -> Result<()> {
    let games_of = |round: u64| checkpoints.join(format!("round-{round}.bin"));
    let oldest_kept = |done: u64| done / 3;
    let mut model = Model::new();
    let done = checkpoint::load(checkpoints, model.0.as_flattened_mut())?;
    ensure!(done <= *rounds, "{} is already at round {done}", checkpoints.display());
    let kept = (oldest_kept(done)..done).map(|round| load_samples(&games_of(round)));
    let mut kept: VecDeque<Vec<Sample>> = kept.collect::<Result<_>>()?;

    let bar = checkpoint::progress_bar(done * GAMES_PER_ROUND, rounds * GAMES_PER_ROUND)?;
    for round in done..*rounds {
        let weights = Weights::decode(&model.to_file())?;
        let nodes = MOST_NODES.min(NODES_PER_ROUND * (round + 1));
        let seeds = round * GAMES_PER_ROUND..(round + 1) * GAMES_PER_ROUND;
        let play =
            |seed| TABLE.with_borrow_mut(|table| self_play::play(&weights, table, nodes, seed));
        let games: Vec<Played> = seeds.into_par_iter().map(play).inspect(|_| bar.inc(1)).collect();
        let mut bytes = Vec::new();
        games.iter().for_each(|game| game.write(&mut bytes));
        write_whole(&games_of(round), &bytes)?;
        kept.push_back(games.par_iter().flat_map_iter(samples).collect());
        kept.drain(..(oldest_kept(round + 1) - oldest_kept(round)) as usize);

        let [score, order] = learn(&mut model, &kept, round, RATE);
        checkpoint::save(checkpoints, round + 1, model.0.as_flattened())?;
        write_whole(out, &model.to_file())?;
        let positions = kept.back().map_or(0, Vec::len);
        bar.suspend(|| {
            println!("round {}: {positions} positions, errors {score:.4} and {order:.4}", round + 1)
        });
    }
    for left in (0..SETTLING_ROUNDS).rev() {
        let rate = RATE * (left as f32 + 0.3) / SETTLING_ROUNDS as f32;
        let [score, order] = learn(&mut model, &kept, u64::MAX - left, rate);
        bar.suspend(|| println!("settling: errors {score:.4} and {order:.4}"));
    }
    bar.finish();
    write_whole(out, &model.to_file())
}

/// Returns the mean errors of the score and of the move order.
fn learn(model: &mut Model, kept: &VecDeque<Vec<Sample>>, seed: u64, rate: f32) -> [f32; 2] {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut draw = |_| {
        let round = &kept[rng.u32(..kept.len() as u32) as usize];
        &round[rng.u32(..round.len() as u32) as usize]
    };
    let errors: Vec<_> = (0..BATCHES_PER_ROUND)
        .map(|_| model.learn(&(0..BATCH).map(&mut draw).collect::<Vec<_>>(), rate))
        .collect();
    [0, 1].map(|kind| {
        errors.iter().map(|errors| errors[kind]).sum::<f32>() / (BATCH * BATCHES_PER_ROUND) as f32
    })
}

fn load_samples(path: &Path) -> Result<Vec<Sample>> {
    let bytes = std::fs::read(path).with_context(|| format!("reading {}", path.display()))?;
    let mut rest = &bytes[..];
    let games: Vec<Played> = std::iter::from_fn(|| Played::read(&mut rest)).collect();
    ensure!(games.len() as u64 == GAMES_PER_ROUND, "{} is damaged", path.display());
    Ok(games.par_iter().flat_map_iter(samples).collect())
}
