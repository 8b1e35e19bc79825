//! Problems, whose requests and answers have one shape in every game.

use crate::coach::{Advice, Coached, Reason};
use crate::{Ask, Game, Op, excerpt};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::fmt::{self, Debug, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;
use strum::VariantArray;

/// The easiest and the hardest.
pub const RATINGS: RangeInclusive<u16> = 400..=2400;

/// A game that has problems.
pub trait Taught: Coached<Played: DeserializeOwned> {
    /// The position that a problem sets, with all that is hidden in it.
    type Start: Start<Self>;
    /// The ideas of its course, in the order of the stages. Links hold their names and numbers.
    type Theme: Copy + Debug + Eq + Into<&'static str> + VariantArray;

    /// The theme that has this name.
    fn theme(name: &str) -> Option<Self::Theme> {
        Self::Theme::VARIANTS.iter().copied().find(|&theme| theme.into() == name)
    }
}

/// It is displayed as one word of letters, digits and dashes.
pub trait Start<G: Coached>: Clone + Debug + PartialEq + Display {
    /// `None` unless the word is a position that can be played.
    fn read(word: &str) -> Option<Self>;

    /// What the player sees of it.
    fn position(&self) -> G::Position;
}

/// `start.theme.rating`. It holds the whole problem, so a link outlives the bank that it came from.
#[derive(Clone, Debug, PartialEq)]
pub struct ProblemId<G: Taught> {
    /// The position.
    pub start: G::Start,
    /// It decides what is asked of the player.
    pub theme: G::Theme,
    /// Within [`RATINGS`].
    pub rating: u16,
}

/// Why text is not a [`ProblemId`].
#[derive(Debug, thiserror::Error)]
#[error("{0} is not the id of a problem of this game")]
pub struct NotAProblem(String);

impl<G: Taught> ProblemId<G> {
    /// A short name for its position, for lists of those that have been seen.
    pub fn key(&self) -> String {
        key_of(&self.start.to_string())
    }
}

/// The key of a start, as it is displayed. It is FNV-1a, which is the same in every release.
pub fn key_of(start: &str) -> String {
    let step = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{:08x}", start.bytes().fold(0x811c_9dc5, step))
}

impl<G: Taught> Display for ProblemId<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}.{}", self.start, self.theme.into(), self.rating)
    }
}

impl<G: Taught> FromStr for ProblemId<G> {
    type Err = NotAProblem;

    fn from_str(text: &str) -> Result<Self, NotAProblem> {
        let read = || {
            let [start, theme, rating] = text.split('.').collect::<Vec<_>>()[..] else {
                return None;
            };
            let rating = rating.parse().ok().filter(|rating| RATINGS.contains(rating))?;
            Some(ProblemId { start: Start::read(start)?, theme: G::theme(theme)?, rating })
        };
        read().ok_or_else(|| NotAProblem(excerpt(text)))
    }
}

impl<G: Taught> Serialize for ProblemId<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de, G: Taught> Deserialize<'de> for ProblemId<G> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

/// A problem near a rating.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(bound = "")]
pub struct Problem<G: Taught> {
    /// Within [`RATINGS`].
    pub rating: u16,
    /// Picks one.
    pub seed: u64,
    /// Without one, it may be of any.
    #[serde(serialize_with = "theme_name::<G, _>")]
    pub theme: Option<G::Theme>,
    /// The keys of those to avoid, the oldest first, with spaces between.
    pub seen: String,
}

fn theme_name<G: Taught, S: Serializer>(
    theme: &Option<G::Theme>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    theme.map(Into::<&str>::into).serialize(serializer)
}

/// The answer to [`Problem`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct ProblemAnswer<G: Taught> {
    /// The same as `problem`, unless the request has an `id` of its own to be echoed.
    #[serde(skip_serializing_if = "Option::is_none", skip_deserializing)]
    id: Option<ProblemId<G>>,
    /// All that there is to know of it but its answers.
    pub problem: ProblemId<G>,
    #[serde(flatten, skip_deserializing)]
    position: Option<G::Position>,
    theme: String,
    rating: u16,
    /// Every right first move.
    pub answers: Vec<G::Move>,
}

impl<G: Taught> ProblemAnswer<G> {
    /// Spells out what the id holds.
    pub fn new(problem: ProblemId<G>, answers: Vec<G::Move>) -> Self {
        ProblemAnswer {
            id: Some(problem.clone()),
            position: Some(problem.start.position()),
            theme: problem.theme.into().to_owned(),
            rating: problem.rating,
            problem,
            answers,
        }
    }

    pub(crate) fn without_id(self) -> Self {
        ProblemAnswer { id: None, ..self }
    }
}

/// How a problem stands after some moves, of which the last is the player's.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(bound = "")]
pub struct Attempt<G: Taught> {
    /// What is being solved.
    pub problem: ProblemId<G>,
    /// Both sides', without passes. There are none at the start.
    pub moves: Vec<G::Played>,
}

/// The answer to [`Attempt`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "", tag = "outcome", rename_all = "lowercase")]
pub enum AttemptAnswer<G: Taught> {
    /// All is right so far, and there is more to do.
    Open {
        /// Where the best defence plays.
        replies: Vec<G::Cell>,
        /// For the position after those.
        advice: Advice<G>,
    },
    /// The problem has come to its point.
    Solved {
        /// Where the other side plays, if it has the last word.
        replies: Vec<G::Cell>,
        /// Why the solution works.
        reason: Reason<G>,
    },
    /// The last move is not good enough.
    Wrong {
        /// Where both sides then play, to show what goes wrong.
        replies: Vec<G::Cell>,
        /// What is wrong with it, if there is more to say than that it misses the aim.
        #[serde(skip_serializing_if = "Option::is_none")]
        fault: Option<Reason<G>>,
        /// For a guess: a position that looks the same, and in which it fails.
        #[serde(skip_serializing_if = "Option::is_none")]
        unlucky: Option<ProblemId<G>>,
    },
}

impl<G: Taught> Ask for Problem<G> {
    type Answer = ProblemAnswer<G>;
    const OP: Op = Op::Problem;

    fn game(&self) -> Option<Game> {
        Some(G::GAME)
    }
}

impl<G: Taught> Ask for Attempt<G> {
    type Answer = AttemptAnswer<G>;
    const OP: Op = Op::Attempt;

    fn game(&self) -> Option<Game> {
        Some(G::GAME)
    }
}
