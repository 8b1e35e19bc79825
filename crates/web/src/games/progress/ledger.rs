//! A line for each stored match. It is kept as a cache, so that the matches need not be played through.

use crate::games::daily::Challenge;
use crate::games::ladder::Medal;
use crate::games::matches::{Match, MatchExt};
use crate::games::traits::Work;
use hanpan_play::{Ending, MatchId, Ms, Rules, Step, latest_date};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Raise it when an entry would be derived differently, so that all are derived again.
const DERIVED: u32 = 1;

/// The names are short, and what is absent is left out, since thousands are read at a time.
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
            mistakes: game.mistakes.clone(),
        }
    }
}

/// How long each stage of a solved game took. A stage ends when it is done for the last time.
pub(crate) fn splits(game: &Match) -> Vec<Ms> {
    let mut position = game.first_position().clone();
    let Some(done) = position.yardstick().and_then(|it| it.stages_done()) else {
        return Vec::new();
    };
    let mut ends = vec![0; done];
    for taken in game.played() {
        if let Step::Move(next) = &taken.step
            && position.play(next).is_ok()
            && let Some(done) = position.yardstick().and_then(|it| it.stages_done())
        {
            ends.resize(done, taken.at);
        }
    }
    ends.iter()
        .scan(0, |start, &end| Some(end.saturating_sub(std::mem::replace(start, end))))
        .collect()
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Ledger {
    derived: u32,
    pub entries: BTreeMap<MatchId, Entry>,
}

impl Ledger {
    /// One that is missing, damaged or another release's is empty.
    pub(crate) fn read(json: &str) -> Ledger {
        let stored = serde_json::from_str::<Ledger>(json).ok().filter(|it| it.derived == DERIVED);
        stored.unwrap_or(Ledger { derived: DERIVED, ..Ledger::default() })
    }

    pub(crate) fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a ledger is plain data")
    }

    /// A match that has changed since it was entered was touched after this time.
    pub(crate) fn current_until(&self, now: u64) -> u64 {
        let past = self.entries.values().map(|it| it.touched).filter(|&it| it <= latest_date(now));
        past.max().unwrap_or(0).min(now)
    }
}
