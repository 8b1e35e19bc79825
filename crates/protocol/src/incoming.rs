//! The side that answers: it reads requests and writes answers.

use crate::fields::{Fields, missing};
use crate::json_text::{Extent, compact, excerpt, shorten, to_json};
use crate::problem::{Problem, ProblemAnswer, Taught};
use crate::{Ask, ErrorKind, Failure, Game, Limit, MAX_LINE, Op, Receive, Record};
use serde::Serialize;
use serde_json::value::RawValue;

const MAX_DEPTH: usize = 64;
/// A field takes many times the memory that it takes of the line.
const MAX_VALUES: usize = 10_000;
const DEFAULT_COUNT: u64 = 3;

/// A request whose type is not yet known. The fields that all ops share have been checked.
#[derive(Debug)]
pub struct Incoming<'a> {
    /// Only `recognise` can do without it.
    pub game: Option<Game>,
    /// What is asked.
    pub op: Op,
    pub(crate) record: Record,
    pub(crate) limit: Option<Limit>,
    pub(crate) seed: u64,
    pub(crate) count: usize,
    pub(crate) fields: Fields<'a>,
    has_id: bool,
}

/// A request's `id`, which is echoed even if the rest cannot be read.
#[derive(Debug, Default)]
pub struct Echo<'a>(Option<&'a RawValue>);

fn read_fields(line: &str) -> Result<Fields<'_>, Failure> {
    let too_large = |message| Err(Failure::new(ErrorKind::TooLarge, message));
    let not_json = |why| Failure::bad_request(format!("{} is not JSON: {why}", excerpt(line)));
    if line.len() > MAX_LINE {
        return too_large(format!("the request is longer than {MAX_LINE} bytes"));
    }
    let extent = Extent::of(line);
    if extent.commas >= MAX_VALUES {
        return too_large(format!("the request has more than {MAX_VALUES} values"));
    }
    if extent.depth > MAX_DEPTH {
        return Err(not_json("maximal depth exceeded".to_owned()));
    }
    let json = line.trim_start_matches('\u{feff}');
    serde_json::from_str(json).map(Fields).map_err(|why| match serde_json::from_str(json) {
        Ok(other) if why.is_data() => Failure::bad_request(format!(
            "a request is a JSON object, not {}",
            shorten(&compact(other))
        )),
        Ok(_) => not_json(why.to_string()),
        Err(why) => not_json(why.to_string()),
    })
}

impl<'a> Incoming<'a> {
    /// Reads one line.
    pub fn parse(line: &'a str) -> (Echo<'a>, Result<Incoming<'a>, Failure>) {
        match read_fields(line) {
            Ok(fields) => (Echo(fields.0.get("id").copied()), Incoming::new(fields)),
            Err(failure) => (Echo(None), Err(failure)),
        }
    }

    fn new(fields: Fields<'a>) -> Result<Incoming<'a>, Failure> {
        Ok(Incoming {
            game: fields.choice("game", &Game::ALL, Game::name)?,
            op: fields.choice("op", &Op::ALL, Op::name)?.ok_or_else(|| missing("op"))?,
            record: fields.record()?,
            limit: fields.limit()?,
            seed: fields.whole("seed", 0..=u64::MAX)?.unwrap_or(0),
            count: fields.whole("count", 1..=225)?.unwrap_or(DEFAULT_COUNT) as usize,
            has_id: fields.0.contains_key("id"),
            fields,
        })
    }

    /// The game, which must be there.
    pub fn required_game(&self) -> Result<Game, Failure> {
        self.game.ok_or_else(|| missing("game"))
    }

    /// Reads it as one type of request, or as a part of one.
    pub fn read<T: Receive>(&self) -> Result<T, Failure> {
        T::receive(self)
    }

    /// The limit of a search that is taken up again, which only time or work can end.
    pub(crate) fn deepen_limit(&self) -> Result<Limit, Failure> {
        match self.limit {
            Some(limit @ (Limit::Ms(_) | Limit::Nodes(_))) => Ok(limit),
            _ => Err(Failure::bad_request("\"deepen\" needs \"ms\" or \"nodes\"")),
        }
    }

    /// The time that a clock allows, in milliseconds.
    pub(crate) fn within(&self) -> Result<Option<u64>, Failure> {
        self.fields.whole("within", 0..=u64::MAX)
    }

    /// The failure for an op that the game does not have.
    pub fn no_such_op(&self) -> Failure {
        let game = self.game.map_or("the engine", Game::name);
        Failure::bad_request(format!("{game} has no op \"{}\"", self.op.name()))
    }

    /// The failure for a `move` that cannot be played, which is quoted as it was written.
    pub fn illegal_move(&self) -> Failure {
        let message = format!("the move {} cannot be played here", self.fields.quoted("move"));
        Failure::new(ErrorKind::IllegalMove, message)
    }

    /// Reads it as `A`, and gives the JSON of what `answer` makes of that.
    pub fn answer<A: Ask + Receive>(
        &self,
        answer: impl FnOnce(&A) -> Result<A::Answer, Failure>,
    ) -> Result<String, Failure> {
        Ok(to_json(&answer(&self.read()?)?))
    }

    /// As `answer`. The `id` of a request takes the place of the problem's.
    pub fn answer_problem<G: Taught>(
        &self,
        answer: impl FnOnce(&Problem<G>) -> Result<ProblemAnswer<G>, Failure>,
    ) -> Result<String, Failure> {
        self.answer(|ask| answer(ask).map(|it| if self.has_id { it.without_id() } else { it }))
    }
}

pub(crate) fn required_limit(limit: Option<Limit>) -> Result<Limit, Failure> {
    limit.ok_or_else(|| {
        Failure::bad_request("a limit is missing: give \"level\", \"ms\", \"depth\" or \"nodes\"")
    })
}

impl Echo<'_> {
    /// Writes one line, without its line end, from the JSON object that answers or from a failure.
    pub fn reply(self, answer: Result<String, Failure>) -> String {
        #[derive(Serialize)]
        struct Failed {
            error: Failure,
        }
        let object = answer.unwrap_or_else(|error| to_json(&Failed { error }));
        match (self.0, object.strip_suffix('}')) {
            (Some(id), Some("{")) => format!("{{\"id\":{}}}", compact(id)),
            (Some(id), Some(fields)) => format!("{fields},\"id\":{}}}", compact(id)),
            _ => object,
        }
    }
}
