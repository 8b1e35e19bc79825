//! Rates problems by how often the levels miss them, and by how long their solutions are.
//!
//! The scale is fitted on half of the problems, so that those spread evenly over the ratings. The
//! rest are held out: the check tries them with other seeds.

use super::{Banked, Entry, check};
use crate::engine::Engine;
use anyhow::Result;
use hanpan_protocol::problem::{ProblemId, RATINGS, Taught};
use rayon::prelude::*;
use std::ops::Range;

const SEEDS_FOR_RATING: Range<u64> = 0..6;
const SEEDS_FOR_CHECKING: Range<u64> = 100..102;
/// Each of the player's moves in the solution weighs as much as this share of misses.
const WEIGHT_OF_A_MOVE: f64 = 0.05;
const STEP: u16 = 10;

fn is_held_out<G: Taught>(problem: &ProblemId<G>) -> bool {
    problem.key().starts_with(|digit| digit > '7')
}

fn share_solved<G: Banked>(
    entry: &Entry<G>,
    seeds: Range<u64>,
    engine: &mut dyn Engine,
) -> Result<f64> {
    let (mut tries, mut solved) = (0, 0);
    for (level, seed) in G::PANEL.flat_map(|level| seeds.clone().map(move |seed| (level, seed))) {
        let tried = G::tries(&entry.problem.start, level, seed, engine)?;
        (tries, solved) = (tries + 1, solved + u32::from(entry.answers.contains(&tried)));
    }
    Ok(f64::from(solved) / f64::from(tries))
}

fn difficulty<G: Banked>(entry: &Entry<G>, engine: &mut dyn Engine) -> Result<f64> {
    let moves = check::solution(&entry.problem, None, engine)?;
    // Of two that are otherwise alike, the one with more on the board is the harder to read.
    let clutter = G::canonical(&entry.problem.start).matches(['X', 'O']).count() as f64 / 1e4;
    let missed = 1.0 - share_solved(entry, SEEDS_FOR_RATING, engine)?;
    Ok(missed + WEIGHT_OF_A_MOVE * moves as f64 + clutter)
}

pub(super) fn rate<G: Banked>(entries: &mut [Entry<G>]) -> Result<()> {
    let all = entries
        .par_iter()
        .map_init(hanpan_ai::Engine::default, |engine, it| difficulty(it, engine));
    let all = all.collect::<Result<Vec<_>>>()?;
    let fitted = entries.iter().zip(&all).filter(|(entry, _)| !is_held_out(&entry.problem));
    let mut scale: Vec<f64> = fitted.map(|(_, &difficulty)| difficulty).collect();
    scale.sort_by(f64::total_cmp);
    let steps = usize::from((RATINGS.end() - RATINGS.start()) / STEP);
    for (entry, difficulty) in entries.iter_mut().zip(all) {
        let easier = scale.partition_point(|&other| other < difficulty);
        entry.problem.rating =
            RATINGS.start() + STEP * ((steps + 1) * easier / (scale.len() + 1)) as u16;
    }
    Ok(())
}

pub(super) fn share_solved_if_held_out<G: Banked>(
    entry: &Entry<G>,
    engine: &mut dyn Engine,
) -> Result<Option<f64>> {
    is_held_out(&entry.problem).then(|| share_solved(entry, SEEDS_FOR_CHECKING, engine)).transpose()
}
