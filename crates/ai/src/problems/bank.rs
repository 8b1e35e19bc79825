//! Problems that `lab` has found, in files by rating. A line is an id, and then the answers.

use super::none_found;
use hanpan_protocol::problem::{Problem, ProblemAnswer, RATINGS, Taught, key_of};
use hanpan_protocol::{ErrorKind, Failure};
use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// The names of a bank's files, the easiest first. Each has an equal share of the ratings.
pub(crate) type Pieces = [&'static str; PIECES];

const PIECES: usize = 5;
/// One that is this near to the rating is as good as any other.
const CLOSE: u16 = 100;
/// None repeats until all that are this near have been seen.
const NEAR: u16 = 200;
/// Where a theme has few that are near, so many of its nearest count as near.
const FEWEST_NEAR: usize = 20;

#[derive(Default)]
pub(crate) struct Bank {
    texts: [Option<String>; PIECES],
}

/// A line, read only as far as choosing needs.
struct Entry<'a> {
    line: &'a str,
    start: &'a str,
    theme: &'a str,
    rating: u16,
}

impl Entry<'_> {
    fn read(line: &str) -> Option<Entry<'_>> {
        let mut parts = line.split(['.', ' ']);
        let (start, theme) = (parts.next()?, parts.next()?);
        Some(Entry { line, start, theme, rating: parts.next()?.parse().ok()? })
    }
}

fn piece_of(rating: u16) -> usize {
    let above = usize::from(rating.saturating_sub(*RATINGS.start()));
    (above / (RATINGS.len() / PIECES)).min(PIECES - 1)
}

/// A theme's nearest may be of any rating.
fn pieces_for<G: Taught>(ask: &Problem<G>) -> RangeInclusive<usize> {
    match ask.theme {
        Some(_) => 0..=PIECES - 1,
        None => piece_of(ask.rating - NEAR)..=piece_of(ask.rating + NEAR),
    }
}

impl Bank {
    /// The first piece that a request needs, and that has not been loaded.
    pub(crate) fn lacks<G: Taught>(&self, ask: &Problem<G>) -> Option<usize> {
        pieces_for(ask).find(|&piece| self.texts[piece].is_none())
    }

    pub(crate) fn load(&mut self, piece: usize, bytes: &[u8]) {
        self.texts[piece] = Some(String::from_utf8_lossy(bytes).into_owned());
    }

    pub(crate) fn draw<G>(&self, ask: &Problem<G>) -> Result<ProblemAnswer<G>, Failure>
    where
        G: Taught<Move: FromStr<Err: Display>>,
    {
        let unusable = |why: &dyn Display| {
            let message = format!("the {} problems cannot be used: {why}", G::GAME.name());
            Failure::new(ErrorKind::NoWeights, message)
        };
        if self.lacks(ask).is_some() {
            return Err(unusable(&"they are not loaded"));
        }
        let mut words = self.choose(ask).ok_or_else(none_found)?.split(' ');
        let problem = words.next().unwrap_or_default().parse().map_err(|why| unusable(&why))?;
        let answers = words.map(|answer| answer.parse().map_err(|why| unusable(&why)));
        Ok(ProblemAnswer::new(problem, answers.collect::<Result<_, _>>()?))
    }

    fn choose<G: Taught>(&self, ask: &Problem<G>) -> Option<&str> {
        let lines = self.texts[pieces_for(ask)].iter().flatten().flat_map(|text| text.lines());
        let is_on_theme = |entry: &Entry| ask.theme.is_none_or(|theme| theme.into() == entry.theme);
        let mut near: Vec<Entry> = lines.filter_map(Entry::read).filter(is_on_theme).collect();
        let distance = |entry: &Entry| entry.rating.abs_diff(ask.rating);
        near.sort_by_key(distance);
        near.truncate(near.partition_point(|entry| distance(entry) <= NEAR).max(FEWEST_NEAR));

        let seen: BTreeMap<&str, usize> = ask.seen.split(' ').zip(0..).collect();
        let seen_at = |entry: &&Entry| seen.get(key_of(entry.start).as_str());
        let mut new: Vec<&Entry> = near.iter().filter(|it| seen_at(it).is_none()).collect();
        let Some(&nearest) = new.first() else {
            return near.iter().min_by_key(seen_at).map(|oldest| oldest.line);
        };
        new.retain(|entry| distance(entry) <= CLOSE.max(distance(nearest) + CLOSE / 2));
        // Drawn as u32, because a usize is drawn differently on 32-bit wasm.
        Some(new[fastrand::Rng::with_seed(ask.seed).u32(..new.len() as u32) as usize].line)
    }
}
