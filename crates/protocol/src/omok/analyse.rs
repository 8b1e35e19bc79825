//! The best few moves of a position.

use super::Position;
use crate::{Failure, Incoming, Limit, Receive};
use hanpan_rules::omok::Point;
use serde::{Deserialize, Serialize};

crate::ask::asks!(Omok: Deepen -> AnalyseAnswer);

/// The best few moves.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Analyse {
    /// What is asked about.
    #[serde(flatten)]
    pub position: Position,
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
    pub position: Position,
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
    /// Where it is played.
    #[serde(rename = "move")]
    pub first: Point,
    /// For the mover. 200 is odds of about 2.7 to 1.
    pub score: i32,
    /// The same from 0 to 100, as the coach has it.
    #[serde(default)]
    pub prospects: i32,
    /// The opponent's moves up to the five, if the move was found to lose.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub loss_in: Option<u32>,
    /// The mover's own moves up to the five, if a win was found.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win_in: Option<u32>,
    /// Whether the result is forced.
    pub exact: bool,
    /// The expected play, from this move on.
    pub line: Vec<Point>,
}

impl Receive for Analyse {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        let Incoming { seed, count, .. } = *request;
        Ok(Self { position: request.read()?, limit: request.read()?, seed, count })
    }
}

impl Receive for Deepen {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        Ok(Self { position: request.read()?, limit: request.deepen_limit()?, count: request.count })
    }
}
