//! The banks of problems: finding them in games between the levels, rating them, and checking them.

pub(crate) mod check;
mod examined;
pub(crate) mod find;
mod omok;
mod rating;
mod reversi;
#[cfg(test)]
mod tests;

use crate::engine::Engine;
use anyhow::{Context, Result};
use hanpan_protocol::problem::{ProblemId, Taught};
use hanpan_rules::Size;
use std::fmt::Display;
use std::str::FromStr;

/// A bank has so many files, each with an equal share of the ratings.
const PIECES: usize = 5;

/// A line of a bank: an id, and then every right first move.
#[derive(Clone)]
struct Entry<G: Taught> {
    problem: ProblemId<G>,
    answers: Vec<G::Played>,
}

impl<G: Taught<Played: FromStr<Err: std::error::Error + Send + Sync>>> FromStr for Entry<G> {
    type Err = anyhow::Error;

    fn from_str(line: &str) -> Result<Self> {
        let mut words = line.split(' ');
        let problem = words.next().context("an empty line")?.parse()?;
        Ok(Entry { problem, answers: words.map(str::parse).collect::<Result<_, _>>()? })
    }
}

impl<G: Taught<Played: Display>> Display for Entry<G> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.problem.fmt(f)?;
        self.answers.iter().try_for_each(|answer| write!(f, " {answer}"))
    }
}

/// A game that has a bank.
trait Banked:
    examined::Examined<Played: Copy + Display + FromStr<Err: std::error::Error + Send + Sync>>
{
    /// The levels whose tries a rating rests on.
    const PANEL: std::ops::RangeInclusive<u8>;

    /// How many problems of a theme are looked for.
    fn quota(theme: Self::Theme) -> usize;

    /// What one game has of the themes that are wanted. None of it is rated or checked.
    fn find(seed: u64, wanted: &[Self::Theme], engine: &mut dyn Engine)
    -> Result<Vec<Entry<Self>>>;

    /// The same for all positions that differ only by a symmetry of the board.
    fn canonical(start: &Self::Start) -> String;

    /// A level's first move.
    fn tries(
        start: &Self::Start,
        level: u8,
        seed: u64,
        engine: &mut dyn Engine,
    ) -> Result<Self::Played>;
}

/// Black's level and White's, which differ by one at most, so that the game is a contest.
fn close_levels(highest: u8, rng: &mut fastrand::Rng) -> [u8; 2] {
    let black = rng.u8(1..=highest);
    [black, (black + rng.u8(..3) - 1).clamp(1, highest)]
}

/// The least of the eight ways to read a square board.
fn least_reading(size: Size, symbol: impl Fn(usize) -> char) -> String {
    let last = size.width - 1;
    let reading = |way: u8| -> String {
        let turned = |cell| {
            let (x, y) = size.xy(cell);
            let (x, y) = if way & 1 == 0 { (x, y) } else { (y, x) };
            let flipped = |at, bit: u8| if way & bit == 0 { at } else { last - at };
            flipped(y, 2) * size.width + flipped(x, 4)
        };
        (0..size.cells()).map(turned).map(&symbol).collect()
    };
    (0..8).map(reading).min().unwrap_or_default()
}
