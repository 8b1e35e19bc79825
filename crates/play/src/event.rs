//! What happens in a match, and how a log spells it. `docs/formats.md` has the table.

use crate::clock::Ms;
use crate::seat::{Seat, Seating};
use std::fmt::{self, Display};

const RESIGN: &str = "resign";
const TIMEOUT: &str = "timeout";
const DRAW: &str = "agreed";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event<M> {
    /// The match's clock at the time.
    pub at: Ms,
    pub act: Act<M>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Act<M> {
    Step(By, Step<M>),
    /// A move that was refused, or a click that did nothing. It is only ever counted.
    Miss(String),
    Undo,
    Redo,
    /// Back to the deal, for another try.
    Restart,
    /// Pauses the match, or resumes it.
    Pause,
    /// The player was shown something that the board hides.
    Help,
    Reseat(Seating),
    /// The player took up another of the game's tools, such as the flag.
    Tool(usize),
}

/// What Undo takes back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step<M> {
    Move(M),
    /// Format 1 did not say who: it was the player against the computer, or else the side to move.
    Resign(Option<Seat>),
    Timeout(Seat),
    /// Both agreed to it.
    Draw,
}

impl<M> Step<M> {
    /// Whether it ends the match without a move.
    pub fn is_stop(&self) -> bool {
        !matches!(self, Step::Move(_))
    }

    /// The same step with its move in another type. `None` if `convert` refuses the move.
    pub(crate) fn convert<N>(&self, convert: impl FnOnce(&M) -> Option<N>) -> Option<Step<N>> {
        Some(match self {
            Step::Move(next) => Step::Move(convert(next)?),
            Step::Resign(seat) => Step::Resign(*seat),
            Step::Timeout(seat) => Step::Timeout(*seat),
            Step::Draw => Step::Draw,
        })
    }
}

/// Where a step came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum By {
    Person,
    Engine,
    /// A link or a file.
    Link,
}

impl<M> Event<M> {
    /// The same event with its move in another type. `None` if `convert` refuses the move.
    pub(crate) fn convert<N>(&self, convert: impl FnOnce(&M) -> Option<N>) -> Option<Event<N>> {
        let act = match &self.act {
            Act::Step(by, step) => Act::Step(*by, step.convert(convert)?),
            Act::Miss(tried) => Act::Miss(tried.clone()),
            Act::Undo => Act::Undo,
            Act::Redo => Act::Redo,
            Act::Restart => Act::Restart,
            Act::Pause => Act::Pause,
            Act::Help => Act::Help,
            Act::Reseat(seating) => Act::Reseat(*seating),
            Act::Tool(tool) => Act::Tool(*tool),
        };
        Some(Event { at: self.at, act })
    }

    /// Two tabs get the same reply, or the same link, but not at the same moment.
    pub(crate) fn time_to_compare(&self) -> Option<Ms> {
        match self.act {
            Act::Step(By::Engine | By::Link, _) => None,
            _ => Some(self.at),
        }
    }

    /// Whether a release that knows only format 1 can read it.
    pub(crate) fn is_of_format_1(&self) -> bool {
        match self.act {
            Act::Step(By::Link, _) => false,
            Act::Step(_, Step::Resign(Some(_)) | Step::Timeout(_) | Step::Draw) => false,
            Act::Restart | Act::Reseat(_) | Act::Tool(_) => false,
            Act::Step(..) | Act::Miss(_) | Act::Undo | Act::Redo | Act::Pause | Act::Help => true,
        }
    }
}

impl<M: Display> Display for Step<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Step::Move(next) => next.fmt(f),
            Step::Resign(None) => f.write_str(RESIGN),
            Step::Resign(Some(seat)) => write!(f, "{RESIGN}:{seat}"),
            Step::Timeout(seat) => write!(f, "{TIMEOUT}:{seat}"),
            Step::Draw => f.write_str(DRAW),
        }
    }
}

impl<M: Display> Display for Act<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Act::Step(By::Person, step) => write!(f, "+{step}"),
            Act::Step(By::Engine, step) => write!(f, "*{step}"),
            Act::Step(By::Link, step) => write!(f, "={step}"),
            Act::Miss(tried) => write!(f, "?{tried}"),
            Act::Undo => f.write_str("<"),
            Act::Redo => f.write_str(">"),
            Act::Restart => f.write_str("^"),
            Act::Pause => f.write_str("|"),
            Act::Help => f.write_str("!"),
            Act::Reseat(seating) => write!(f, "@{seating}"),
            Act::Tool(tool) => write!(f, "%{tool}"),
        }
    }
}

fn read_step(text: &str) -> Option<Step<String>> {
    Some(match text.split_once(':') {
        Some((RESIGN, seat)) => Step::Resign(Some(Seat::parse(seat)?)),
        Some((TIMEOUT, seat)) => Step::Timeout(Seat::parse(seat)?),
        None if text == RESIGN => Step::Resign(None),
        None if text == DRAW => Step::Draw,
        _ => Step::Move(text.to_owned()),
    })
}

fn read_event(word: &str) -> Option<Event<String>> {
    let (at, rest) = word.split_at(word.find(|symbol: char| !symbol.is_ascii_digit())?);
    let act = match rest.split_at_checked(1)? {
        ("+", step) => Act::Step(By::Person, read_step(step)?),
        ("*", step) => Act::Step(By::Engine, read_step(step)?),
        ("=", step) => Act::Step(By::Link, read_step(step)?),
        ("?", tried) => Act::Miss(tried.to_owned()),
        ("<", "") => Act::Undo,
        (">", "") => Act::Redo,
        ("^", "") => Act::Restart,
        ("|", "") => Act::Pause,
        ("!", "") => Act::Help,
        ("@", seating) => Act::Reseat(Seating::parse(seating)?),
        ("%", tool) => Act::Tool(tool.parse().ok()?),
        _ => return None,
    };
    Some(Event { at: at.parse().ok()?, act })
}

impl Event<String> {
    /// Reads a log such as `0+f5 900?a1 1400< 2100>`.
    pub fn read_all(log: &str) -> Option<Vec<Event<String>>> {
        log.split_ascii_whitespace().map(read_event).collect()
    }

    pub fn write_all(events: &[Event<String>]) -> String {
        let words: Vec<String> = events.iter().map(|it| format!("{}{}", it.at, it.act)).collect();
        words.join(" ")
    }
}
