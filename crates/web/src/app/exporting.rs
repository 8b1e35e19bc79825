//! Sharing, exporting and backing up.

use super::cmd::{Cmd, Delivery};
use super::model::App;
use crate::games::daily::Challenge;
use crate::games::exchange::{Contents, Export};
use crate::games::far;
use crate::games::figures::LaidOut;
use crate::games::matches::MatchExt;
use crate::modes::analysis::exports;
use crate::modes::analysis::mode::Analysis;
use crate::modes::mode::Mode;
use crate::modes::table::Table;
use crate::platform::error::BrowserError;
use crate::screens::route::{Route, Stream};
use crate::screens::sheets::sheet::{Remark, Sheet};
use crate::ui::words;
use hanpan_play::Act;

#[derive(PartialEq)]
pub(super) enum Destination {
    Clipboard,
    File,
}

impl App {
    pub(super) fn link_to(&self, route: &Route) -> String {
        self.device.site.clone() + &route.hash()
    }

    pub(super) fn back_up(&mut self, delivery: Delivery) {
        let (settings, learning) = (self.settings.pairs(), self.studies.entries());
        self.cmds.push(Cmd::Backup { settings, learning, delivery });
    }

    /// Copying and sharing need a tap of their own, so the sheet holds it until then.
    pub(super) fn deliver_backup(&mut self, delivery: Delivery, gathered: String) {
        match (delivery, &mut self.sheet) {
            (Delivery::Download, _) => {
                let (name, bytes) = ("hanpan-backup.json".to_owned(), gathered.into_bytes());
                self.cmds.push(Cmd::Download { name, bytes });
            }
            (Delivery::Sheet, Some(Sheet::Backup { json, .. })) => *json = Some(gathered),
            (Delivery::Sheet, _) => {}
        }
    }

    pub(super) fn gathered_backup(&self) -> Option<String> {
        if let Some(Sheet::Backup { json, .. }) = &self.sheet { json.clone() } else { None }
    }

    pub(super) fn share(&mut self) {
        if self.in_play().is_some_and(|game| game.forbids_help() || far::status::owes_news(game)) {
            return self.show_far_link();
        }
        if let Route::Problems(kind, Stream { id: id @ Some(_), .. }) = self.route.clone() {
            let route = Route::Problems(kind, Stream { theme: None, id });
            let (link, can_send) = (self.link_to(&route), self.device.can_share);
            return self.open_sheet(Sheet::Share { link, can_send, exports: Vec::new() });
        }
        let Some(table) = self.table().filter(|table| table.subject().is_some()) else { return };
        // A replay shows only part of its match, and it is the whole that is shared.
        let game = match &table.mode {
            Mode::Replay(replay) if replay.exploring.is_none() => &replay.original,
            Mode::Analyse(analysis) => &analysis.original,
            _ => table.shown(),
        };
        let link = |params| self.link_to(&Route::Game(game.kind(), params));
        let can_send = self.device.can_share;
        let has_result = table.play().is_some() && (!game.is_playing() || game.was_won());
        let sheet = match Challenge::of(game).filter(|_| has_result) {
            Some(challenge) => {
                let result = format!("{} {}", challenge.result(game), link(challenge.params()));
                Sheet::Result { result, can_send }
            }
            None => {
                let route = match &table.mode {
                    Mode::Analyse(it) if it.is_off_the_game() => {
                        Route::Board(game.kind(), table.shown().game_link())
                    }
                    _ => Route::Game(game.kind(), game.shared_link()),
                };
                let mut exports = exports::of(game);
                exports.extend(table.shown().position().position_export());
                Sheet::Share { link: self.link_to(&route), can_send, exports }
            }
        };
        self.open_sheet(sheet);
    }

    /// The position on the board, or the whole of the line that it is on.
    pub(super) fn save_picture(&mut self, is_numbered: bool) {
        let Some(shown) = self.table().map(Table::shown) else { return };
        let line = self.analysis().filter(|_| is_numbered).and_then(Analysis::whole_line);
        if let Some(picture) = LaidOut::picture(line.as_ref().unwrap_or(shown), is_numbered) {
            let name = format!("hanpan-{}.png", shown.kind().id);
            self.cmds.push(Cmd::SavePicture { name, picture: Box::new(picture) });
        }
    }

    pub(super) fn copy(&mut self, text: String) {
        self.remark = None;
        self.cmds.push(Cmd::Copy(text));
    }

    /// With no sheet open, it was a far game's link.
    pub(super) fn take_copy(&mut self, copied: Result<(), BrowserError>) {
        if copied.is_ok() {
            self.note_link_sent();
        }
        let is_far_link = self.sheet.is_none() && self.far_in_play().is_some();
        match copied {
            Ok(()) if is_far_link => self.at_table(|table, context| {
                table.stage.announce(far::words::LINK_COPIED.to_string(), context.now)
            }),
            Ok(()) => self.remark = Some(Remark::news(words::COPIED)),
            Err(cause) => {
                self.warn(cause);
                if is_far_link {
                    self.show_far_link();
                }
                self.complain(words::NOT_COPIED);
            }
        }
    }

    /// Copies or downloads one of the exports that the sheet lists.
    pub(super) fn export(&mut self, index: usize, destination: Destination) {
        let (Some(Sheet::Share { exports, .. }), Some(table)) = (&self.sheet, self.table()) else {
            return;
        };
        let Some(&Export { extension, ref contents, gives_away, .. }) = exports.get(index) else {
            return;
        };
        let name = format!("hanpan-{}.{extension}", table.shown().kind().id);
        match contents {
            Contents::Text(text) if destination == Destination::Clipboard => {
                self.copy(text.clone())
            }
            Contents::Text(text) => {
                self.cmds.push(Cmd::Download { name, bytes: text.clone().into_bytes() })
            }
            Contents::Binary(bytes) => self.cmds.push(Cmd::Download { name, bytes: bytes.clone() }),
        }
        if let Some((play, _)) = self.play_mut().filter(|_| gives_away) {
            play.game.note(Act::Help);
        }
    }
}
