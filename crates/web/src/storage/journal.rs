//! Saves on their way to IndexedDB, kept in memory and in `localStorage`, which writes at once.

use super::object;
use crate::browser::{js, local};
use crate::record::{self, Merge, Record};
use std::cell::{Cell, RefCell};

const PREFIX: &str = "hanpan:journal:";

struct Line {
    /// The tab that wrote it and the record's id, so that no tab writes over another's.
    key: String,
    record: Record,
    tried: bool,
}

thread_local! {
    static TAB: Cell<u64> = const { Cell::new(0) };
    static LINES: RefCell<Vec<Line>> = const { RefCell::new(Vec::new()) };
}

/// Takes up what earlier pages left unfinished. A line that cannot be read stays as it is.
pub(super) fn open(tab: u64) {
    TAB.set(tab);
    let line = |(key, json): (String, String)| {
        let record = object::read(key.split_once(':')?.1, &js::parse(&json)?).ok()?;
        Some(Line { key, record, tried: false })
    };
    LINES.set(local::entries(PREFIX).into_iter().filter_map(line).collect());
}

pub(super) fn note(record: &Record) {
    let key = format!("{}:{}", record::id_from(TAB.get()), record.id);
    local::set(PREFIX, &key, Some(&js::stringify(&object::write(record))));
    // Lines that earlier pages left of this game would pile up while the database fails.
    remove(&|line| {
        line.key != key
            && line.record.id == record.id
            && line.record.merge_with(Some(record)) == Merge::Keep
    });
    LINES.with_borrow_mut(|lines| {
        lines.retain(|line| line.key != key);
        lines.push(Line { key, record: record.clone(), tried: false });
    });
}

pub(super) fn next_untried() -> Option<(String, Record)> {
    LINES.with_borrow_mut(|lines| {
        let line = lines.iter_mut().find(|line| !line.tried)?;
        line.tried = true;
        Some((line.key.clone(), line.record.clone()))
    })
}

/// Drops a line that has been stored, unless the game has moved on since. Storage evidently
/// works, so lines that failed before are tried again.
pub(super) fn strike(key: &str, stored: &Record) {
    remove(&|line| line.key == key && line.record == *stored);
    LINES.with_borrow_mut(|lines| lines.iter_mut().for_each(|line| line.tried = false));
}

/// Says whether it had the record.
pub(super) fn forget(id: &str) -> bool {
    remove(&|line| line.record.id == id)
}

pub(super) fn records() -> Vec<Record> {
    LINES.with_borrow(|lines| lines.iter().map(|line| line.record.clone()).collect())
}

fn remove(is_done: &dyn Fn(&Line) -> bool) -> bool {
    LINES.with_borrow_mut(|lines| {
        let before = lines.len();
        for line in lines.iter().filter(|line| is_done(line)) {
            local::set(PREFIX, &line.key, None);
        }
        lines.retain(|line| !is_done(line));
        lines.len() < before
    })
}
