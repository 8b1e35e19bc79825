//! The history, whose rows are read a page at a time.

use super::cmd::{Cmd, Purpose};
use super::model::{App, Screen};
use crate::games::matches::{self, Match};
use crate::games::{self, GAMES};
use crate::platform::error::BrowserError;
use crate::platform::store::query::Query;
use crate::screens::action::ArchiveAction;
use crate::screens::frame::{Listed, PAGE_LENGTH};
use crate::screens::history::Archive;
use crate::screens::history_filter::Filter;
use crate::screens::sheets::sheet::Sheet;
use hanpan_play::{MatchId, Recency, Record};
use std::cmp::Reverse;

impl App {
    fn archive(&mut self) -> Option<&mut Archive> {
        if let Screen::History(archive) = &mut self.screen { Some(archive) } else { None }
    }

    pub(super) fn open_history(&mut self) {
        self.screen = Screen::History(Archive::default());
        self.ask_rows(None);
    }

    pub(super) fn filter_history(&mut self, filter: Filter) {
        if std::mem::replace(&mut self.history_filter, filter) != filter
            && let Some(Archive { rows: Some(rows), .. }) = self.archive()
        {
            rows.retain(|row| !row.is_deleted);
        }
        self.ask_rows(None);
    }

    pub(super) fn show_more_history(&mut self) {
        if let Some(before) = self.archive().and_then(|archive| archive.more_before.clone()) {
            self.ask_rows(Some(before));
        }
    }

    /// One more than a page, to tell whether there is another.
    fn ask_rows(&mut self, before: Option<Recency>) {
        let filter = self.history_filter;
        let purpose = Purpose::Rows { is_first: before.is_none(), filter };
        let shelves =
            filter.game.map_or_else(|| games::shelves(GAMES), |kind| games::shelves(&[kind]));
        let is_wanted = Box::new(move |record: &Record| filter.admits(record));
        self.find(
            purpose,
            vec![Query::Listed { shelves, before, limit: PAGE_LENGTH + 1, is_wanted }],
        );
    }

    pub(super) fn take_rows(&mut self, is_first: bool, filter: Filter, mut page: Vec<Record>) {
        if filter != self.history_filter {
            return;
        }
        // The rows come first, since a count would hold them up.
        if self.archive().is_some_and(|archive| archive.rows.is_none()) {
            self.count();
        }
        let (now, has_more) = (self.date(), page.len() > PAGE_LENGTH);
        page.truncate(PAGE_LENGTH);
        let Some(archive) = self.archive() else { return };
        archive.more_before = page.last().filter(|_| has_more).map(|last| last.recency(now));
        let rows = archive.rows.get_or_insert_default();
        let is_on_page = |id: &MatchId| page.iter().any(|record| record.id == *id);
        rows.retain(|row| (row.is_deleted || !is_first) && !is_on_page(&row.item.id));
        rows.extend(
            page.into_iter().filter_map(|it| matches::summarised(it).ok()).map(Listed::new),
        );
        rows.sort_by_key(|row| Reverse(row.item.recency(now)));
    }

    /// The match of a row, here or on Home, for its picture.
    pub(super) fn listed(&self, id: &str) -> Option<Match> {
        match &self.screen {
            Screen::History(archive) => {
                let row = archive.rows.iter().flatten().find(|row| row.item.id.as_str() == id)?;
                matches::resume(&row.item).ok()
            }
            Screen::Home(home) => home.far.iter().find(|game| game.id.as_str() == id).cloned(),
            _ => None,
        }
    }

    fn row(&mut self, id: &MatchId) -> Option<&mut Listed<Record>> {
        self.archive()?.rows.as_mut()?.iter_mut().find(|row| row.item.id == *id)
    }

    pub(super) fn act_on_archive(&mut self, action: ArchiveAction) {
        match action {
            ArchiveAction::Resume(id) => {
                self.find(Purpose::ResumePicked(id.clone()), vec![Query::Match(id)])
            }
            ArchiveAction::Filter(filter) => self.filter_history(filter),
            ArchiveAction::AskToDelete(id) => self.open_sheet(Sheet::DeleteFar(id)),
            ArchiveAction::Delete(id) => {
                self.close_sheet();
                self.cmds.push(Cmd::Delete(self.visit, id));
            }
            ArchiveAction::Undelete(id) => {
                if let Some(row) = self.row(&id) {
                    row.is_deleted = false;
                    let record = Box::new(row.item.clone());
                    self.cmds.push(Cmd::Save(record));
                    self.count();
                }
            }
        }
    }

    pub(super) fn take_deletion(&mut self, id: &MatchId, deleted: Result<(), BrowserError>) {
        if let Err(cause) = deleted {
            self.report_storage_failure(cause);
        } else if let Some(row) = self.row(id) {
            row.is_deleted = true;
            self.count();
        }
    }
}
