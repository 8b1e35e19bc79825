//! A round of games, and the file that keeps its samples.

use super::self_play::{self, Sample};
use crate::checkpoint::{read_whole, write_whole};
use anyhow::Result;
use hanpan_ai::reversi_lab::{Board, Weights};
use rayon::prelude::*;
use std::path::{Path, PathBuf};

pub(super) const GAMES_PER_ROUND: u64 = 10_000;
/// How many steps of learning a round is worth.
const STEPS_PER_ROUND: u64 = 200 * GAMES_PER_ROUND;
pub(super) const DEPTH: u32 = 4;

pub(super) fn file(folder: &Path, round: u64) -> PathBuf {
    folder.join(format!("round-{round}.bin"))
}

/// The round's number is its seed.
pub(super) fn play(weights: &Weights, depth: u32, round: u64) -> Vec<Sample> {
    let seeds = round * GAMES_PER_ROUND..(round + 1) * GAMES_PER_ROUND;
    seeds.into_par_iter().flat_map_iter(|seed| self_play::play(weights, depth, seed)).collect()
}

pub(super) fn save(path: &Path, samples: &[Sample]) -> Result<()> {
    let words = |s: &Sample| [s.board.own, s.board.other, s.score.to_bits().into()];
    write_whole(
        path,
        &samples.iter().flat_map(words).flat_map(u64::to_le_bytes).collect::<Vec<_>>(),
    )
}

pub(super) fn load(path: &Path) -> Result<Vec<Sample>> {
    let words: Vec<u64> =
        read_whole(path)?.as_chunks().0.iter().map(|&word| u64::from_le_bytes(word)).collect();
    let sample = |&[own, other, score]: &[u64; 3]| Sample {
        board: Board { own, other },
        score: f32::from_bits(score as u32),
    };
    Ok(words.as_chunks().0.iter().map(sample).collect())
}

/// Samples for one round of learning. They are drawn first, so that the cache misses overlap.
pub(super) fn draw(rounds: &[Vec<Sample>], seed: u64) -> Vec<Sample> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let draw = |_| {
        let round = &rounds[rng.u32(..rounds.len() as u32) as usize];
        round[rng.u32(..round.len() as u32) as usize]
    };
    (0..STEPS_PER_ROUND).map(draw).collect()
}
