//! Keeps `Progress` true to the stored matches. A count reads the ledger, plays through only the
//! matches that it lacks or may be wrong about, and stores it again.

use super::cmd::{Cmd, Purpose};
use super::model::{App, Screen};
use crate::games::matches;
use crate::games::progress::career::Progress;
use crate::games::progress::ledger::{Entry, Ledger};
use crate::games::{self, GAMES};
use crate::platform::store::query::{Found, Query, Survey};
use crate::ui::words;
use hanpan_play::MatchId;

/// Few enough to be played through in one task.
const BATCH: usize = 100;

#[derive(Default)]
pub(super) struct Counting {
    /// As of the last count.
    pub progress: Option<Progress>,
    under_way: Option<Count>,
    /// What the count after that one is to doubt.
    next: Option<Doubt>,
}

/// Entries that may be wrong although their matches have not been touched since.
#[derive(Default)]
pub(super) struct Doubt {
    of_all: bool,
    ids: Vec<MatchId>,
}

#[derive(Default)]
struct Count {
    doubt: Doubt,
    ledger: Ledger,
    has_changed: bool,
    waiting: Vec<MatchId>,
    unreadable: usize,
    has_failed: bool,
}

impl Counting {
    pub(super) fn is_busy(&self) -> bool {
        self.under_way.is_some()
    }
}

impl App {
    pub(super) fn count(&mut self) {
        self.counting.next.get_or_insert_default();
        if !self.counting.is_busy() {
            let doubt = self.counting.next.take().unwrap_or_default();
            self.counting.under_way = Some(Count { doubt, ..Count::default() });
            self.cmds.push(Cmd::LoadLedger);
        }
    }

    pub(super) fn recount_match(&mut self, id: MatchId) {
        self.counting.next.get_or_insert_default().ids.push(id);
        self.count();
    }

    pub(super) fn recount_all(&mut self) {
        self.counting.next.get_or_insert_default().of_all = true;
        self.count();
    }

    pub(super) fn take_ledger(&mut self, json: &str) {
        let now = self.date();
        let Some(count) = &mut self.counting.under_way else { return };
        count.ledger = Ledger::read(if count.doubt.of_all { "" } else { json });
        count.has_changed = count.doubt.of_all;
        let since = count.ledger.current_until(now);
        self.cmds.push(Cmd::Survey { shelves: games::shelves(GAMES), since });
    }

    pub(super) fn take_survey(&mut self, Survey { all, touched, failure }: Survey) {
        let Some(count) = &mut self.counting.under_way else { return };
        let (entries, doubted) = (&mut count.ledger.entries, &count.doubt.ids);
        let before = entries.len();
        entries.retain(|id, _| all.contains(id));
        count.has_changed |= entries.len() < before;
        let is_due = |id: &MatchId| {
            !entries.contains_key(id) || touched.contains(id) || doubted.contains(id)
        };
        count.waiting = all.into_iter().filter(is_due).collect();
        count.has_failed = failure.is_some();
        self.go_on_counting();
    }

    pub(super) fn count_batch(&mut self, found: Found) {
        let Some(mut count) = self.counting.under_way.take() else { return };
        let mut unreadable = found.unreadable;
        for record in found.records {
            match matches::resume(&record).map(|game| Entry::of(&game)) {
                Ok(entry) => {
                    count.has_changed |= count.ledger.entries.get(&record.id) != Some(&entry);
                    count.ledger.entries.insert(record.id, entry);
                }
                Err(why) => unreadable.push((record.id, why)),
            }
        }
        for (id, why) in &unreadable {
            self.report_unreadable(id, why);
            count.has_changed |= count.ledger.entries.remove(id).is_some();
        }
        count.unreadable += unreadable.len();
        count.has_failed |= found.failure.is_some();
        self.counting.under_way = Some(count);
        self.go_on_counting();
    }

    fn go_on_counting(&mut self) {
        let Some(count) = &mut self.counting.under_way else { return };
        let batch = count.waiting.split_off(count.waiting.len().saturating_sub(BATCH));
        if !batch.is_empty() {
            self.find(Purpose::Count, batch.into_iter().map(Query::Match).collect());
        } else if let Some(count) = self.counting.under_way.take() {
            self.end_count(count);
        }
    }

    fn end_count(&mut self, count: Count) {
        self.counting.progress = Some(Progress::of(&count.ledger, count.unreadable, self.date()));
        if count.has_failed && matches!(self.screen, Screen::History(_) | Screen::Progress) {
            self.notify(words::NOT_READ);
        }
        if count.has_changed && !count.has_failed {
            self.cmds.push(Cmd::SaveLedger(count.ledger.to_json()));
        }
        if self.counting.next.is_some() {
            self.count();
        } else {
            self.report_import();
        }
    }
}
