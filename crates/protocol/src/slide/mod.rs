//! The sliding puzzle's requests and answers.

mod problem;
mod receive;

pub use problem::{Start, Theme};

use crate::ask::asks;
use crate::coach::Coached;
use crate::{Game, Limit, Record, Xy};
use hanpan_rules::Direction;
use hanpan_rules::record::Note;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

asks!(Slide: Read -> ReadAnswer, Solve -> SolveAnswer);

/// What a record holds.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Read {
    /// A scramble.
    #[serde(flatten)]
    pub record: Record,
}

/// The answer to [`Read`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadAnswer {
    /// The record's title, names and comments.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Note>,
    /// The number of columns.
    pub width: usize,
    /// Row by row, with 0 for the gap.
    pub tiles: Vec<usize>,
    /// Whether any series of moves solves it.
    pub solvable: bool,
}

/// A short solution.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Solve {
    /// A scramble.
    #[serde(flatten)]
    pub record: Record,
    /// `Ms` or `Nodes`. Without one the search takes a second.
    #[serde(flatten)]
    pub limit: Option<Limit>,
}

/// The answer to [`Solve`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SolveAnswer {
    /// The solution.
    pub moves: Slides,
    /// Whether it is proven to be the shortest.
    pub optimal: bool,
}

/// Moves of one tile each, by the way that the tile travels: `RRU`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Slides(pub Vec<Direction>);

impl From<Slides> for String {
    fn from(slides: Slides) -> String {
        slides.0.into_iter().map(Direction::letter).collect()
    }
}

impl TryFrom<String> for Slides {
    type Error = &'static str;

    fn try_from(letters: String) -> Result<Slides, Self::Error> {
        let directions: Option<_> = letters.chars().map(Direction::from_letter).collect();
        directions.map(Slides).ok_or("a move is U, D, L or R")
    }
}

/// The sliding puzzle, to the coach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide;

impl Coached for Slide {
    const GAME: Game = Game::Slide;
    type Position = Record;
    type Cell = Xy;
    type Move = Direction;
    type Played = Slides;
    type Kind = Kind;
}

/// What a move works towards, or from `Detour` on, why it is bad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Kind {
    /// The next tile of a row.
    Tile,
    /// The last two tiles of a row, together.
    RowEnd,
    /// The next column of the last two rows.
    Column,
    /// The end, which is a few moves away.
    Finish,
    /// In a problem: several tiles, such as a whole row.
    Tiles,
    /// A problem was solved, and no way is shorter.
    Shortest,
    /// In a problem: the moves that it would take after this one, and the fewest.
    Longer,
    /// It makes the way to the goal longer.
    Detour,
    /// It moves a tile that was done.
    Spoils,
}
