//! The home screen, and what it says about installing.

use super::cmd::{Cmd, Purpose};
use super::model::{App, Once, Screen};
use super::opening;
use crate::games::{GAMES, in_progress};
use crate::screens::home::{Home, Tip};
use hanpan_play::Record;

impl App {
    pub(super) fn open_home(&mut self) {
        self.screen = Screen::Home(Home { today: self.today(), ..Home::default() });
        self.load_home();
        self.count();
    }

    pub(super) fn load_home(&mut self) {
        let queries = GAMES.iter().copied().map(opening::up_to_match_in_progress).collect();
        self.find(Purpose::Home, queries);
        self.load_far_games();
        self.cmds.push(Cmd::LoadPuzzles(self.visit));
    }

    pub(super) fn fill_home(&mut self, records: &[Record]) {
        let (mut in_progress, mut has_played) = (Vec::new(), false);
        self.note_touches(records);
        for &kind in GAMES {
            let latest = self.resume_shelf(kind, records);
            has_played |= latest.iter().any(|game| game.has_played());
            in_progress.extend(in_progress::index_in(&latest).map(|_| kind));
        }
        let tip = self.tip(has_played);
        if let Screen::Home(home) = &mut self.screen {
            (home.in_progress, home.tip) = (in_progress, tip);
        }
    }

    fn tip(&mut self, has_played: bool) -> Option<Tip> {
        let is_apart = self.device.installs_apart;
        if self.device.is_installed {
            (is_apart && !has_played).then_some(Tip::BringGames)
        } else {
            let tip = if is_apart { Tip::ExportAndInstall } else { Tip::Install };
            (has_played && self.mark_done(Once::InstallHint)).then_some(tip)
        }
    }

    /// A browser that refused to keep a tab's storage may agree for an installed app.
    pub(super) fn persist_once_installed(&mut self) {
        if self.device.is_installed && self.mark_done(Once::AskToPersistInstalled) {
            self.cmds.push(Cmd::Persist);
        }
    }
}
