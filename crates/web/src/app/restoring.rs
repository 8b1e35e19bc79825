//! Importing a backup. It goes in a part at a time, so that play goes on meanwhile.

use super::cmd::Cmd;
use super::model::{App, Screen};
use crate::platform::error::BrowserError;
use crate::platform::local::Drawer;
use crate::screens::history_filter::Filter;
use crate::screens::route::Route;
use crate::ui::settings::Assignment;
use crate::ui::words;
use hanpan_play::Backup;

/// In `Drawer::Done`, for as long as an import is under way.
const UNDER_WAY: &str = "import-begun";

fn note_under_way(is_under_way: bool) -> Cmd {
    Cmd::Keep(Drawer::Done, UNDER_WAY.to_owned(), is_under_way.then(|| "yes".to_owned()))
}

impl App {
    pub(super) fn restore_backup(&mut self, mut backup: Backup) {
        // What the player chose on this device stands.
        for (key, value) in std::mem::take(&mut backup.settings) {
            if !self.settings.has(&key) {
                self.assign(Assignment { key, value });
            }
        }
        let has_learnt = self.studies.merge(std::mem::take(&mut backup.learning));
        self.store_learning();
        let is_first = self.restoration.is_none();
        let restoration = self.restoration.get_or_insert_default();
        restoration.add(backup);
        restoration.has_learnt |= has_learnt;
        let (is_long, (done, all)) = (restoration.is_long(), restoration.progress());
        if is_long && self.in_play().is_some() || self.route == Route::History {
            self.close_sheet();
            self.notices.clear();
            self.at_table(|table, context| {
                table.stage.announce(words::IMPORTING.with(&[&done, &all]), context.now);
            });
        } else {
            self.go_to(Route::History);
        }
        if is_first {
            self.go_on_restoring();
        }
    }

    pub(super) fn take_restored(&mut self, stored: Result<usize, BrowserError>) {
        let Some(restoration) = &mut self.restoration else { return };
        match stored {
            Ok(changed) => restoration.note_stored(changed),
            Err(cause) => {
                let (can_go_on, (done, all)) = (restoration.note_failure(), restoration.progress());
                self.warn(cause);
                if !can_go_on {
                    return self.end_restoring(words::IMPORT_STOPPED.with(&[&done, &all]));
                }
            }
        }
        self.go_on_restoring();
    }

    fn go_on_restoring(&mut self) {
        let Some(restoration) = &mut self.restoration else { return };
        match restoration.store_next() {
            // It is noted with each part, since another tab that starts meanwhile takes it away.
            Some(store) => self.cmds.extend([note_under_way(true), store]),
            None => {
                let report = restoration.report();
                self.end_restoring(report);
            }
        }
    }

    fn end_restoring(&mut self, report: String) {
        self.restoration = None;
        self.cmds.push(note_under_way(false));
        self.import_report = Some(report);
        self.recount_all();
        match self.screen {
            Screen::Home(_) => self.load_home(),
            Screen::History(_) => self.filter_history(Filter::default()),
            Screen::Practice(_) | Screen::Learn(_) => self.cmds.push(Cmd::LoadPuzzles(self.visit)),
            Screen::Table(_) if self.analysis().is_some() || self.far_in_play().is_some() => {
                self.catch_up()
            }
            Screen::Waiting | Screen::Progress | Screen::Table(_) => {}
        }
    }

    /// It waits for the count, so that all that it tells of can be seen.
    pub(super) fn report_import(&mut self) {
        if let Some(report) = self.import_report.take() {
            self.notify(report);
        }
    }

    /// At the start: the page may have been closed in the middle of an import.
    pub(super) fn report_cut_import(&mut self) {
        if self.done.remove(UNDER_WAY) {
            self.cmds.push(note_under_way(false));
            self.notify(words::IMPORT_CUT_SHORT);
        }
    }
}
