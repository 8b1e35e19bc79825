//! Checks what the coach claims, on seeded positions. It shares no code with the coach or the
//! searches: only the rules. Where it asks the engine for a move, it proves that move itself.

mod mines;
mod omok;
mod reversi;
mod slide;
#[cfg(test)]
mod tests;

pub(crate) use omok::check_win;
pub(crate) use reversi::reaches;

use crate::player::Player;
use anyhow::{Context, Result};
use fastrand::Rng;
use serde_json::Value;
use std::collections::BTreeMap;

pub(crate) type Ask<'a> = &'a mut dyn FnMut(&Value) -> Result<Value>;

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

/// A position, and what can be checked of it.
trait Case {
    /// The request's fields, but for `op` and `move`.
    fn request(&self) -> Value;

    /// A move that a player might make.
    fn any_move(&self, rng: &mut Rng) -> Value;

    /// The answer's `move` and `reason`.
    fn check_advice(&self, answer: &Value, ask: Ask) -> Result<()>;

    /// The answer's `fault`, `wins` and `grade`, for a move that was played.
    fn check_verdict(&self, played: &Value, answer: &Value, ask: Ask) -> Result<()>;
}

/// Gives some positions of one game.
type Source = fn(&mut Rng, Ask) -> Result<Vec<Box<dyn Case>>>;

/// How often each kind was given.
#[derive(Default)]
struct Tally {
    hints: BTreeMap<String, usize>,
    faults: BTreeMap<String, usize>,
}

pub(crate) fn run(Options { engine, game, positions, seed }: &Options) -> Result<()> {
    let mut player = Player::start(engine, game)?;
    let tally = check(game, *positions, *seed, &mut |request| player.ask(request))?;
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

fn source(game: &str) -> Source {
    match game {
        "reversi" => reversi::positions,
        "omok" => omok::positions,
        "mines" => mines::positions,
        _ => slide::positions,
    }
}

fn check(game: &str, positions: usize, seed: u64, ask: Ask) -> Result<Tally> {
    let (mut rng, mut tally, mut cases) = (Rng::with_seed(seed), Tally::default(), Vec::new());
    for index in 0..positions {
        while cases.is_empty() {
            cases = source(game)(&mut rng, ask)?;
        }
        let case = cases.remove(0);
        let mut request = with(case.request(), "op", "hint".into());
        let answer = ask(&request)?;
        case.check_advice(&answer, ask).with_context(|| format!("{request}\n{answer}"))?;
        *tally.hints.entry(kind(&answer["reason"]).to_owned()).or_default() += 1;
        if index.is_multiple_of(JUDGED) {
            request = with(with(request, "op", "judge".into()), "move", case.any_move(&mut rng));
            let answer = ask(&request)?;
            case.check_advice(&answer, ask)
                .and_then(|()| case.check_verdict(&request["move"], &answer, ask))
                .with_context(|| format!("{request}\n{answer}"))?;
            if let Some(fault) = answer.get("fault") {
                *tally.faults.entry(kind(fault).to_owned()).or_default() += 1;
            }
        }
    }
    Ok(tally)
}

fn with(mut request: Value, name: &str, value: Value) -> Value {
    request[name] = value;
    request
}

fn kind(reason: &Value) -> &str {
    reason["kind"].as_str().unwrap_or("")
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn values(reason: &Value) -> Vec<i64> {
    items(&reason["values"]).iter().filter_map(Value::as_i64).collect()
}

/// A square or a point.
fn named<T: std::str::FromStr>(name: &Value) -> Result<T> {
    name.as_str().and_then(|name| name.parse().ok()).with_context(|| format!("{name} is no place"))
}

/// The numbers of cells that are written `[x,y]`.
fn pairs(cells: &[Value], width: usize) -> Vec<usize> {
    let part = |cell: &Value, axis: usize| cell[axis].as_u64().unwrap_or(u16::MAX.into()) as usize;
    cells.iter().map(|cell| part(cell, 1) * width + part(cell, 0)).collect()
}

/// Some of the cases, each as likely as any other.
fn sample<T: Case + 'static>(mut cases: Vec<T>, count: usize, rng: &mut Rng) -> Vec<Box<dyn Case>> {
    rng.shuffle(&mut cases);
    cases.into_iter().take(count).map(|case| Box::new(case) as Box<dyn Case>).collect()
}
