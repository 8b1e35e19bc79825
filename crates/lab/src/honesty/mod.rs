//! Checks what the coach claims, on seeded positions. It shares no code with the coach or the
//! searches: only the rules, and the protocol's types. Where it asks the engine for a move, it
//! proves that move itself.
//!
//! A reason is held to what its sentence tells a player, and to what its marks are said to be. Each
//! check quotes the words that it holds, from the `words.json` of the game's `coaching` folder.

mod mines;
mod omok;
mod reversi;
pub(crate) mod reversi_answers;
mod slide;
pub(crate) mod slide_answers;
#[cfg(test)]
mod tests;

pub(crate) use mines::answers as mines_answers;
pub(crate) use omok::{answers as omok_answers, check_win};
pub(crate) use reversi::reaches;

use crate::engine::Engine;
use crate::player::{self, Player};
use anyhow::{Context, Result};
use fastrand::Rng;
use hanpan_protocol::coach::{Advice, Coached, Hint, Judge, Mines, Omok, Reversi, Slide, Verdict};
use hanpan_protocol::{Game, Ply, write_request};
use std::collections::BTreeMap;

/// One position in so many also has a move judged.
const JUDGED: usize = 4;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The engine's command
    engine: String,
    #[arg(value_parser = ["reversi", "omok", "mines", "slide"])]
    game: String,
    #[arg(long, default_value_t = 2000)]
    positions: usize,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

/// What can be checked of a game's coach.
trait Checked: Coached {
    /// A position, as the checker holds it.
    type Case;

    /// Some positions of one game.
    fn cases(rng: &mut Rng, engine: &mut dyn Engine) -> Result<Vec<Self::Case>>;

    fn position(case: &Self::Case) -> Self::Position;

    /// A move that a player might make.
    fn any_move(case: &Self::Case, rng: &mut Rng) -> Option<Self::Played>;

    /// The move and the reason of a hint, or of a verdict.
    fn check_advice(
        case: &Self::Case,
        advice: &Advice<Self>,
        engine: &mut dyn Engine,
    ) -> Result<()>;

    /// What holds of a hint alone.
    fn check_hint(_: &Self::Case, _: &Advice<Self>) -> Result<()> {
        Ok(())
    }

    /// The `fault`, `wins` and `grade` of a move that was played.
    fn check_verdict(
        case: &Self::Case,
        played: &Self::Played,
        verdict: &Verdict<Self>,
        engine: &mut dyn Engine,
    ) -> Result<()>;
}

/// How often each kind was given.
#[derive(Default)]
struct Tally {
    hints: BTreeMap<String, usize>,
    faults: BTreeMap<String, usize>,
}

pub(crate) fn run(Options { engine, game, positions, seed }: &Options) -> Result<()> {
    let game = player::game(game)?;
    let tally = check(game, *positions, *seed, &mut Player::start(engine, game)?)?;
    println!("{positions} hints and {} judgements, no false claim", positions.div_ceil(JUDGED));
    for (title, kinds) in [("hints", tally.hints), ("faults", tally.faults)] {
        let all: usize = kinds.values().sum();
        let mut kinds: Vec<_> = kinds.into_iter().collect();
        kinds.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
        let share = |(kind, count): &(String, usize)| {
            format!("{kind} {:.1}%", 100.0 * *count as f64 / all as f64)
        };
        println!("  {all} {title}: {}", kinds.iter().map(share).collect::<Vec<_>>().join(", "));
    }
    Ok(())
}

fn check(game: Game, positions: usize, seed: u64, engine: &mut dyn Engine) -> Result<Tally> {
    match game {
        Game::Reversi => check_coach::<Reversi>(positions, seed, engine),
        Game::Omok => check_coach::<Omok>(positions, seed, engine),
        Game::Mines => check_coach::<Mines>(positions, seed, engine),
        Game::Slide => check_coach::<Slide>(positions, seed, engine),
        _ => anyhow::bail!("there is no check for {}", game.name()),
    }
}

fn check_coach<G: Checked>(positions: usize, seed: u64, engine: &mut dyn Engine) -> Result<Tally> {
    let (mut rng, mut tally, mut cases) = (Rng::with_seed(seed), Tally::default(), Vec::new());
    for index in 0..positions {
        while cases.is_empty() {
            cases = G::cases(&mut rng, engine)?;
        }
        let case = cases.remove(0);
        let hint = Hint::<G> { position: G::position(&case) };
        let advice = engine.ask(&hint)?;
        G::check_advice(&case, &advice, engine)
            .and_then(|()| G::check_hint(&case, &advice))
            .with_context(|| format!("{}\n{advice:?}", write_request(0, &hint)))?;
        *tally.hints.entry(advice.reason.kind.to_string()).or_default() += 1;
        if index.is_multiple_of(JUDGED) {
            let played = G::any_move(&case, &mut rng).context("there is no move to judge")?;
            let judge = Judge::<G> { position: hint.position, played };
            let verdict = engine.ask(&judge)?;
            G::check_advice(&case, &verdict.advice(), engine)
                .and_then(|()| G::check_verdict(&case, &judge.played, &verdict, engine))
                .with_context(|| format!("{}\n{verdict:?}", write_request(0, &judge)))?;
            if let Some(fault) = verdict.fault {
                *tally.faults.entry(fault.kind.to_string()).or_default() += 1;
            }
        }
    }
    Ok(tally)
}

/// Whether two lists have the same cells, in any order.
fn are_same<Cell: PartialEq>(one: &[Cell], other: &[Cell]) -> bool {
    one.len() == other.len() && one.iter().all(|cell| other.contains(cell))
}

fn placed<Cell>(ply: Ply<Cell>) -> Result<Cell> {
    ply.cell().context("a side that has a move passes")
}

/// Some of the cases, each as likely as any other.
fn sample<T>(mut cases: Vec<T>, count: usize, rng: &mut Rng) -> Vec<T> {
    rng.shuffle(&mut cases);
    cases.truncate(count);
    cases
}
