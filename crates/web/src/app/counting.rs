//! Keeps `Progress` true to the stored matches, by one count at a time.

use super::cmd::{Cmd, Purpose};
use super::count::Count;
use super::model::{App, Screen};
use crate::games::{self, GAMES};
use crate::platform::store::query::{Found, Query, Survey};
use crate::ui::words;
use hanpan_play::MatchId;

impl App {
    pub(super) fn count(&mut self) {
        self.counting.next.get_or_insert_default();
        if !self.counting.is_busy() {
            self.counting.under_way = self.counting.next.take().map(Count::new);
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

    pub(super) fn take_ledger(&mut self, json: String) {
        let now = self.date();
        if let Some(count) = &mut self.counting.under_way {
            let since = count.take_ledger(json, self.counting.kept.take(), now);
            self.cmds.push(Cmd::Survey { shelves: games::shelves(GAMES), since });
        }
    }

    pub(super) fn take_survey(&mut self, survey: Survey) {
        let Some(count) = &mut self.counting.under_way else { return };
        count.take_survey(survey);
        self.go_on_counting();
    }

    pub(super) fn count_batch(&mut self, found: Found) {
        let Some(count) = &mut self.counting.under_way else { return };
        for (id, why) in count.take_batch(found) {
            self.report_unreadable(&id, &why);
        }
        self.go_on_counting();
    }

    fn go_on_counting(&mut self) {
        let batch = self.counting.under_way.as_mut().map(Count::next_batch).unwrap_or_default();
        if !batch.is_empty() {
            self.find(Purpose::Count, vec![Query::Matches(batch)]);
        } else if let Some(count) = self.counting.under_way.take() {
            self.end_count(count);
        }
    }

    fn end_count(&mut self, count: Count) {
        self.counting.progress = Some(count.progress(self.date()));
        if count.has_failed && matches!(self.screen, Screen::History(_) | Screen::Progress) {
            self.notify(words::NOT_READ);
        }
        let json = count.ledger_to_store();
        self.cmds.extend(json.clone().map(Cmd::SaveLedger));
        self.counting.kept = count.into_kept(json);
        if self.counting.next.is_some() {
            self.count();
        } else {
            self.report_import();
        }
    }
}
