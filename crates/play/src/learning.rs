//! What a player has done in the courses and the problems: a log that only grows, so that two copies
//! merge by taking the lines of both. All else is derived from it.

use crate::standing::Standing;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

const DAY_MS: u64 = 86_400_000;

/// A page of the log, by its name, and its lines as one text.
type Entry = (String, String);

#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    /// A problem, by its key, was solved at the first try or was not.
    Tried {
        problem: String,
        theme: String,
        rating: u16,
        is_solved: bool,
    },
    /// It was passed over before any move was ruled on.
    Skipped {
        problem: String,
    },
    Stars {
        theme: String,
        stars: u8,
    },
    /// What one of the player's own puzzles is about, if it has a theme.
    Themed {
        puzzle: String,
        theme: Option<String>,
    },
}

impl Fact {
    /// `None` for a line that is damaged, or from a newer release.
    fn read(line: &str) -> Option<(u64, Fact)> {
        let (at, rest) = line.split_once(' ')?;
        let fact = match rest.split(' ').collect::<Vec<_>>()[..] {
            [verb @ ("solved" | "missed"), problem, theme, rating] => Fact::Tried {
                problem: problem.to_owned(),
                theme: theme.to_owned(),
                rating: rating.parse().ok()?,
                is_solved: verb == "solved",
            },
            ["skipped", problem] => Fact::Skipped { problem: problem.to_owned() },
            ["stars", theme, stars] => Fact::Stars {
                theme: theme.to_owned(),
                stars: stars.parse().ok().filter(|&stars| stars <= Standing::MOST_STARS)?,
            },
            ["puzzle", puzzle, theme] => Fact::Themed {
                puzzle: puzzle.to_owned(),
                theme: (theme != "-").then(|| theme.to_owned()),
            },
            _ => return None,
        };
        Some((at.parse().ok()?, fact))
    }
}

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Fact::Tried { problem, theme, rating, is_solved } => {
                write!(
                    f,
                    "{} {problem} {theme} {rating}",
                    if *is_solved { "solved" } else { "missed" }
                )
            }
            Fact::Skipped { problem } => write!(f, "skipped {problem}"),
            Fact::Stars { theme, stars } => write!(f, "stars {theme} {stars}"),
            Fact::Themed { puzzle, theme } => {
                write!(f, "puzzle {puzzle} {}", theme.as_deref().unwrap_or("-"))
            }
        }
    }
}

/// A page is one game's lines of one day, so that a write stays small. Lines that cannot be read stay.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Learning(BTreeMap<String, BTreeSet<String>>);

impl Learning {
    /// The page that holds just this fact. `at` is in milliseconds since 1970.
    pub fn entry(game: &str, at: u64, fact: &Fact) -> Entry {
        (format!("{game}:{}", at / DAY_MS), format!("{at} {fact}"))
    }

    /// Takes the lines that it lacks, and gives each page that has grown.
    pub fn merge(&mut self, entries: Vec<Entry>) -> Vec<Entry> {
        let mut grown = BTreeSet::new();
        for (name, text) in entries {
            let page = self.0.entry(name.clone()).or_default();
            let length = page.len();
            page.extend(text.lines().map(str::to_owned));
            grown.extend((page.len() > length).then_some(name));
        }
        grown.iter().map(|name| self.page(name)).collect()
    }

    pub fn entries(&self) -> Vec<Entry> {
        self.0.keys().map(|name| self.page(name)).collect()
    }

    fn page(&self, name: &str) -> Entry {
        (name.to_owned(), self.0[name].iter().map(String::as_str).collect::<Vec<_>>().join("\n"))
    }

    pub fn standing(&self, game: &str) -> Standing {
        let is_its = |name: &str| name.split_once(':').is_some_and(|(its, _)| its == game);
        let lines = self.0.iter().filter(|(name, _)| is_its(name)).flat_map(|(_, lines)| lines);
        let mut facts: Vec<(u64, Fact)> = lines.filter_map(|line| Fact::read(line)).collect();
        facts.sort_by_key(|(at, _)| *at);
        Standing::of(facts)
    }
}
