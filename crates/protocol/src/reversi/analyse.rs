//! The best few moves of a position.

use crate::{Failure, Incoming, Limit, Ply, Receive, Record, written};
use hanpan_rules::reversi::Square;
use serde::{Deserialize, Serialize};

crate::ask::asks!(Reversi: Deepen -> AnalyseAnswer);

/// The best few moves.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Analyse {
    /// The game or position.
    #[serde(flatten)]
    pub record: Record,
    /// When the search stops.
    #[serde(flatten)]
    pub limit: Limit,
    /// Varies a level's play.
    pub seed: u64,
    /// How many moves, from 1 to 225.
    pub count: usize,
}

/// As [`Analyse`], but it goes on where the last such request stopped, and keeps what that learnt.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Deepen {
    /// The game or position.
    #[serde(flatten)]
    pub record: Record,
    /// How much more it may search: in `ms` or `nodes`.
    #[serde(flatten)]
    pub limit: Limit,
    /// How many moves, from 1 to 225.
    pub count: usize,
}

/// The answer to [`Analyse`] and [`Deepen`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AnalyseAnswer {
    /// The best first.
    pub moves: Vec<Candidate>,
    /// The positions looked at.
    pub nodes: u64,
    /// The last search that was finished, in moves ahead.
    #[serde(default)]
    pub depth: u32,
    /// Whether more time would change nothing. Only [`Deepen`] tells.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub done: bool,
}

/// One move of an analysis.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    /// A pass if the side has no move.
    #[serde(rename = "move")]
    pub first: Ply<Square>,
    /// In discs, for the mover.
    #[serde(serialize_with = "written::number")]
    pub score: f64,
    /// Whether the score is certain.
    pub exact: bool,
    /// The expected play, from this move on.
    pub line: Vec<Ply<Square>>,
}

impl Receive for Analyse {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        let Incoming { seed, count, .. } = *request;
        Ok(Self { record: request.read()?, limit: request.read()?, seed, count })
    }
}

impl Receive for Deepen {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        Ok(Self { record: request.read()?, limit: request.deepen_limit()?, count: request.count })
    }
}
