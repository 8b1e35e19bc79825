//! The home screen, and what it says about installing.

use super::cmd::{Cmd, Purpose};
use super::model::{App, Once, Screen};
use super::opening;
use crate::games::daily::Challenge;
use crate::games::{GAMES, standings};
use crate::screens::home::{Home, Tip};
use hanpan_play::Record;

/// Another device's copy of today's challenge is among a game's latest few.
const LATEST_DAILIES: usize = 10;

impl App {
    pub(super) fn open_home(&mut self) {
        self.screen = Screen::Home(Home { today: self.today(), ..Home::default() });
        self.load_home();
        self.count();
    }

    pub(super) fn load_home(&mut self) {
        let mut queries = Vec::new();
        for kind in GAMES {
            queries.push(opening::up_to_match_in_progress(kind));
            queries.extend(opening::daily_copies(
                kind,
                Challenge::main(self.today()),
                LATEST_DAILIES,
            ));
        }
        self.find(Purpose::Home, queries);
        self.cmds.push(Cmd::LoadPuzzles(self.visit));
    }

    pub(super) fn fill_home(&mut self, records: &[Record]) {
        let (mut in_progress, mut solved_today, mut has_played) = (Vec::new(), Vec::new(), false);
        self.note_touches(records);
        for &kind in GAMES {
            let latest = self.resume_shelf(kind, records);
            has_played |= latest.iter().any(|game| game.has_played());
            in_progress.extend(standings::in_progress(&latest).map(|_| kind));
            solved_today.extend(
                self.best_daily(kind, Challenge::main(self.today()), records)
                    .filter(|it| it.was_won())
                    .map(|_| kind),
            );
        }
        let tip = self.tip(has_played);
        if let Screen::Home(home) = &mut self.screen {
            *home = Home { in_progress, solved_today, tip, ..*home };
        }
    }

    fn tip(&mut self, has_played: bool) -> Option<Tip> {
        let is_apart = self.device.installs_apart;
        if self.device.is_installed {
            (is_apart && !has_played).then_some(Tip::BringGames)
        } else {
            let tip = if is_apart { Tip::ExportAndInstall } else { Tip::Install };
            (has_played && self.is_first(Once::InstallHint)).then_some(tip)
        }
    }

    /// A browser that refused to keep a tab's storage may agree for an installed app.
    pub(super) fn persist_once_installed(&mut self) {
        if self.device.is_installed && self.is_first(Once::AskToPersistInstalled) {
            self.cmds.push(Cmd::Persist);
        }
    }
}
