//! Checks a bank: its answers, that the referee plays each problem to its point, and its ratings.

use super::{Banked, Entry, rating};
use crate::engine::{self, Engine};
use anyhow::{Context, Result, bail, ensure};
use hanpan_protocol::coach::{Omok, Reversi};
use hanpan_protocol::problem::{Attempt, AttemptAnswer, ProblemId, RATINGS};
use std::collections::BTreeSet;

/// Of the player's moves.
const LONGEST_SOLUTION: usize = 12;

#[derive(clap::Args)]
pub(crate) struct Options {
    #[arg(value_parser = ["reversi", "omok"])]
    game: String,
    /// Checks the answers of one problem in so many
    #[arg(long, default_value_t = 1)]
    every: usize,
}

pub(crate) fn run(Options { game, every }: &Options) -> Result<()> {
    let engine = &mut hanpan_ai::Engine::default();
    match game.as_str() {
        "reversi" => report::<Reversi>(*every, engine),
        _ => report::<Omok>(*every, engine),
    }
}

fn report<G: Banked>(every: usize, engine: &mut dyn Engine) -> Result<()> {
    let entries = bank::<G>()?;
    for each in entries.iter().step_by(every) {
        entry(each, engine).with_context(|| each.to_string())?;
    }
    println!("{} of {} problems confirmed", entries.len().div_ceil(every), entries.len());
    let shares = rating::solved_by_band(&entries, engine)?;
    for (share, from) in shares.iter().zip(RATINGS.step_by(rating::BAND.into())) {
        println!("  held out, from {from}: {:.0}% solved", 100.0 * share);
    }
    ensure!(shares.is_sorted_by(|easier, harder| easier > harder), "the ratings are out of order");
    Ok(())
}

/// The bank that ships. No two of its positions may be copies.
pub(super) fn bank<G: Banked>() -> Result<Vec<Entry<G>>> {
    let (mut entries, mut known) = (Vec::new(), BTreeSet::new());
    for piece in 1..=5 {
        let bytes = engine::data(&format!("{}-problems-{piece}", G::GAME.name()))?;
        for line in String::from_utf8(bytes)?.lines() {
            let entry: Entry<G> = line.parse()?;
            ensure!(known.insert(G::canonical(&entry.problem.start)), "{line} is a copy");
            entries.push(entry);
        }
    }
    Ok(entries)
}

/// The referee must take each answer, and its advice must begin with one.
pub(super) fn entry<G: Banked>(entry: &Entry<G>, engine: &mut dyn Engine) -> Result<()> {
    G::confirm(entry, engine)?;
    let start = Attempt { problem: entry.problem.clone(), moves: Vec::new() };
    let AttemptAnswer::Open { advice, .. } = engine.ask(&start)? else { bail!("it is not open") };
    let advised = advice.cell.map(G::played).context("the advice is to pass")?;
    ensure!(entry.answers.contains(&advised), "the advice is no answer");
    entry.answers.iter().try_for_each(|&it| solution(&entry.problem, Some(it), engine).map(drop))
}

/// Follows the referee's advice to the end, from any first move, and counts the player's moves.
pub(super) fn solution<G: Banked>(
    problem: &ProblemId<G>,
    first: Option<G::Played>,
    engine: &mut dyn Engine,
) -> Result<usize> {
    let mut attempt = Attempt { problem: problem.clone(), moves: first.into_iter().collect() };
    for made in attempt.moves.len()..=LONGEST_SOLUTION {
        match engine.ask(&attempt)? {
            AttemptAnswer::Open { replies, advice } => {
                attempt.moves.extend(replies.into_iter().chain(advice.cell).map(G::played));
            }
            AttemptAnswer::Solved { .. } => return Ok(made),
            AttemptAnswer::Wrong { .. } => bail!("the referee refuses {:?}", attempt.moves),
        }
    }
    bail!("it does not come to its point")
}
