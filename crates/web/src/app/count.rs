//! A count of the stored matches. It reads the ledger, and plays through only the matches that it
//! lacks or may be wrong about.

use crate::games::matches;
use crate::games::progress::career::Progress;
use crate::games::progress::ledger::{Entry, Ledger};
use crate::platform::store::query::{Found, Survey};
use hanpan_play::{MatchId, Unreadable};

/// Few enough to be played through in one task.
const BATCH: usize = 100;

#[derive(Default)]
pub(super) struct Counting {
    /// As of the last count.
    pub progress: Option<Progress>,
    /// The last count's ledger, and its JSON as it was stored. It spares reading the same again.
    pub kept: Option<(Ledger, String)>,
    pub under_way: Option<Count>,
    /// What the count after that one must go over again, if one is wanted.
    pub next: Option<Recount>,
}

/// Entries that may be wrong although their matches have not been touched since.
#[derive(Default)]
pub(super) struct Recount {
    pub of_all: bool,
    pub ids: Vec<MatchId>,
}

#[derive(Default)]
pub(super) struct Count {
    recount: Recount,
    ledger: Ledger,
    /// The JSON that it was read from.
    stored: String,
    has_changed: bool,
    waiting: Vec<MatchId>,
    unreadable: usize,
    /// Whether the database could not be read, so that matches may be missing.
    pub has_failed: bool,
}

impl Count {
    pub(super) fn new(recount: Recount) -> Count {
        Count { has_changed: recount.of_all, recount, ..Count::default() }
    }

    /// Gives the time from which on a match may have changed.
    pub(super) fn take_ledger(
        &mut self,
        json: String,
        kept: Option<(Ledger, String)>,
        now: u64,
    ) -> u64 {
        self.ledger = match kept {
            _ if self.recount.of_all => Ledger::default(),
            Some((ledger, its_json)) if its_json == json => ledger,
            _ => Ledger::read(&json),
        };
        self.stored = json;
        self.ledger.begin_count(now)
    }

    pub(super) fn take_survey(&mut self, Survey { all, touched, failure }: Survey) {
        let entries = &mut self.ledger.entries;
        let before = entries.len();
        entries.retain(|id, _| all.contains(id) || failure.is_some());
        self.has_changed |= entries.len() < before;
        let is_due = |id: &MatchId| {
            !entries.contains_key(id) || touched.contains(id) || self.recount.ids.contains(id)
        };
        self.waiting = all.into_iter().filter(is_due).collect();
        self.has_failed = failure.is_some();
    }

    /// Empty once all have been read.
    pub(super) fn next_batch(&mut self) -> Vec<MatchId> {
        self.waiting.split_off(self.waiting.len().saturating_sub(BATCH))
    }

    /// Gives those that cannot be read.
    pub(super) fn take_batch(&mut self, found: Found) -> Vec<(MatchId, Unreadable)> {
        let (entries, mut unreadable) = (&mut self.ledger.entries, found.unreadable);
        for record in found.records {
            match matches::resume(&record).map(|game| Entry::of(&game)) {
                Ok(entry) => {
                    self.has_changed |= entries.get(&record.id) != Some(&entry);
                    entries.insert(record.id, entry);
                }
                Err(why) => unreadable.push((record.id, why)),
            }
        }
        for (id, _) in &unreadable {
            self.has_changed |= entries.remove(id).is_some();
        }
        self.unreadable += unreadable.len();
        self.has_failed |= found.failure.is_some();
        unreadable
    }

    pub(super) fn progress(&self, now: u64) -> Progress {
        Progress::of(&self.ledger, self.unreadable, now)
    }

    /// The JSON to store, if what is stored is out of date. After a failure nothing is known to be right.
    pub(super) fn ledger_to_store(&self) -> Option<String> {
        if self.has_failed {
            Some(String::new())
        } else {
            self.has_changed.then(|| self.ledger.to_json())
        }
    }

    /// For `Counting::kept`, given what has been stored since.
    pub(super) fn into_kept(self, stored: Option<String>) -> Option<(Ledger, String)> {
        (!self.has_failed).then(|| (self.ledger, stored.unwrap_or(self.stored)))
    }
}

impl Counting {
    pub(super) fn is_busy(&self) -> bool {
        self.under_way.is_some()
    }
}
