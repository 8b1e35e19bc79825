//! Learning from files of games. The result is the same on any number of threads.

use super::model::Model;
use super::pass::{Errors, Pass};
use super::sample::{Sample, samples};
use super::self_play::Played;
use crate::checkpoint::{self, read_whole, write_whole};
use anyhow::{Result, ensure};
use rayon::prelude::*;
use std::path::PathBuf;

const BATCH: usize = 1024;
/// So many games' positions are shuffled together. All of them would not fit in memory.
const GAMES_AT_ONCE: usize = 1000;
/// One game in so many is never learnt from, and shows how well the rest were.
const HELD_BACK: usize = 64;
/// The rate rises over the first of these shares of the run, and falls to nothing over the second.
const WARMING: f32 = 0.03;
const SETTLING: f32 = 0.7;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Files that omok-games wrote
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// The weights to start from; random ones by default
    #[arg(long)]
    from: Option<PathBuf>,
    /// How often each game is learnt from
    #[arg(long, default_value_t = 4)]
    epochs: usize,
    /// The greatest rate of learning
    #[arg(long, default_value_t = 0.005)]
    rate: f32,
    /// Where the weights are written after each epoch
    #[arg(long)]
    out: PathBuf,
}

pub(crate) fn run(Options { games, from, epochs, rate, out }: &Options) -> Result<()> {
    let mut model = match from {
        Some(path) => Model::from_file(&read_whole(path)?)?,
        None => Model::random(),
    };
    let (mut learnt, mut held_back) = (Vec::new(), Vec::new());
    for path in games {
        for (index, game) in Played::read_all(&read_whole(path)?).enumerate() {
            if index % HELD_BACK == 0 {
                held_back.push(game);
            } else {
                learnt.push(game);
            }
        }
    }
    ensure!(!learnt.is_empty(), "there are too few games to learn from");

    let whole = epochs * learnt.len();
    let bar = checkpoint::progress_bar(0, whole as u64)?;
    let mut rng = fastrand::Rng::with_seed(0);
    for epoch in 1..=*epochs {
        rng.shuffle(&mut learnt);
        let mut errors = Errors::default();
        for games in learnt.chunks(GAMES_AT_ONCE) {
            bar.inc(games.len() as u64);
            let done = (bar.position() - games.len() as u64 / 2) as f32 / whole as f32;
            let rate = rate * (done / WARMING).min((1.0 - done) / SETTLING).min(1.0);
            let mut positions: Vec<Sample> = games.par_iter().flat_map_iter(samples).collect();
            rng.shuffle(&mut positions);
            for batch in positions.chunks(BATCH) {
                errors += model.learn(batch, rate);
            }
        }
        write_whole(out, &model.to_file())?;
        let (learnt, unseen) = (means(errors), means(test(&model, &held_back)));
        bar.suspend(|| println!("epoch {epoch}: errors {learnt}; on games held back {unseen}"));
    }
    bar.finish();
    Ok(())
}

fn test(model: &Model, games: &[Played]) -> Errors {
    let (weights, mut errors) = (model.rounded(), Errors::default());
    for sample in games.iter().flat_map(samples) {
        errors += Pass::new(&weights, &sample).errors();
    }
    errors
}

/// Of the score, and of the move order.
fn means(Errors { score, order, samples }: Errors) -> String {
    format!("{:.4} and {:.4}", score / samples, order / samples)
}
