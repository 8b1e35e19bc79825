//! New weights from a teacher's games and opinions. The result is the same on any number of threads.

use super::model::Model;
use super::rounds::{self, DEPTH, GAMES_PER_ROUND};
use super::self_play::{self, Sample};
use crate::checkpoint::{self, read_whole, write_whole};
use anyhow::{Context, Result};
use hanpan_ai::reversi_lab::{Contents, DISC, Weights};
use rayon::prelude::*;
use std::path::PathBuf;

/// How much of a game's score is replaced by the teacher's evaluation, which is far less noisy.
const TRUST: f32 = 0.5;
/// A search meets mostly positions that are a few poor moves from a game's.
const MOST_STRAY_MOVES: u32 = 4;
const STRAY_DEPTH: u32 = 2;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The weights that play the games
    #[arg(long)]
    teacher: PathBuf,
    /// Rounds of 10,000 games
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..))]
    rounds: u64,
    /// The number of the first round. Other rounds have other games
    #[arg(long, default_value_t = 0)]
    first: u64,
    /// Where the weights are written
    #[arg(long)]
    out: PathBuf,
    /// A folder for this teacher's games, 12 MB a round. Those that are there are not played again
    #[arg(long)]
    games: PathBuf,
}

pub(crate) fn run(Options { teacher, rounds: count, first, out, games }: &Options) -> Result<()> {
    let teacher = Weights::decode(&read_whole(teacher)?)?;
    std::fs::create_dir_all(games).with_context(|| format!("creating {}", games.display()))?;
    let bar = checkpoint::progress_bar(0, count * GAMES_PER_ROUND)?;
    let mut played = Vec::new();
    for round in *first..first + count {
        let file = rounds::file(games, round);
        if !file.exists() {
            rounds::save(&file, &rounds::play(&teacher, DEPTH, round))?;
        }
        played.push(rounds::load(&file)?);
        bar.inc(GAMES_PER_ROUND);
    }
    bar.finish();

    let mut model = Model::new();
    for round in 0..*count {
        let drawn = rounds::draw(&played, round).into_par_iter().enumerate();
        let taught =
            drawn.map(|(index, sample)| lesson(&teacher, sample, round << 32 | index as u64));
        let error = model.learn_all(&taught.collect::<Vec<_>>());
        println!("round {}: error {error:.3} discs", round + 1);
    }
    write_whole(out, &model.to_file())
}

/// Half of the lessons are a game's own positions, and half stray from them.
fn lesson(teacher: &Weights, Sample { board, score }: Sample, seed: u64) -> Sample {
    let mut rng = fastrand::Rng::with_seed(seed);
    if rng.bool()
        && let Some(board) = self_play::stray(board, rng.u32(1..=MOST_STRAY_MOVES), &mut rng)
    {
        return Sample { board, score: self_play::searched(teacher, board, STRAY_DEPTH) };
    }
    let opinion = teacher.evaluate(&Contents::of(board), board.empties()) as f32 / DISC as f32;
    Sample { board, score: score + TRUST * (opinion - score) }
}
