//! How the requests that all games share are read from their fields. Each game's folder has its
//! own. `tests/round_trips.rs` holds them to what `Serialize` writes.

use crate::coach::{Coached, Hint, Judge, Scores};
use crate::fields::missing;
use crate::incoming::required_limit;
use crate::problem::{Attempt, NotAProblem, Problem, RATINGS, Taught};
use crate::{Failure, Incoming, Limit, Recognise, Record};
use strum::VariantArray;

/// A request, or a part of one, that the engine can read.
pub trait Receive: Sized {
    /// Reads its fields, and ignores the others.
    fn receive(request: &Incoming) -> Result<Self, Failure>;
}

impl Receive for Record {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        Ok(request.record.clone())
    }
}

impl Receive for Limit {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        required_limit(request.limit)
    }
}

impl Receive for Recognise {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        Ok(Self { expected: request.game, record: request.read()? })
    }
}

impl<G: Coached<Position: Receive>> Receive for Hint<G> {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        Ok(Self { position: request.read()? })
    }
}

impl<G: Coached<Position: Receive>> Receive for Scores<G> {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        Ok(Self { position: request.read()? })
    }
}

impl<G: Coached<Position: Receive, Played: Receive>> Receive for Judge<G> {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        Ok(Self { position: request.read()?, played: request.read()? })
    }
}

impl<G: Taught> Receive for Problem<G> {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        let (fields, ratings) =
            (&request.fields, (*RATINGS.start()).into()..=(*RATINGS.end()).into());
        Ok(Self {
            rating: fields.whole("rating", ratings)?.ok_or_else(|| missing("rating"))? as u16,
            seed: request.seed,
            theme: fields.choice("theme", G::Theme::VARIANTS, Into::into)?,
            seen: fields.optional_string("seen")?.unwrap_or_default(),
        })
    }
}

impl<G: Taught> Receive for Attempt<G> {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        let refuse = |why: NotAProblem| Failure::bad_request(why.to_string());
        let problem = request.fields.string("problem")?.parse().map_err(refuse)?;
        Ok(Self { problem, moves: request.fields.moves("moves")? })
    }
}
