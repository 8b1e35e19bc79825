//! A line for each stored match. It is kept as a cache, so that the matches need not be played through.

use super::splits::splits;
use crate::games::daily::Challenge;
use crate::games::ladder::Medal;
use crate::games::matches::{Match, MatchExt};
use crate::games::work::Work;
use hanpan_play::{Ending, MatchId, Ms};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Raise it when an entry would be derived differently, so that all are derived again.
const DERIVED: u32 = 1;
/// Far longer than another tab takes to store a match that it has touched.
const SAVE_LAG_MS: u64 = 60_000;

/// What is absent is left out, since thousands are read at a time.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Entry {
    pub game: String,
    pub variant: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub given: bool,
    pub touched: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<Ending>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub medal: Option<Medal>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<(Challenge, Attempt)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub work: Option<Work>,
    /// How long each stage took.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub splits: Vec<Ms>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mistakes: Option<Vec<String>>,
}

/// How a daily challenge went, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Attempt {
    Begun,
    SolvedWithHelp,
    SolvedAlone,
}

impl Entry {
    pub(crate) fn of(game: &Match) -> Entry {
        let attempt = match game.first_win() {
            Some(win) if win.assisted => Some(Attempt::SolvedWithHelp),
            Some(_) => Some(Attempt::SolvedAlone),
            None => game.has_played().then_some(Attempt::Begun),
        };
        // After an Undo the board no longer shows how the time was made.
        let is_timed = game.ending().and_then(Ending::best_ms).is_some();
        let yardstick = game.position().yardstick().filter(|_| is_timed);
        Entry {
            game: game.kind().id.to_owned(),
            variant: game.variant().to_string(),
            given: game.start().given,
            touched: game.touched,
            result: game.result(),
            medal: Medal::of(game),
            daily: Challenge::of(game).zip(attempt),
            work: yardstick.and_then(|it| it.work(game.clicks())),
            splits: if is_timed { splits(game) } else { Vec::new() },
            mistakes: game.mistakes.clone().filter(|_| !game.is_of_others()),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Ledger {
    derived: u32,
    /// In milliseconds since 1970.
    counted: u64,
    pub entries: BTreeMap<MatchId, Entry>,
}

impl Default for Ledger {
    fn default() -> Ledger {
        Ledger { derived: DERIVED, counted: 0, entries: BTreeMap::new() }
    }
}

impl Ledger {
    /// One that is missing, damaged or another release's is empty.
    pub(crate) fn read(json: &str) -> Ledger {
        let stored = serde_json::from_str::<Ledger>(json).ok().filter(|it| it.derived == DERIVED);
        stored.unwrap_or_default()
    }

    pub(crate) fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a ledger is plain data")
    }

    /// Notes that it is being brought up to date now, and gives the time from which on a match may
    /// have changed since that was last done.
    pub(crate) fn begin_count(&mut self, now: u64) -> u64 {
        std::mem::replace(&mut self.counted, now).min(now).saturating_sub(SAVE_LAG_MS)
    }
}
