use crate::Value;
use crate::error::{Error, ErrorKind, quote};
use base64ct::{Base64Unpadded, Encoding};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::ops::RangeInclusive;

/// One of Hanpan's games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Game {
    Reversi,
    Omok,
    Mines,
    Slide,
}

impl Game {
    /// Every game.
    pub const ALL: [Game; 4] = [Game::Reversi, Game::Omok, Game::Mines, Game::Slide];

    /// The value of `game`.
    pub const fn name(self) -> &'static str {
        ["reversi", "omok", "mines", "slide"][self as usize]
    }
}

/// What is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Op {
    /// What a record holds.
    Read,
    /// Which game a record is of.
    Recognise,
    /// The move to play.
    Move,
    /// The exact result.
    Solve,
    /// The best few moves.
    Analyse,
    /// A balanced start.
    Opening,
    /// Mines that need no guess.
    Deal,
    /// Each cell's chance of a mine.
    Odds,
    /// A good move, and why.
    Hint,
    /// How good a given move is, and why.
    Judge,
    /// A score for each move worth a thought.
    Scores,
}

impl Op {
    const ALL: [Op; 11] = [
        Op::Read,
        Op::Recognise,
        Op::Move,
        Op::Solve,
        Op::Analyse,
        Op::Opening,
        Op::Deal,
        Op::Odds,
        Op::Hint,
        Op::Judge,
        Op::Scores,
    ];

    /// The value of `op`.
    pub const fn name(self) -> &'static str {
        [
            "read",
            "recognise",
            "move",
            "solve",
            "analyse",
            "opening",
            "deal",
            "odds",
            "hint",
            "judge",
            "scores",
        ][self as usize]
    }
}

/// When a search stops. All but `Ms` give the same answer on every device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Limit {
    /// An opponent, from 1 to 10.
    Level(u8),
    /// Milliseconds.
    Ms(u64),
    /// Moves ahead.
    Depth(u32),
    /// Positions looked at.
    Nodes(u64),
}

/// A request whose common fields have been checked.
#[derive(Debug)]
#[non_exhaustive]
pub struct Request<'a> {
    /// Only `recognise` can do without it.
    pub game: Option<Game>,
    /// What is asked.
    pub op: Op,
    /// The bytes of `text` or `base64`.
    pub record: Vec<u8>,
    /// Which game of the record, from 0.
    pub index: usize,
    /// The one limit, if any.
    pub limit: Option<Limit>,
    /// For whatever is random.
    pub seed: u64,
    /// How many moves to analyse.
    pub count: usize,
    fields: Fields<'a>,
}

#[derive(Debug)]
struct Fields<'a>(Vec<(Cow<'a, str>, Value<'a>)>);

fn bad_request(message: &str) -> Error {
    Error::new(ErrorKind::BadRequest, message)
}

fn missing(name: &str) -> Error {
    bad_request(&format!("\"{name}\" is missing"))
}

fn text<'a>(value: &'a Value) -> Option<&'a str> {
    if let Value::String(text) = value { Some(text) } else { None }
}

/// A whole number, however it is written: `1000`, `1000.0` or `1e3`.
fn whole(value: &Value) -> Option<u64> {
    let Value::Number((written, _)) = value else { return None };
    let (digits, exponent) = written.split_once(['e', 'E']).unwrap_or((written, "0"));
    let (ones, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let fraction = fraction.trim_end_matches('0');
    let zeros = exponent.parse::<u64>().ok()?.checked_sub(fraction.len() as u64)?;
    format!("{ones}{fraction}")
        .parse::<u64>()
        .ok()?
        .checked_mul(10u64.checked_pow(zeros.try_into().ok()?)?)
}

fn cell(value: &Value, width: usize, height: usize) -> Option<usize> {
    let below = |value: &Value, limit| whole(value).filter(|&number| number < limit as u64);
    match value {
        Value::Array(xy) if xy.len() == 2 => {
            Some(below(&xy[1], height)? as usize * width + below(&xy[0], width)? as usize)
        }
        _ => None,
    }
}

impl Fields<'_> {
    fn find(&self, name: &str) -> Option<&Value<'_>> {
        let (_, value) = self.0.iter().rfind(|(each, _)| each == name)?;
        Some(value).filter(|value| !matches!(value, Value::Null))
    }

    /// A field that may be absent or null. If `read` refuses it, the error says what is `expected`.
    fn get<'a, T>(
        &'a self,
        name: &str,
        expected: &str,
        read: impl Fn(&'a Value) -> Option<T>,
    ) -> Result<Option<T>, Error> {
        let Some(value) = self.find(name) else {
            return Ok(None);
        };
        let wrong = || bad_request(&format!("\"{name}\" must be {expected}, not {}", quote(value)));
        read(value).map(Some).ok_or_else(wrong)
    }

    fn whole(&self, name: &str, range: RangeInclusive<u64>) -> Result<Option<u64>, Error> {
        let expected = match *range.end() {
            u64::MAX => format!("a whole number from {}", range.start()),
            most => format!("a whole number from {} to {most}", range.start()),
        };
        self.get(name, &expected, |value| whole(value).filter(|n| range.contains(n)))
    }

    fn choice(&self, name: &str, choices: &[&str]) -> Result<Option<usize>, Error> {
        let expected = format!("one of {}", choices.join(", "));
        self.get(name, &expected, |value| {
            choices.iter().position(|&choice| text(value) == Some(choice))
        })
    }

    fn record(&self) -> Result<Vec<u8>, Error> {
        let decode = |value: &Value| {
            // Either alphabet, padded or not, and wrapped as the `base64` command wraps it.
            let symbols = text(value)?.bytes().filter(|&b| b != b'=' && !b.is_ascii_whitespace());
            let standard = |symbol| match symbol {
                b'-' => b'+',
                b'_' => b'/',
                _ => symbol,
            };
            Base64Unpadded::decode_vec(
                &symbols.map(|symbol| char::from(standard(symbol))).collect::<String>(),
            )
            .ok()
        };
        match (self.get("text", "a string", text)?, self.get("base64", "base64", decode)?) {
            (None | Some(""), Some(bytes)) => Ok(bytes),
            (Some(_), Some(_)) => Err(bad_request("give \"text\" or \"base64\", not both")),
            (text, None) => Ok(text.unwrap_or("").into()),
        }
    }

    fn limit(&self) -> Result<Option<Limit>, Error> {
        let limits = [
            self.whole("level", 1..=10)?.map(|level| Limit::Level(level as u8)),
            self.whole("ms", 0..=u64::MAX)?.map(Limit::Ms),
            self.whole("depth", 1..=225)?.map(|depth| Limit::Depth(depth as u32)),
            self.whole("nodes", 1..=u64::MAX)?.map(Limit::Nodes),
        ];
        let mut given = limits.into_iter().flatten();
        match (given.next(), given.next()) {
            (limit, None) => Ok(limit),
            _ => Err(bad_request("give only one of \"level\", \"ms\", \"depth\" and \"nodes\"")),
        }
    }
}

impl<'a> Request<'a> {
    pub(crate) fn new(fields: Vec<(Cow<'a, str>, Value<'a>)>) -> Result<Request<'a>, Error> {
        let fields = Fields(fields);
        let game = fields.choice("game", &Game::ALL.map(Game::name))?.map(|index| Game::ALL[index]);
        let op = fields.choice("op", &Op::ALL.map(Op::name))?;
        Ok(Request {
            game,
            op: Op::ALL[op.ok_or_else(|| missing("op"))?],
            record: fields.record()?,
            index: fields.whole("index", 0..=u32::MAX.into())?.unwrap_or(0) as usize,
            limit: fields.limit()?,
            seed: fields.whole("seed", 0..=u64::MAX)?.unwrap_or(0),
            count: fields.whole("count", 1..=225)?.unwrap_or(3) as usize,
            fields,
        })
    }

    /// The game, which must be there.
    pub fn required_game(&self) -> Result<Game, Error> {
        self.game.ok_or_else(|| missing("game"))
    }

    /// The limit, which must be there.
    #[inline(never)]
    pub fn required_limit(&self) -> Result<Limit, Error> {
        self.limit.ok_or_else(|| {
            bad_request("a limit is missing: give \"level\", \"ms\", \"depth\" or \"nodes\"")
        })
    }

    /// A game's own whole number, which must be there.
    #[inline(never)]
    pub fn whole(&self, name: &str) -> Result<usize, Error> {
        Ok(self.fields.whole(name, 0..=u32::MAX.into())?.ok_or_else(|| missing(name))? as usize)
    }

    /// The number, row by row, of a cell that must be there as `[x,y]`.
    pub fn cell(&self, name: &str, width: usize, height: usize) -> Result<usize, Error> {
        let expected = format!("from [0,0] to [{},{}]", width - 1, height - 1);
        self.fields
            .get(name, &expected, |value| cell(value, width, height))?
            .ok_or_else(|| missing(name))
    }

    /// Which verb and which cell a field such as `{"open":[x,y]}` has. It must be there.
    pub fn action(
        &self,
        name: &str,
        verbs: &[&str],
        width: usize,
        height: usize,
    ) -> Result<(usize, usize), Error> {
        let expected = format!(
            "one of {} with a cell of the board, as {{\"{}\":[0,0]}}",
            verbs.join(", "),
            verbs[0]
        );
        let action = self.fields.get(name, &expected, |value| match value {
            Value::Object(fields) if fields.len() == 1 => {
                let (verb, at) = &fields[0];
                Some((verbs.iter().position(|each| each == verb)?, cell(at, width, height)?))
            }
            _ => None,
        });
        action?.ok_or_else(|| missing(name))
    }

    /// A game's own string, if it `is_needed`. Otherwise it is empty.
    #[inline(never)]
    pub fn word(&self, name: &str, is_needed: bool) -> Result<&str, Error> {
        if is_needed {
            self.fields.get(name, "a string", text)?.ok_or_else(|| missing(name))
        } else {
            Ok("")
        }
    }

    /// Which of `choices` a game's own field is. The first is the default.
    #[inline(never)]
    pub fn choice(&self, name: &str, choices: &[&str]) -> Result<usize, Error> {
        Ok(self.fields.choice(name, choices)?.unwrap_or(0))
    }
}
