//! What the buttons of the Share, Import and backup sheets do.

use super::cmd::{Cmd, Delivery};
use super::exporting::Destination;
use super::model::App;
use crate::screens::action::TransferAction;
use crate::screens::sheets::sheet::Sheet;
use crate::ui::widgets::FormField;

impl App {
    pub(super) fn act_on_transfer(&mut self, action: TransferAction, entries: &[FormField]) {
        match action {
            TransferAction::Share => self.share(),
            TransferAction::Send(text) => self.cmds.push(Cmd::Share(text)),
            TransferAction::Copy(text) => self.copy(text),
            TransferAction::CopyExport(index) => self.export(index, Destination::Clipboard),
            TransferAction::Download(index) => self.export(index, Destination::File),
            TransferAction::Backup => self.back_up(Delivery::Download),
            TransferAction::ShareBackup => {
                let can_send = self.device.can_share_files;
                self.open_sheet(Sheet::Backup { json: None, can_send });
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
                let text = entries.first().map(|field| field.value.clone()).unwrap_or_default();
                self.import(text.into_bytes());
            }
            TransferAction::Pick(index) => self.pick(Some(index)),
            TransferAction::Resolve(answer) => self.resolve_doubt(answer),
            TransferAction::Picture { is_numbered } => self.save_picture(is_numbered),
            TransferAction::PickByNumber => {
                if let Some([number]) = self.numbers(entries).as_deref() {
                    self.pick(number.checked_sub(1));
                }
            }
        }
    }
}
