//! Runs the app without a browser, for tests and fuzzing: storage, history and the clock are in memory.

use super::cmd::{Cmd, SiteFile};
use super::model::{App, Beginning};
use super::msg::Msg;
use super::update::update;
use super::view::view;
use crate::board::cue::Cue;
use crate::board::layout::Room;
use crate::platform::device::{Device, Now};
use crate::platform::error::BrowserError;
use crate::platform::local::Drawer;
use crate::platform::location::HistoryEntry;
use crate::platform::page::{Body, Document};
use crate::platform::store::backup::Batch;
use crate::platform::store::query::{Found, Query, SaveNews, Survey};
use crate::platform::transport;
use crate::screens::action::{Action, Html};
use crate::ui::text::Language;
use hanpan_play::{Learning, MatchId, PuzzleBox, Record, fingerprint};
use std::cmp::Reverse;
use std::collections::{BTreeMap, VecDeque};

pub(super) const PHONE: Room = Room { width: 360.0, height: 500.0, ratio: 2.0 };
/// Noon on 2026-12-26.
pub(super) const EPOCH_MS: f64 = 1_798_286_400_000.0;

pub(super) struct Headless {
    pub app: App,
    /// In milliseconds since it was made.
    pub ticks: f64,
    pub records: BTreeMap<MatchId, Record>,
    pub ledger: String,
    /// How many matches have been read in order to be counted.
    pub matches_read: usize,
    /// What a voice has been given to read.
    pub read_aloud: Vec<String>,
    pub puzzles: PuzzleBox,
    /// Whether a batch of an import waits in `slow_batch`, and is not stored at once.
    pub is_storage_slow: bool,
    pub slow_batch: Option<Batch>,
    /// How often the browser was asked to keep what is stored.
    pub persists: usize,
    /// How often the board was to be painted.
    pub paints: usize,
    /// The requests that the engine has yet to answer.
    pub requests: VecDeque<(u32, String)>,
    /// Those of the pool, whose workers are kept until it is released.
    pub pool_requests: Option<VecDeque<(u32, String)>>,
    /// Those that the transport has yet to carry out.
    pub far_requests: VecDeque<transport::Request>,
    /// Those of the last message.
    pub cues: Vec<Cue>,
    /// The length of the JSON that the last save had to write.
    pub saved_bytes: usize,
    kept: Vec<(Drawer, String, String)>,
    entries: Vec<HistoryEntry>,
    place: usize,
}

fn drawer(kept: &[(Drawer, String, String)], wanted: Drawer) -> Vec<(String, String)> {
    let within = kept.iter().filter(|(drawer, ..)| *drawer == wanted);
    within.map(|(_, key, value)| (key.clone(), value.clone())).collect()
}

fn fresh_app(device: Device, seed: u64, kept: &[(Drawer, String, String)]) -> App {
    let drawer = |wanted| drawer(kept, wanted);
    let mut app = App::new(Beginning {
        device,
        seed,
        is_hidden: false,
        settings: drawer(Drawer::Setting),
        drafts: drawer(Drawer::Draft),
        done: drawer(Drawer::Done),
        learning: drawer(Drawer::Learning),
    });
    app.room = PHONE;
    app
}

impl Headless {
    /// A device that has stored nothing, at an address.
    pub(super) fn at(hash: &str, seed: u64) -> Headless {
        let entry = HistoryEntry { hash: hash.to_owned(), game: None };
        let device = Device {
            site: String::new(),
            language: Language::English,
            can_share: false,
            can_share_files: false,
            is_installed: false,
            installs_apart: false,
            spare_cores: 0,
            relays: vec!["wss://relay.example".to_owned()],
        };
        let mut page = Headless {
            app: fresh_app(device, seed, &[]),
            ticks: 0.0,
            records: BTreeMap::new(),
            ledger: String::new(),
            matches_read: 0,
            read_aloud: Vec::new(),
            puzzles: PuzzleBox::default(),
            is_storage_slow: false,
            slow_batch: None,
            persists: 0,
            paints: 0,
            requests: VecDeque::new(),
            pool_requests: None,
            far_requests: VecDeque::new(),
            cues: Vec::new(),
            saved_bytes: 0,
            kept: Vec::new(),
            entries: vec![entry.clone()],
            place: 0,
        };
        page.send(Msg::Started(entry));
        page
    }

    /// Follows a link.
    pub(super) fn go(&mut self, hash: &str) {
        self.push(HistoryEntry { hash: hash.to_owned(), game: None });
        self.travel(0);
    }

    /// Back or Forward, by so many entries.
    pub(super) fn travel(&mut self, by: isize) {
        let msg = self.move_by(by);
        self.send(msg);
    }

    pub(super) fn reload(&mut self) {
        self.send(Msg::Visibility { is_hidden: true });
        self.app = fresh_app(self.app.device.clone(), self.app.seed(), &self.kept);
        self.requests.clear();
        self.pool_requests = None;
        self.far_requests.clear();
        self.send(Msg::Started(self.entries[self.place].clone()));
    }

    /// Takes a message and all that storage answers to it.
    pub(super) fn send(&mut self, msg: Msg) {
        let utc = EPOCH_MS + self.ticks;
        let (now, mut inbox) = (Now { ticks: self.ticks, utc, local: utc }, VecDeque::from([msg]));
        self.cues.clear();
        while let Some(msg) = inbox.pop_front() {
            for cmd in update(&mut self.app, msg, now) {
                inbox.extend(self.perform(cmd));
            }
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        self.send(Msg::Act(action, Vec::new()));
    }

    /// All that is on the page, the sheet first.
    pub(super) fn nodes(&self) -> Vec<Html> {
        let Document { body, sheet, .. } = view(&self.app, |_| String::new());
        let body = match body {
            Body::Page(nodes) => vec![nodes],
            Body::Board { above, below, .. } => vec![above, below],
        };
        sheet.into_iter().chain(body).flatten().collect()
    }

    fn push(&mut self, entry: HistoryEntry) {
        self.place += 1;
        self.entries.splice(self.place.., [entry]);
    }

    fn move_by(&mut self, by: isize) -> Msg {
        self.place = self.place.saturating_add_signed(by).min(self.entries.len() - 1);
        Msg::Navigated(self.entries[self.place].clone())
    }

    fn perform(&mut self, cmd: Cmd) -> Option<Msg> {
        match cmd {
            Cmd::Cue(cue) => self.cues.push(cue),
            Cmd::ReadAloud(text) => self.read_aloud.push(text),
            Cmd::Push(entry) => self.push(entry),
            Cmd::Replace(entry) => self.entries[self.place] = entry,
            Cmd::Back => return Some(self.move_by(-1)),
            Cmd::Ask { id, line } => self.requests.push_back((id, line)),
            Cmd::Far(request) => self.far_requests.push_back(request),
            Cmd::StopEngine => self.requests.clear(),
            Cmd::AskPool { id, line, .. } => {
                self.pool_requests.get_or_insert_default().push_back((id, line))
            }
            Cmd::ReleasePool => self.pool_requests = None,
            Cmd::Fetch(visit, file @ SiteFile::Course(kind)) => {
                let path =
                    format!("{}/../../www/courses/{}.json", env!("CARGO_MANIFEST_DIR"), kind.id);
                let json =
                    std::fs::read_to_string(path).map_err(|why| BrowserError(why.to_string()));
                return Some(Msg::Fetched(visit, file, json));
            }
            Cmd::Learn(entries) => {
                let mut log = Learning::default();
                log.merge(drawer(&self.kept, Drawer::Learning));
                for (page, text) in log.merge(entries) {
                    self.perform(Cmd::Keep(Drawer::Learning, page, Some(text)));
                }
                return Some(Msg::Learnt(Ok(log.entries())));
            }
            Cmd::Fetch(visit, file) => {
                let failure = BrowserError("there is no site".to_owned());
                return Some(Msg::Fetched(visit, file, Err(failure)));
            }
            Cmd::Save(record) => {
                let (from, to) = (record.id.clone(), self.save(*record).0);
                return (from != to).then_some(Msg::Saved(SaveNews::Forked { from, to }));
            }
            Cmd::Survey { since, .. } => {
                let touched = self.records.values().filter(|record| record.touched >= since);
                let touched = touched.map(|record| record.id.clone()).collect();
                let all = self.records.keys().cloned().collect();
                return Some(Msg::Surveyed(Survey { all, touched, failure: None }));
            }
            Cmd::LoadLedger => return Some(Msg::LedgerLoaded(self.ledger.clone())),
            Cmd::SaveLedger(json) => self.ledger = json,
            Cmd::Find(visit, purpose, queries) => {
                if let [Query::Matches(ids)] = &queries[..] {
                    self.matches_read += ids.len();
                }
                return Some(Msg::Found(visit, purpose, self.find(&queries)));
            }
            Cmd::Delete(visit, id) => {
                self.records.remove(&id);
                return Some(Msg::Deleted(visit, id, Ok(())));
            }
            Cmd::Discard(id) => self.records.retain(|_, it| it.id != id || !it.is_blank()),
            Cmd::Keep(drawer, key, value) => {
                self.kept
                    .retain(|(its_drawer, its_key, _)| (*its_drawer, its_key) != (drawer, &key));
                self.kept.extend(value.map(|value| (drawer, key, value)));
            }
            Cmd::LoadPuzzles(visit) => {
                return Some(Msg::Puzzles(visit, self.puzzles.puzzles().into_values().collect()));
            }
            Cmd::SavePuzzle(puzzle) => _ = self.keep_puzzles(vec![self.puzzles.entry_for(&puzzle)]),
            Cmd::AddPuzzles(all) => {
                return Some(Msg::PuzzlesAdded(Ok(self.keep_puzzles(self.puzzles.add(&all)))));
            }
            Cmd::MergePuzzles(lines) => {
                return Some(Msg::Restored(Ok(self.keep_puzzles(self.puzzles.merge(lines)))));
            }
            Cmd::DeletePuzzle(id) => {
                let keys = self.puzzles.keys_of(&id);
                self.puzzles.0.retain(|key, _| !keys.contains(key));
            }
            Cmd::RestorePhotos(_) => return Some(Msg::Restored(Ok(0))),
            Cmd::Restore(batch) if self.is_storage_slow => self.slow_batch = Some(batch),
            Cmd::Restore(batch) => return Some(self.restore(batch)),
            Cmd::Copy(_) => return Some(Msg::Copied(Ok(()))),
            Cmd::Persist => self.persists += 1,
            Cmd::Paint => self.paints += 1,
            Cmd::Consume
            | Cmd::NewScreen
            | Cmd::Restyle(_)
            | Cmd::Signal(_)
            | Cmd::Warn(_)
            | Cmd::LoadPicture(..)
            | Cmd::AddPhotos(_)
            | Cmd::RemovePhotos
            | Cmd::Backup { .. }
            | Cmd::ShareBackup(_)
            | Cmd::Share(_)
            | Cmd::SavePicture { .. }
            | Cmd::Download { .. } => {}
        }
        None
    }

    fn keep_puzzles(&mut self, entries: Vec<(String, String)>) -> usize {
        let count = entries.len();
        self.puzzles.0.extend(entries);
        count
    }

    pub(super) fn restore(&mut self, batch: Batch) -> Msg {
        self.ledger.clear();
        for (_, json) in batch.unreadable {
            let id = MatchId::new(&fingerprint(&json));
            self.records.extend(Record::from_json(id.clone(), &json).map(|it| (id, it)));
        }
        let grown = batch.records.into_iter().map(|mut record| {
            record.return_to_origin(self.records.get(&record.id));
            self.save(record).1
        });
        Msg::Restored(Ok(grown.filter(|&has_grown| has_grown).count()))
    }

    /// By way of its JSON, as a browser would. Gives the id that it is stored under, and whether
    /// that has more than it had.
    fn save(&mut self, record: Record) -> (MatchId, bool) {
        let json = record.to_json();
        self.saved_bytes = json.len();
        let record = Record::from_json(record.id, &json).expect("a save can be read back");
        let merged = record.merge_among(|id| self.records.get(id).cloned().map(Ok), self.date());
        let record = merged.expect("what a save leaves out is stored");
        let earlier = self.records.insert(record.id.clone(), record.clone());
        (record.id.clone(), earlier.is_none_or(|earlier| record.has_grown_from(&earlier)))
    }

    fn date(&self) -> u64 {
        (EPOCH_MS + self.ticks) as u64
    }

    fn find(&self, queries: &[Query]) -> Found {
        let now = self.date();
        let latest_first = |record: &Record| Reverse(record.recency(now));
        let mut records = Vec::new();
        for query in queries {
            let wanted = self.records.values().filter(|record| query.may_give(record, now));
            let mut wanted: Vec<&Record> = wanted.collect();
            if let Query::Listed { limit, .. } = query {
                wanted.sort_by_key(|record| latest_first(record));
                wanted.truncate(*limit);
            }
            records.extend(wanted.into_iter().cloned());
        }
        records.sort_by_key(latest_first);
        records.dedup_by(|one, other| one.id == other.id);
        Found { records, ..Found::default() }
    }
}
