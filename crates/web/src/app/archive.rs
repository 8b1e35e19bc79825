//! The screens that list stored matches: home and the history.

use super::cmd::{Cmd, Purpose};
use super::model::{App, Once, Screen};
use super::opening;
use crate::games::{GAMES, standings};
use crate::platform::error::BrowserError;
use crate::platform::store::query::Query;
use crate::screens::action::ArchiveAction;
use crate::screens::frame::PAGE_LENGTH;
use crate::screens::history::Archive;
use crate::screens::home::Home;
use crate::ui::words;
use hanpan_play::{MatchId, Record};

/// Another device's copy of today's challenge is among a game's latest few.
const LATEST_DAILIES: usize = 10;

impl App {
    pub(super) fn open_home(&mut self) {
        let today = self.today();
        self.screen = Screen::Home(Home { today, ..Home::default() });
        let mut queries = Vec::new();
        for kind in GAMES {
            queries.push(opening::up_to_match_in_progress(kind));
            queries.extend(opening::daily_copies(kind, today, LATEST_DAILIES));
        }
        self.find(Purpose::Home, queries);
        self.cmds.push(Cmd::LoadPuzzles);
    }

    pub(super) fn fill_home(&mut self, records: &[Record]) {
        let (mut in_progress, mut solved_today, mut has_played) = (Vec::new(), Vec::new(), false);
        self.note_touches(records);
        for &kind in GAMES {
            let latest = self.resume_shelf(kind, records);
            has_played |= latest.iter().any(|game| game.has_played());
            in_progress.extend(standings::in_progress(&latest).map(|_| kind));
            solved_today.extend(
                self.best_daily(kind, self.today(), records)
                    .filter(|it| it.was_won())
                    .map(|_| kind),
            );
        }
        let suggests_installing =
            has_played && !self.device.is_installed && self.is_first(Once::InstallHint);
        if let Screen::Home(home) = &mut self.screen {
            *home = Home { in_progress, solved_today, suggests_installing, ..*home };
        }
    }

    /// The home screen changes at midnight.
    pub(super) fn mind_date(&mut self) {
        if matches!(&self.screen, Screen::Home(home) if home.today != self.today()) {
            self.open_home();
        }
    }

    pub(super) fn open_history(&mut self) {
        self.screen = Screen::History(None);
        self.find(Purpose::History, vec![Query::All]);
    }

    pub(super) fn fill_history(
        &mut self,
        stored: Vec<Record>,
        mut unreadable: usize,
        has_failed: bool,
    ) {
        let (mut records, mut derived) = (Vec::with_capacity(stored.len()), Vec::new());
        for record in stored.into_iter().filter(|record| !record.is_blank()) {
            let (id, was_summarised) = (record.id.clone(), record.summary.is_some());
            match standings::summarised(record) {
                Ok(record) => {
                    derived.extend((!was_summarised).then(|| record.clone()));
                    records.push(record);
                }
                Err(why) => {
                    self.report_unreadable(&id, &why);
                    unreadable += 1;
                }
            }
        }
        if !derived.is_empty() {
            self.cmds.push(Cmd::Cache(derived));
        }
        if has_failed {
            self.notify(words::NOT_READ);
        }
        self.screen = Screen::History(Some(Archive {
            records,
            unreadable,
            shown: PAGE_LENGTH,
            deleted: None,
        }));
    }

    pub(super) fn act_on_archive(&mut self, action: ArchiveAction) {
        match action {
            ArchiveAction::Resume(id) => {
                self.find(Purpose::ResumePicked(id.clone()), vec![Query::Match(id)])
            }
            ArchiveAction::Delete(id) => self.cmds.push(Cmd::Delete(self.visit, id)),
            ArchiveAction::Undelete => {
                if let Screen::History(Some(archive)) = &mut self.screen
                    && let Some((place, record)) = archive.deleted.take()
                {
                    self.cmds.push(Cmd::Save(Box::new(record.clone())));
                    archive.records.insert(place, record);
                }
            }
        }
    }

    pub(super) fn take_deletion(&mut self, id: &MatchId, deleted: Result<(), BrowserError>) {
        if let Err(cause) = deleted {
            self.warn(cause);
            self.complain(words::BACKUP_NOT_STORED);
        } else if let Screen::History(Some(archive)) = &mut self.screen
            && let Some(place) = archive.records.iter().position(|record| record.id == *id)
        {
            archive.deleted = Some((place, archive.records.remove(place)));
        }
    }
}
