//! Sharing, exporting and importing.

use super::App;
use crate::browser::device;
use crate::exchange::{self, Candidate, Contents, Export};
use crate::game::Kind;
use crate::params::Params;
use crate::route::Page;
use crate::storage::backup;
use crate::view::history::PAGE_LENGTH;
use crate::view::sheet::{Remark, Sheet};
use crate::words;
use web_sys::FileList;

impl App {
    pub(super) fn share(&mut self) {
        let Some(table) = &self.table else { return };
        let address = Page::Game(table.session.kind()).address(&table.session.game.link());
        let link = device::site() + &address;
        self.open_sheet(Some(Sheet::Share { link, can_send: device::can_share() }));
    }

    pub(super) fn copy(&mut self, text: &str) {
        self.remark = None;
        self.later(device::copy(text), |app, copied| match copied {
            Some(_) => {
                app.remark = Some(Remark { text: words::COPIED.to_string(), is_problem: false })
            }
            None => app.complain(words::NOT_COPIED.to_string()),
        });
    }

    /// Copies or downloads one of the game's exports.
    pub(super) fn export(&mut self, index: usize, as_file: bool) -> Option<()> {
        let session = &self.table.as_ref()?.session;
        let Export { extension, contents, .. } = session.game.exports().into_iter().nth(index)?;
        let name = format!("hanpan-{}.{extension}", session.kind().id);
        match contents {
            Contents::Text(text) if !as_file => self.copy(&text),
            Contents::Text(text) => device::download(&name, text.as_bytes())?,
            Contents::Binary(bytes) => device::download(&name, &bytes)?,
        }
        Some(())
    }

    pub(super) fn back_up(&mut self) {
        let settings = self.settings.0.clone();
        self.later(async move { backup::write(&settings).await }, |_, json| {
            device::download("hanpan-backup.json", json.as_bytes());
        });
    }

    pub(super) fn import_files(&mut self, files: &FileList) {
        let Some(file) = files.get(0) else { return };
        if files.length() > 1 {
            self.refuse_import(&words::ONE_FILE.with(&[&files.length()]));
        } else if file.size() > backup::MAX_BYTES as f64 {
            self.refuse_import(&words::FILE_TOO_LARGE.with(&[&(backup::MAX_BYTES >> 20)]));
        } else {
            self.later(async move { device::read(&file).await }, |app, bytes| match bytes {
                Some(bytes) => app.import(&bytes),
                None => app.refuse_import(words::FILE_UNREADABLE.text()),
            });
        }
    }

    /// Takes a backup, a link or a record.
    pub(super) fn import(&mut self, bytes: &[u8]) {
        let text = std::str::from_utf8(bytes).unwrap_or("").trim_start_matches('\u{feff}').trim();
        if backup::is_meant(text) {
            return self.import_backup(text);
        }
        let is_link = text.starts_with("http") && !text.contains([' ', '\n']);
        if let Some((_, route)) = text.split_once('#').filter(|_| is_link) {
            return self.go_to(&format!("#{route}"), None);
        }
        match exchange::read(bytes, self.table.as_ref().map(|table| table.session.kind())) {
            Ok((kind, games)) if games.len() > 1 => {
                self.open_sheet(Some(Sheet::Choose { kind, games, shown: PAGE_LENGTH }));
            }
            Ok((kind, games)) => games.iter().for_each(|game| self.open_candidate(kind, game)),
            Err(cause) => self.refuse_import(&cause),
        }
    }

    /// Opens one game of the file that the sheet lists.
    pub(super) fn pick(&mut self, index: usize) {
        let Some(Sheet::Choose { kind, games, shown }) = self.sheet.take() else { return };
        // A sheet is open meanwhile, for a refusal to be shown in. Success closes it.
        self.sheet = Some(Sheet::Import);
        match games.get(index) {
            Some(game) => self.open_candidate(kind, game),
            None => self.complain(words::GAMES_IN_FILE.with(&[&games.len()])),
        }
        if self.sheet.is_some() {
            self.sheet = Some(Sheet::Choose { kind, games, shown });
        }
    }

    fn open_candidate(&mut self, kind: &'static Kind, game: &Candidate) {
        let present = self.table.as_ref().map(|table| &table.session).filter(|s| s.kind() == kind);
        let present = present.map(|session| session.game.again()).unwrap_or_default();
        let params = (game.params)().map_err(|error| words::explain(&error));
        match params.and_then(|params| self.begin(kind, &inherit(params, &present, kind))) {
            Ok(mut session) => {
                session.record.notes.clone_from(&game.notes);
                session.record.given = true;
                self.go_to_game(session);
                if game.variations > 0 {
                    self.notify(words::VARIATIONS_LEFT.with(&[&game.variations]));
                }
            }
            Err(cause) => self.refuse_import(&cause),
        }
    }

    fn import_backup(&mut self, text: &str) {
        let backup = match backup::read(text) {
            Ok(backup) => backup,
            Err(cause) => return self.refuse_import(&cause),
        };
        let settings = backup.settings.clone();
        self.later(backup.restore(), move |app, report| match report {
            Ok(report) => {
                // What the player chose on this device stands.
                for (key, value) in settings.pairs() {
                    if app.settings.0.get(key).is_none() {
                        app.set(key, value);
                    }
                }
                app.go_to(&Page::History.hash(), None);
                app.notify(report);
            }
            Err(cause) => app.refuse_import(&cause),
        });
    }

    fn refuse_import(&mut self, cause: &str) {
        self.complain(words::NOT_IMPORTED.with(&[&cause]));
    }
}

/// What a game's records cannot state is taken from the game on the screen.
fn inherit(mut params: Params, present: &Params, kind: &Kind) -> Params {
    for name in kind.reader.unstated {
        if let (None, Some(value)) = (params.get(name), present.get(name)) {
            params.set(name, &value);
        }
    }
    params
}
