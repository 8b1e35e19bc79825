//! A match as it is kept and merged, with its moves as text, so that storage needs no rules.

use crate::clock::Ms;
use crate::event::{Act, By, Event};
use crate::far::Correspondence;
use crate::id::{EMPTY_HASH, MatchId, hash_on};
use crate::notebook::Notebook;
use crate::recency::Recency;
use crate::result::Summary;
use std::fmt::Display;

/// A long log is stored in pages of so many events, so that a save writes only the last.
pub const PAGE_EVENTS: usize = 512;

/// What never changes in a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    /// The game's name in links.
    pub game: String,
    /// Link parameters that give the first position and the first seating.
    pub link: String,
    /// Whether it came from outside, and so may be easy or known by heart.
    pub given: bool,
}

impl Start {
    /// The date of the daily challenge that it is, if it is one.
    pub fn daily(&self) -> Option<&str> {
        self.link.split('&').find_map(|pair| pair.strip_prefix("daily="))
    }

    /// Whether it is only a position on the analysis board, which nobody plays.
    pub fn is_analysis(&self) -> bool {
        self.link.split('&').any(|pair| pair == "analysis=1")
    }

    /// Whether a release that knows only format 1 would play it on its true terms.
    pub(crate) fn is_of_format_1(&self) -> bool {
        let is_newer = |pair: &str| match pair.split_once('=') {
            Some(("opening", opening)) => opening != "balanced",
            Some(("vs", opponent)) => opponent == "far",
            Some((name, _)) => ["clock", "timeout", "agreed"].contains(&name),
            None => false,
        };
        !self.link.split('&').any(is_newer)
    }

    pub fn is_far(&self) -> bool {
        self.link.split('&').any(|pair| pair == "vs=far")
    }

    /// The list that it is kept in. Challenges, analyses and far games have their own, out of the
    /// way of the game in progress.
    pub fn shelf(&self) -> String {
        if self.daily().is_some() {
            Start::daily_shelf(&self.game)
        } else if self.is_analysis() {
            Start::analysis_shelf(&self.game)
        } else if self.is_far() {
            Start::far_shelf(&self.game)
        } else {
            self.game.clone()
        }
    }

    pub fn analysis_shelf(game: &str) -> String {
        format!("{game} analysis")
    }

    pub fn far_shelf(game: &str) -> String {
        format!("{game} far")
    }

    pub fn daily_shelf(game: &str) -> String {
        format!("{game} daily")
    }
}

/// Stands for the first events of a log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prefix {
    pub length: usize,
    pub(crate) digest: u64,
}

impl Prefix {
    pub const EMPTY: Prefix = Prefix { length: 0, digest: EMPTY_HASH };

    pub(crate) fn followed_by<M: Display>(self, events: &[Event<M>]) -> Prefix {
        let digest = events.iter().fold(self.digest, |digest, event| {
            hash_on(digest, &format!("{}{} ", event.time_to_compare().unwrap_or(0), event.act))
        });
        Prefix { length: self.length + events.len(), digest }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub id: MatchId,
    /// The id that it had before it was forked from another copy.
    pub origin: Option<MatchId>,
    pub start: Start,
    /// Whole pages that are left out, because they are stored already.
    pub omitted: Prefix,
    /// The rest of the log. It only ever grows, which is what lets two copies be merged.
    pub events: Vec<Event<String>>,
    pub clock_ms: Ms,
    /// When it was last taken up or played, in milliseconds since 1970.
    pub touched: u64,
    /// Names and comments that were imported with it.
    pub notes: String,
    /// The kind of each mistake that its review found, once it has had one.
    pub mistakes: Option<Vec<String>>,
    pub notebook: Notebook,
    /// A far match has this in place of a log.
    pub far: Option<Correspondence>,
    /// `None` unless this release derived it.
    pub summary: Option<Summary>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("the save is damaged: {0}")]
    Damaged(String),
    #[error("the save is from a newer release")]
    Newer,
}

impl Record {
    /// How many events the whole log has.
    pub fn length(&self) -> usize {
        self.omitted.length + self.events.len()
    }

    /// Whether it has events, statements, or changes to its notebook, that an earlier copy lacks.
    pub fn has_grown_from(&self, earlier: &Record) -> bool {
        self.length() > earlier.length()
            || !earlier.notebook.has_seen(&self.notebook)
            || self.adds_to_far_game_of(earlier)
    }

    pub(crate) fn adds_to_far_game_of(&self, other: &Record) -> bool {
        let both = self.far.as_ref().zip(other.far.as_ref());
        both.is_some_and(|(own, other)| other.joined(own) != *other)
    }

    pub fn recency(&self, now: u64) -> Recency {
        Recency::new(&self.id, self.touched, now)
    }

    /// As `Match::is_blank`, for storage, which has no rules to replay it by.
    pub fn is_blank(&self) -> bool {
        !self.start.given && self.far.is_none() && !self.has_moves()
    }

    /// Whether a person, here or by link, has made a move since the start.
    pub fn has_moves(&self) -> bool {
        let is_made =
            |event: &Event<String>| matches!(event.act, Act::Step(By::Person | By::Link, _));
        self.omitted.length > 0 || self.events.iter().any(is_made)
    }

    /// Names the matches whose results go together.
    pub(crate) fn league(&self) -> Option<String> {
        let given = if self.start.given { "&given" } else { "" };
        Some(format!("{}?{}{given}", self.start.game, self.summary.as_ref()?.variant))
    }

    /// Takes its full pages out, and gives each with its number.
    pub fn take_pages(&mut self) -> Vec<(usize, String)> {
        let full: Vec<_> =
            self.events.drain(..self.events.len() / PAGE_EVENTS * PAGE_EVENTS).collect();
        let numbers = self.omitted.length / PAGE_EVENTS..;
        self.omitted = self.omitted.followed_by(&full);
        numbers.zip(full.chunks(PAGE_EVENTS).map(Event::write_all)).collect()
    }

    /// Puts its pages back.
    pub fn with_pages(self, pages: &[String]) -> Result<Record, Unreadable> {
        let events = Event::read_all(&pages.join(" "));
        let whole = events.and_then(|events| self.preceded_by(Prefix::EMPTY, &events));
        whole.ok_or_else(|| Unreadable::Damaged("a page of its log is missing or wrong".into()))
    }

    /// The record, leaving out no more than `other` does. `None` if `other` lacks the events between.
    pub fn filled_from(&self, other: &Record) -> Option<Record> {
        if self.omitted.length <= other.omitted.length {
            return Some(self.clone());
        }
        self.clone().preceded_by(other.omitted, &other.events)
    }

    fn preceded_by(mut self, omitted: Prefix, events: &[Event<String>]) -> Option<Record> {
        let between = events.get(..self.omitted.length - omitted.length)?;
        if omitted.followed_by(between) != self.omitted {
            return None;
        }
        self.events.splice(..0, between.iter().cloned());
        Some(Record { omitted, ..self })
    }

    /// Its events after a prefix. `None` if its log does not begin that way, or it cannot tell.
    pub(crate) fn events_after(&self, prefix: Prefix) -> Option<&[Event<String>]> {
        let between = prefix.length.checked_sub(self.omitted.length)?;
        let (before, after) = self.events.split_at_checked(between)?;
        (self.omitted.followed_by(before) == prefix).then_some(after)
    }
}
