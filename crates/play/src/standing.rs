//! Where a learner stands in one game: stars, a rating, and the theme that needs work.

use crate::learning::Fact;
use std::collections::BTreeMap;

const FIRST_RATING: f64 = 600.0;
const LOWEST: f64 = 400.0;
const HIGHEST: f64 = 2400.0;
/// A try moves the rating by at most this, and at first by more, so that it soon finds its level.
const STEP: f64 = 32.0;
const EARLY_STEP: f64 = 200.0;
const TRIES_TO_SETTLE: f64 = 8.0;
const RECENT_TRIES: usize = 100;
/// More keys than any bank has would only lengthen each request.
const MOST_SEEN: usize = 5000;

/// The first try at a problem.
#[derive(Clone, Debug, PartialEq)]
pub struct Try {
    /// In milliseconds since 1970.
    pub at: u64,
    pub theme: String,
    pub is_solved: bool,
    /// The player's, after it.
    pub rating: f64,
    /// From -1 to 1: how much better it went than the ratings led one to expect.
    surprise: f64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Standing {
    /// The oldest first.
    pub tries: Vec<Try>,
    /// By the key of a problem, when it was last tried, and its theme.
    latest_tries: BTreeMap<String, (u64, String)>,
    /// By theme, the most that its stage has given.
    stars: BTreeMap<String, u8>,
    /// The keys of problems, the latest last.
    seen: Vec<String>,
    /// By the id of one of the player's own puzzles.
    pub puzzle_themes: BTreeMap<String, Option<String>>,
}

impl Standing {
    pub const MOST_STARS: u8 = 3;

    /// The facts are in the order of their times.
    pub(crate) fn of(facts: Vec<(u64, Fact)>) -> Standing {
        let mut standing = Standing::default();
        for (at, fact) in facts {
            match fact {
                Fact::Tried { problem, theme, rating, is_solved } => {
                    if standing.latest_tries.insert(problem.clone(), (at, theme.clone())).is_none()
                    {
                        standing.rate(at, theme, rating.into(), is_solved);
                    }
                    standing.seen.push(problem);
                }
                Fact::Skipped { problem } => standing.seen.push(problem),
                Fact::Stars { theme, stars } => {
                    let best = standing.stars.entry(theme).or_default();
                    *best = stars.max(*best);
                }
                Fact::Themed { puzzle, theme } => _ = standing.puzzle_themes.insert(puzzle, theme),
            }
        }
        standing
    }

    /// By Elo's rule, with the problem as the opponent.
    fn rate(&mut self, at: u64, theme: String, problem: f64, is_solved: bool) {
        let before = self.exact_rating();
        let surprise = f64::from(is_solved) - 1.0 / (1.0 + 10f64.powf((problem - before) / 400.0));
        let step = STEP + EARLY_STEP / (1.0 + (self.tries.len() as f64 / TRIES_TO_SETTLE).powi(2));
        let rating = (before + step * surprise).clamp(LOWEST, HIGHEST);
        self.tries.push(Try { at, theme, is_solved, rating, surprise });
    }

    fn exact_rating(&self) -> f64 {
        self.tries.last().map_or(FIRST_RATING, |last| last.rating)
    }

    pub fn rating(&self) -> u16 {
        self.exact_rating().round() as u16
    }

    /// 0 for a stage that has not been finished.
    pub fn stars(&self, theme: &str) -> u8 {
        self.stars.get(theme).copied().unwrap_or(0)
    }

    /// The keys of the latest problems, the oldest first, with spaces between.
    pub fn seen(&self) -> String {
        self.seen[self.seen.len().saturating_sub(MOST_SEEN)..].join(" ")
    }

    /// How many problems of a theme were tried since a time. Repeats count, or a rare theme would run out.
    pub fn tried_since(&self, theme: &str, since: u64) -> usize {
        self.latest_tries.values().filter(|(at, its)| *at >= since && its == theme).count()
    }

    /// Of the recent tries before a time, the theme that fell furthest short of what was expected.
    pub fn weakest_theme(&self, before: u64) -> Option<&str> {
        let mut sums: BTreeMap<&str, f64> = BTreeMap::new();
        for each in self.tries.iter().rev().filter(|each| each.at < before).take(RECENT_TRIES) {
            *sums.entry(&each.theme).or_default() += each.surprise;
        }
        let short = sums.into_iter().filter(|&(_, sum)| sum < 0.0);
        short.min_by(|one, other| one.1.total_cmp(&other.1)).map(|(theme, _)| theme)
    }
}
