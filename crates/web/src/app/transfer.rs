//! Sharing, exporting and importing.

use super::App;
use crate::browser::{device, engine, js};
use crate::exchange::{self, Contents, Export, Import};
use crate::game::Kind;

use crate::route::{Page, Route};
use crate::session::Session;
use crate::storage::backup;
use crate::view::history::PAGE_LENGTH;
use crate::view::sheet::{Remark, Sheet};
use crate::words;
use base64ct::{Base64UrlUnpadded, Encoding};
use hanpan_rules::record::{MAX_BYTES, RecordError};
use wasm_bindgen::JsValue;
use web_sys::FileList;

impl App {
    pub(super) fn share(&mut self) {
        if let Some(result) = self.daily_result() {
            return self.open_sheet(Some(Sheet::Result { result, can_send: device::can_share() }));
        }
        // A replay shows only part of its game, and it is the whole that is shared.
        let whole = self
            .table
            .as_ref()
            .and_then(|table| Session::resume(table.session.record.clone()).ok());
        let Some(session) = whole else { return };
        let link = device::site() + &Page::Game(session.kind()).address(&session.game.link());
        let (can_send, exports) = (device::can_share(), session.game.exports());
        self.open_sheet(Some(Sheet::Share { link, can_send, exports }));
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
        let (Some(Sheet::Share { exports, .. }), Some(table)) = (&self.sheet, &mut self.table)
        else {
            return None;
        };
        let Export { extension, contents, gives_away, .. } = exports.get(index)?;
        let name = format!("hanpan-{}.{extension}", table.session.kind().id);
        if *gives_away && table.is_live() {
            table.session.note_help();
        }
        match contents {
            Contents::Text(text) if !as_file => self.copy(&text.clone()),
            Contents::Text(text) => device::download(&name, text.as_bytes())?,
            Contents::Binary(bytes) => device::download(&name, bytes)?,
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
        if let Some((_, route)) = text.split_once('#').filter(|_| is_link)
            && matches!(Route::parse(route).page, Page::Game(_))
        {
            return self.go_to(&format!("#{route}"), None);
        }
        if bytes.len() > MAX_BYTES {
            return self.refuse_import(&words::explain(&RecordError::TooLarge));
        }
        let base64 = Base64UrlUnpadded::encode_string(bytes);
        let expected =
            self.table.as_ref().map(|table| format!(r#""game":"{}","#, table.session.kind().id));
        let request =
            format!(r#"{}"op":"recognise","base64":"{base64}""#, expected.unwrap_or_default());
        self.later(engine::ask(&request), |app, answer| {
            let Some(answer) = app.accepted(answer) else { return };
            let Some(kind) = Kind::named(&engine::field(&answer, "game")) else { return };
            let note = |pair: JsValue| {
                exchange::note(&engine::field(&pair, "0"), &engine::field(&pair, "1"))
            };
            let notes = |game| crate::text::join(js::items(&game).into_iter().map(note), "\n");
            let games = js::items(&js::get(&answer, "games")).into_iter().map(notes).collect();
            match (Import { kind, base64, games }) {
                import if import.games.len() == 1 => app.open_imported(&import, 0),
                import => app.open_sheet(Some(Sheet::Choose { import, shown: PAGE_LENGTH })),
            }
        });
    }

    /// Opens one game of the file that the sheet lists.
    pub(super) fn pick(&mut self, index: usize) {
        match &self.sheet {
            Some(Sheet::Choose { import, .. }) if index < import.games.len() => {
                self.open_imported(import, index)
            }
            Some(Sheet::Choose { import, .. }) => {
                self.complain(words::GAMES_IN_FILE.with(&[&import.games.len()]))
            }
            _ => {}
        }
    }

    fn open_imported(&self, import: &Import, index: usize) {
        let (kind, notes) = (import.kind, import.games[index].clone());
        let present = self.table.as_ref().map(|table| table.session.game.again());
        let terms = (kind.import_terms)(&notes, &present.unwrap_or_default());
        let mut request = format!(
            r#""game":"{}","op":"read","index":{index},"base64":"{}""#,
            kind.id, import.base64
        );
        terms.pairs().for_each(|(name, value)| request += &format!(r#","{name}":"{value}""#));
        self.later(engine::ask(&request), move |app, answer| {
            let Some(answer) = app.accepted(answer) else { return };

            let params = (kind.imported)(&|path| engine::field(&answer, path), &terms);
            match app.begin(kind, &params) {
                Ok(mut session) => {
                    (session.record.notes, session.record.given) = (notes, true);
                    app.go_to_game(session);
                }
                Err(cause) => return app.refuse_import(&cause),
            }
            let variations = engine::field(&answer, "variations");
            if !variations.is_empty() {
                app.notify(words::VARIATIONS_LEFT.with(&[&variations]));
            }
        });
    }

    /// The engine's answer, unless it is an error, which the player is then told.
    fn accepted(&mut self, answer: Option<JsValue>) -> Option<JsValue> {
        let Some(answer) = answer else {
            self.refuse_import(words::READER_FAILED.text());
            return None;
        };
        let error = js::get(&answer, "error");
        if error.is_undefined() {
            return Some(answer);
        }
        let values: Vec<String> =
            js::items(&js::get(&error, "values")).iter().filter_map(JsValue::as_string).collect();
        let cause = words::explain_cause(&engine::field(&error, "cause"), &values);
        self.refuse_import(&cause.unwrap_or_else(|| engine::field(&error, "message")));
        None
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
