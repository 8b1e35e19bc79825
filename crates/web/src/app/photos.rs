//! The pictures that puzzles are cut from, and the player's photos among them.

use super::cmd::Cmd;
use super::model::{App, RemovedPhotos};
use super::msg::PhotoError;
use crate::games::matches::{Match, MatchExt};
use crate::games::params::{PICTURE, Params};
use crate::platform::error::BrowserError;
use crate::platform::local::Drawer;
use crate::screens::action::Action;
use crate::screens::sheets::sheet::{Remark, Sheet};
use crate::ui::settings::PHOTO;
use crate::ui::{format, words};

impl App {
    pub(super) fn picture(&self) -> Option<String> {
        Some(self.table()?.shown().position().picture()?.to_owned())
    }

    pub(super) fn load_picture(&mut self) {
        self.cmds.extend(self.picture().map(|name| Cmd::LoadPicture(self.visit, name)));
    }

    pub(super) fn take_picture(&mut self, loaded: Result<(), BrowserError>) {
        self.at_table(|table, _| table.stage.is_stale = true);
        self.lost_picture = self.picture().filter(|_| loaded.is_err());
        if let Err(cause) = loaded {
            self.warn(cause);
            // The sheet that removed it has said so.
            if self.sheet.is_none() {
                self.notify(words::NO_PICTURE);
            }
        }
    }

    /// The next puzzle does not ask again for a picture that is not here.
    pub(super) fn without_lost_picture(&self, params: Params) -> Params {
        let is_lost = params.get(PICTURE) == self.lost_picture.as_deref();
        if is_lost { params.without(&[PICTURE]) } else { params }
    }

    /// Starts a match like the present one on the player's photo.
    pub(super) fn take_photo(&mut self, kept: Result<String, PhotoError>) {
        let (why, file, cause) = match kept {
            Ok(name) => {
                self.assign(PHOTO.assignment(&name));
                if let Some(again) = self.in_play().map(Match::again) {
                    self.start_match(&again.with(PICTURE, &name));
                }
                return;
            }
            Err(PhotoError::NotAPicture(file, cause)) => (words::NOT_A_PICTURE, file, cause),
            Err(PhotoError::NotKept(file, cause)) => (words::PHOTO_NOT_KEPT, file, cause),
        };
        self.warn(cause);
        self.complain(why.with(&[&format::shortened(&file)]));
    }

    pub(super) fn take_removal(&mut self, removed: Result<Vec<String>, BrowserError>) {
        match (removed, PHOTO.get(&self.settings)) {
            (Err(cause), _) => self.report_storage_failure(cause),
            (Ok(photos), Some(latest)) => {
                let kind = self.in_play().map(Match::kind);
                self.removed_photos = Some(RemovedPhotos { photos, latest, kind });
                self.settings.remove(PHOTO.key);
                self.cmds.push(Cmd::Keep(Drawer::Setting, PHOTO.key.to_owned(), None));
                self.offer_photos_back();
                self.load_picture();
            }
            // The button was pressed twice.
            (Ok(_), None) => {}
        }
    }

    /// In the sheet that removed them, for as long as the page is open.
    pub(super) fn offer_photos_back(&mut self) {
        let kind = self.in_play().map(Match::kind);
        if matches!(self.sheet, Some(Sheet::Game))
            && self.removed_photos.as_ref().is_some_and(|removed| removed.kind == kind)
        {
            let undo = Some(Action::UndeletePhotos);
            self.remark = Some(Remark { undo, ..Remark::news(words::PHOTOS_DELETED) });
        }
    }

    pub(super) fn undelete_photos(&mut self) {
        if let Some(RemovedPhotos { photos, latest, .. }) = self.removed_photos.take() {
            self.remark = None;
            self.assign(PHOTO.assignment(&latest));
            self.cmds.push(Cmd::AddPhotos(photos));
        }
    }
}
