//! Links, records and backups that are pasted, dropped or chosen.

use super::asked::Reading;
use super::cmd::{Cmd, Purpose};
use super::model::App;
use super::msg::FileError;
use super::{opening, pasted_link};
use crate::games::GAMES;
use crate::games::arrival::Arrival;
use crate::games::daily::Challenge;
use crate::games::exchange::{self, Import, Imported, Terms};
use crate::games::far;
use crate::games::link_error::LinkError;
use crate::games::matches::{self, MatchExt};
use crate::games::question::{NoAnswer, ask};
use crate::platform::location::HistoryEntry;
use crate::platform::store::query::Query;
use crate::screens::frame::PAGE_LENGTH;
use crate::screens::route::{Address, Route};
use crate::screens::sheets::sheet::{GameFile, Sheet};
use crate::ui::words;
use hanpan_play::{Backup, BackupError, Record};
use hanpan_protocol::Recognise;
use hanpan_rules::record::{MAX_BYTES, RecordError};
use std::fmt::Display;
use std::rc::Rc;

impl App {
    /// Takes a backup, a link or a record.
    pub(super) fn import(&mut self, bytes: Vec<u8>) {
        let text = str::from_utf8(&bytes).unwrap_or("").trim_start_matches('\u{feff}').trim();
        if Backup::is_meant(text) {
            return self.import_backup(text);
        }
        let links = pasted_link::hashes_in(text);
        if let [hash] = links[..] {
            self.follow_pasted(hash);
        } else if !links.is_empty() {
            self.refuse_import(words::ONE_LINK.with(&[&links.len()]));
        } else if bytes.len() > MAX_BYTES {
            self.refuse_import(LinkError::from(RecordError::TooLarge));
        } else {
            self.recognise(bytes);
        }
    }

    /// A link that cannot be opened leaves the screen as it is.
    fn follow_pasted(&mut self, hash: &str) {
        let Address { route, problem, .. } = Address::parse(hash);
        let fault = match &route {
            Route::Game(kind, params) => match Challenge::read(params, self.today()) {
                Ok(None) if far::link::is_far(kind, params) => far::link::read(kind, params).err(),
                Ok(None) => Arrival::of_link(kind, params, 0).err(),
                daily => daily.err(),
            },
            Route::Board(kind, params) => problem.or(matches::for_analysis(kind, params).err()),
            _ => None,
        };
        if let Some(cause) = fault {
            return self.complain(words::BAD_LINK.with(&[&cause]));
        }
        let entry = HistoryEntry { hash: hash.to_owned(), game: None };
        self.cmds.push(Cmd::Push(entry.clone()));
        self.navigate(entry);
    }

    fn recognise(&mut self, bytes: Vec<u8>) {
        let expected =
            self.table().and_then(|table| Some(table.shown().kind().reader.as_ref()?.game));
        let request = Recognise { expected, record: hanpan_protocol::Record::new(bytes.clone()) };
        let question = ask(request, |answer| {
            let kind = GAMES
                .iter()
                .find(|kind| kind.reader.as_ref().is_some_and(|it| it.game == answer.game))?;
            Some(GameFile { kind, bytes, games: answer.games, skipped: answer.skipped })
        });
        self.ask_reader(question.required("the page has no such game").map(Reading::Recognised));
    }

    /// Opens one game of the file that the sheet lists.
    pub(super) fn pick(&mut self, index: Option<usize>) {
        let Some(Sheet::Choose { file, .. }) = &self.sheet else { return };
        match index.filter(|&index| index < file.games.len()) {
            Some(index) => self.read(file.clone(), index, self.present_terms()),
            None => self.complain(words::GAMES_IN_FILE.with(&[&file.games.len()])),
        }
    }

    /// Reads the game that the sheet asks about, on the terms of one of its answers.
    pub(super) fn resolve_doubt(&mut self, answer: usize) {
        if let Some(Sheet::Doubt { file, index, doubt }) = &self.sheet
            && let Some(answer) = doubt.answers.get(answer)
        {
            self.read(file.clone(), *index, Terms::Chosen(answer.terms.clone()));
        }
    }

    fn present_terms(&self) -> Terms {
        Terms::Present(
            self.table().map(|table| table.shown().position().again()).unwrap_or_default(),
        )
    }

    fn read(&mut self, file: Rc<GameFile>, index: usize, terms: Terms) {
        let Some(reader) = &file.kind.reader else { return };
        let question = (reader.read)(
            hanpan_protocol::Record { bytes: file.bytes.clone(), index: Some(index) },
            terms,
        );
        self.ask_reader(question.map(move |answer| Reading::Read(file, index, answer)));
    }

    fn look_for_file(&mut self, file: &GameFile, index: usize, mut imported: Imported) {
        let mut remarks = std::mem::take(&mut imported.remarks);
        remarks.extend((file.skipped > 0).then(|| words::GAMES_SKIPPED.with(&[&file.skipped])));
        let notes =
            file.games.get(index).map(|notes| exchange::notes_text(notes)).unwrap_or_default();
        match Arrival::of_file(file.kind, imported, notes, self.seed()) {
            Ok(arrival) => {
                let queries = vec![Query::Match(arrival.id()), opening::recent(file.kind)];
                self.find(Purpose::File { arrival, remarks }, queries);
            }
            Err(cause) => self.refuse_import(cause),
        }
    }

    pub(super) fn take_reading(&mut self, reading: Reading) {
        match reading {
            Reading::Recognised(Ok(file)) if file.games.len() == 1 => {
                self.read(Rc::new(file), 0, self.present_terms())
            }
            Reading::Recognised(Ok(file)) => {
                self.open_sheet(Sheet::Choose { file: Rc::new(file), shown: PAGE_LENGTH })
            }
            Reading::Read(file, index, Ok(Import::Read(imported))) => {
                self.look_for_file(&file, index, imported)
            }
            Reading::Read(file, index, Ok(Import::Doubt(doubt))) => {
                self.open_sheet(Sheet::Doubt { file, index, doubt })
            }
            Reading::Recognised(Err(why)) | Reading::Read(.., Err(why)) => match why {
                NoAnswer::Refused(failure) => match LinkError::of_failure(&failure) {
                    Some(cause) => self.refuse_import(cause),
                    None => self.refuse_import(failure.message),
                },
                NoAnswer::Unreachable(cause) => {
                    self.warn(cause);
                    self.refuse_import(words::READER_FAILED);
                }
            },
        }
    }

    /// A record with variations is one to be studied, and any other one to be played on.
    pub(super) fn take_file(&mut self, arrival: Arrival, remarks: &[String], records: &[Record]) {
        let show = if arrival.has_variations() { App::go_to_analysis } else { App::go_to_match };
        self.arrive(arrival, records, show);
        if !remarks.is_empty() {
            self.notify(remarks.join(" "));
        }
    }

    fn import_backup(&mut self, json: &str) {
        match Backup::from_json(json) {
            Ok(backup) => self.restore_backup(backup),
            Err(BackupError::Newer) => self.refuse_import(words::BACKUP_NEWER),
            Err(BackupError::Damaged(cause)) => {
                self.warn(cause);
                self.refuse_import(words::BACKUP_DAMAGED);
            }
        }
    }

    pub(super) fn refuse_file(&mut self, error: FileError) {
        match error {
            FileError::NotOne(count) => self.refuse_import(words::ONE_FILE.with(&[&count])),
            FileError::TooLarge => {
                self.refuse_import(words::FILE_TOO_LARGE.with(&[&(Backup::LARGEST >> 20)]))
            }
            FileError::Unreadable(cause) => {
                self.warn(cause);
                self.refuse_import(words::FILE_UNREADABLE);
            }
        }
    }

    fn refuse_import(&mut self, cause: impl Display) {
        self.complain(words::NOT_IMPORTED.with(&[&cause]));
    }
}
