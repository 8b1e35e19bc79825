//! Sharing, exporting and backing up.

use super::cmd::{Cmd, Delivery};
use super::model::App;
use crate::games::daily::Challenge;
use crate::games::exchange::{Contents, Export};
use crate::games::matches::MatchExt;
use crate::modes::table::Mode;
use crate::screens::action::TransferAction;
use crate::screens::route::{Route, Stream};
use crate::screens::sheets::sheet::Sheet;
use crate::ui::widgets::Entry;
use hanpan_play::Act;

impl App {
    pub(super) fn transfer(&mut self, action: TransferAction, entries: &[Entry]) {
        match action {
            TransferAction::Share => self.share(),
            TransferAction::Send(text) => self.cmds.push(Cmd::Share(text)),
            TransferAction::Copy(text) => self.copy(text),
            TransferAction::CopyExport(index) => self.export(index, false),
            TransferAction::Download(index) => self.export(index, true),
            TransferAction::Backup => self.back_up(Delivery::Download),
            TransferAction::ShareBackup => {
                let can_send = self.device.can_share_files;
                self.open_sheet(Some(Sheet::Backup { json: None, can_send }));
                self.back_up(Delivery::Sheet);
            }
            TransferAction::CopyBackup => {
                if let Some(json) = self.gathered_backup() {
                    self.copy(json);
                }
            }
            TransferAction::SendBackup => {
                self.cmds.extend(self.gathered_backup().map(Cmd::ShareBackup))
            }
            TransferAction::Import => {
                self.import(
                    entries
                        .first()
                        .map(|entry| entry.value.clone())
                        .unwrap_or_default()
                        .into_bytes(),
                );
            }
            TransferAction::Pick(index) => self.pick(Some(index)),
            TransferAction::PickByNumber => {
                if let Some([number]) = self.numbers(entries).as_deref() {
                    self.pick(number.checked_sub(1));
                }
            }
        }
    }

    fn back_up(&mut self, delivery: Delivery) {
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

    fn gathered_backup(&self) -> Option<String> {
        if let Some(Sheet::Backup { json, .. }) = &self.sheet { json.clone() } else { None }
    }

    fn share(&mut self) {
        if let Route::Problems(kind, Stream { id: id @ Some(_), .. }) = self.route.clone() {
            let route = Route::Problems(kind, Stream { theme: None, id });
            let (link, can_send) =
                (self.device.site.clone() + &route.hash(), self.device.can_share);
            return self.open_sheet(Some(Sheet::Share { link, can_send, exports: Vec::new() }));
        }
        let Some(table) = self.table().filter(|table| table.subject().is_some()) else { return };
        // A replay shows only part of its match, and it is the whole that is shared.
        let game = match &table.mode {
            Mode::Analyse(analysis) if analysis.exploring.is_none() => &analysis.original,
            _ => table.shown(),
        };
        let link = |params| self.device.site.clone() + &Route::Game(game.kind(), params).hash();
        let can_send = self.device.can_share;
        let has_result = table.play().is_some() && (!game.is_playing() || game.was_won());
        let sheet = match Challenge::of(game).filter(|_| has_result) {
            Some(challenge) => {
                let result = format!("{} {}", challenge.result(game), link(challenge.params()));
                Sheet::Result { result, can_send }
            }
            None => {
                let exports = game.position().exports(game.resigned_color());
                Sheet::Share { link: link(game.shared_link()), can_send, exports }
            }
        };
        self.open_sheet(Some(sheet));
    }

    fn copy(&mut self, text: String) {
        self.remark = None;
        self.cmds.push(Cmd::Copy(text));
    }

    /// Copies or downloads one of the exports that the sheet lists.
    fn export(&mut self, index: usize, as_file: bool) {
        let (Some(Sheet::Share { exports, .. }), Some(table)) = (&self.sheet, self.table()) else {
            return;
        };
        let Some(&Export { extension, ref contents, gives_away, .. }) = exports.get(index) else {
            return;
        };
        let name = format!("hanpan-{}.{extension}", table.shown().kind().id);
        match contents {
            Contents::Text(text) if !as_file => self.copy(text.clone()),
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
