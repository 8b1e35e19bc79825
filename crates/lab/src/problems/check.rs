//! Checks problems: their answers, that the referee plays each to its point, and their ratings.

use super::Entry;
use super::examined::Examined;
use crate::engine::Engine;
use crate::player;
use anyhow::{Result, bail, ensure};
use hanpan_protocol::Game;
use hanpan_protocol::coach::{Mines, Omok, Reversi, Slide};
use hanpan_protocol::problem::{Attempt, AttemptAnswer, ProblemId, RATINGS};
use rayon::prelude::*;

/// Of the player's moves.
const LONGEST_SOLUTION: usize = 30;
const BAND: usize = 400;

#[derive(clap::Args)]
pub(crate) struct Options {
    #[arg(value_parser = ["reversi", "omok", "mines", "slide"])]
    game: String,
    /// Checks one problem in so many
    #[arg(long, default_value_t = std::num::NonZero::<usize>::MIN)]
    every: std::num::NonZero<usize>,
}

pub(crate) fn run(Options { game, every }: &Options) -> Result<()> {
    let (every, engine) = (every.get(), &mut hanpan_ai::Engine::default());
    match player::game(game)? {
        Game::Reversi => report::<Reversi>(every, engine),
        Game::Omok => report::<Omok>(every, engine),
        Game::Mines => report::<Mines>(every, engine),
        _ => report::<Slide>(every, engine),
    }
}

fn report<G: Examined>(every: usize, engine: &mut dyn Engine) -> Result<()> {
    let entries = G::problems(every, engine)?;
    let mut failures = 0;
    for (each, verdict) in entries.iter().zip(all(&entries)) {
        if let Err(why) = verdict {
            println!("{}: {why:#}", each.problem);
            failures += 1;
        }
    }
    ensure!(failures == 0, "{failures} of {} problems are not confirmed", entries.len());
    println!("{} problems confirmed", entries.len());
    let shares = solved_by_band(&entries, engine)?;
    for (share, from) in shares.iter().zip(RATINGS.step_by(BAND)) {
        println!("  from {from}: {:.0}% solved", 100.0 * share);
    }
    ensure!(shares.is_sorted_by(|easier, harder| easier > harder), "the ratings are out of order");
    Ok(())
}

/// Checks each, on every core.
pub(super) fn all<G: Examined>(entries: &[Entry<G>]) -> Vec<Result<()>> {
    let check = |engine: &mut hanpan_ai::Engine, each| entry(each, engine);
    entries.par_iter().map_init(hanpan_ai::Engine::default, check).collect()
}

pub(super) fn solved_by_band<G: Examined>(
    entries: &[Entry<G>],
    engine: &mut dyn Engine,
) -> Result<Vec<f64>> {
    let mut bands = vec![Vec::new(); RATINGS.len() / BAND];
    for entry in entries {
        let band =
            (usize::from(entry.problem.rating - RATINGS.start()) / BAND).min(bands.len() - 1);
        bands[band].extend(G::share_solved(entry, engine)?);
    }
    Ok(bands.iter().map(|shares| shares.iter().sum::<f64>() / shares.len() as f64).collect())
}

/// The referee must take each answer, and its advice must begin with one.
pub(super) fn entry<G: Examined>(entry: &Entry<G>, engine: &mut dyn Engine) -> Result<()> {
    G::confirm(entry, engine)?;
    let start = Attempt { problem: entry.problem.clone(), moves: Vec::new() };
    let AttemptAnswer::Open { advice, .. } = engine.ask(&start)? else { bail!("it is not open") };
    let advised = G::played(advice.best)?;
    ensure!(
        entry.answers.contains(&advised) || G::is_shorthand(&advised),
        "the advice is no answer"
    );
    entry
        .answers
        .iter()
        .try_for_each(|it| solution(&entry.problem, Some(it.clone()), engine).map(drop))
}

/// Follows the referee's advice to the end, from any first move, and counts the player's moves.
pub(super) fn solution<G: Examined>(
    problem: &ProblemId<G>,
    first: Option<G::Played>,
    engine: &mut dyn Engine,
) -> Result<usize> {
    let mut attempt = Attempt { problem: problem.clone(), moves: first.into_iter().collect() };
    for made in attempt.moves.len()..=LONGEST_SOLUTION {
        match engine.ask(&attempt)? {
            AttemptAnswer::Open { replies, advice } => {
                attempt.moves.extend(G::replies(replies));
                attempt.moves.push(G::played(advice.best)?);
            }
            AttemptAnswer::Solved { .. } => return Ok(made),
            AttemptAnswer::Wrong { .. } => bail!("the referee refuses {:?}", attempt.moves),
        }
    }
    bail!("it does not come to its point")
}
