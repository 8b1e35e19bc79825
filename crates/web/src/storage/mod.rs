//! Saved games.
//!
//! A save goes at once to the journal, which a reload cannot interrupt, and from there into
//! IndexedDB. What has not arrived is read from the journal, so with storage full or blocked
//! everything still works until the page is closed.

pub(crate) mod backup;
mod database;
mod indexed;
mod journal;
mod object;
pub(crate) mod photos;
pub(crate) mod puzzles;

use crate::browser::js;
use crate::game::Kind;
use crate::record::{Merge, Record, Unreadable};
use crate::session::Session;
use database::GAMES;
use std::cell::Cell;

/// What the app should know of.
pub(crate) enum News {
    NotSaved,
    /// A list or a backup lacks whatever is in the database.
    NotRead,
    /// A save that cannot be read. It stays where it is, untouched.
    SetAside {
        id: String,
        why: Unreadable,
    },
    /// Another tab took the game another way, so this copy has a new id.
    Forked {
        from: String,
        to: String,
    },
    /// A time that beats all others in its league has been stored.
    Best {
        id: String,
    },
    /// A win has been stored. These are the latest times in its league, its own first.
    Times {
        id: String,
        times: Vec<u32>,
    },
}

thread_local! {
    static LISTENER: Cell<fn(News)> = const { Cell::new(drop) };
    static LAST_TOUCH: Cell<f64> = const { Cell::new(0.0) };
    static FLUSHING: Cell<bool> = const { Cell::new(false) };
}

/// `listener` is always called from a task of its own.
pub(crate) fn start(tab: u64, listener: fn(News)) {
    LISTENER.set(listener);
    journal::open(tab);
    js::spawn(Box::pin(async {
        flush().await;
        if database::has_strays().await == Some(true) {
            all().await;
        }
    }));
}

fn report(news: News) {
    LISTENER.get()(news);
}

/// The record, or `None` after reporting why it cannot be read.
fn readable<T>(id: &str, read: Result<T, Unreadable>) -> Option<T> {
    read.map_err(|why| report(News::SetAside { id: id.to_owned(), why })).ok()
}

pub(crate) fn save(record: &Record) {
    journal::note(record);
    js::spawn(Box::pin(flush()));
}

async fn flush() {
    if FLUSHING.replace(true) {
        return;
    }
    while let Some((key, record)) = journal::next_untried() {
        let mut records = [record.clone()];
        let Some(written) = database::merge(&mut records, &[]).await else {
            report(News::NotSaved);
            continue;
        };
        journal::strike(&key, &record);
        let [stored] = records;
        if stored.id != record.id {
            report(News::Forked { from: record.id, to: stored.id.clone() });
        }
        let could_be_best = written > 0 && stored.best_ms().is_some();
        if could_be_best {
            report(News::Times { id: stored.id.clone(), times: recent_times(&stored).await });
        }
        if could_be_best && database::is_best(&stored).await == Some(true) {
            report(News::Best { id: stored.id });
        }
    }
    FLUSHING.set(false);
}

async fn recent_times(record: &Record) -> Vec<u32> {
    const ENOUGH: usize = 12;
    const FARTHEST_BACK: u32 = 100;
    let mut times = Vec::new();
    for place in 0..FARTHEST_BACK {
        let Some((id, value)) = database::recent(record.kind.id, place).await else { break };
        let earlier =
            object::read(&id, &value).ok().filter(|other| other.league() == record.league());
        times.extend(earlier.and_then(|earlier| earlier.best_ms()));
        if times.len() == ENOUGH {
            break;
        }
    }
    times
}

/// Of a stored record and its copy in the journal, the one to go on with.
fn fresher(stored: Option<Record>, unsaved: Option<Record>) -> Option<Record> {
    let is_behind = |unsaved: &Record| unsaved.merge_with(stored.as_ref()) == Merge::Keep;
    unsaved.filter(|unsaved| !is_behind(unsaved)).or(stored)
}

fn last_unsaved(is_wanted: &dyn Fn(&Record) -> bool) -> Option<Record> {
    let wanted = journal::records().into_iter().filter(is_wanted);
    wanted.reduce(|one, other| if other.touched >= one.touched { other } else { one })
}

/// The time for a game that is touched now. It is later than any that has been seen, even if the
/// device's clock is coarse, or behind that of the device that a game came from.
pub(crate) fn touch() -> f64 {
    LAST_TOUCH.set(js_sys::Date::now().max(LAST_TOUCH.get() + 1.0));
    LAST_TOUCH.get()
}

pub(crate) async fn load(id: &str) -> Option<Session> {
    let unsaved = last_unsaved(&|record| record.id == id);
    let stored =
        database::get(GAMES, id).await.and_then(|value| readable(id, object::read(id, &value)));
    readable(id, Session::resume(fresher(stored, unsaved)?))
}

/// The game of this kind that was last on the screen, but for daily challenges and any that cannot be read.
pub(crate) async fn latest(kind: &'static Kind) -> Option<Session> {
    let unsaved = last_unsaved(&|record| record.kind == kind && !record.is_daily());
    let mut stored = None;
    for skipped in 0.. {
        let Some((id, value)) = database::recent(kind.id, skipped).await else { break };
        stored = readable(&id, object::read(&id, &value).and_then(Session::resume));
        if let Some(session) = &stored {
            LAST_TOUCH.set(LAST_TOUCH.get().max(session.record.touched));
            break;
        }
    }
    match unsaved {
        Some(record) if stored.as_ref().is_none_or(|s| s.record.touched <= record.touched) => {
            load(&record.id).await.or(stored)
        }
        _ => stored,
    }
}

async fn everything_stored() -> Vec<(String, wasm_bindgen::JsValue)> {
    database::all(GAMES).await.unwrap_or_else(|| {
        report(News::NotRead);
        Vec::new()
    })
}

/// Every game, the latest first, and the number of saves that cannot be read.
pub(crate) async fn all() -> (Vec<Record>, usize) {
    let unsaved = journal::records();
    let stored = everything_stored().await;
    let read = stored.iter().filter_map(|(id, value)| readable(id, object::read(id, value)));
    let mut records: Vec<Record> = read.collect();
    let unreadable = stored.len() - records.len();
    for record in unsaved {
        let same = records.iter().position(|stored| stored.id == record.id);
        let stored = same.map(|index| records.swap_remove(index));
        records.extend(fresher(stored, Some(record)));
    }
    records.retain(|record| !record.is_blank());
    // A heap sorts in far less code than `sort` does.
    let order = records.iter().enumerate().map(|(index, record)| (record.touched as u64, index));
    let mut order: std::collections::BinaryHeap<_> = order.collect();
    // They are moved, not copied, because wasm's memory never shrinks from its peak.
    let mut records: Vec<_> = records.into_iter().map(Some).collect();
    let sorted = std::iter::from_fn(|| records[order.pop()?.1].take());
    (sorted.collect(), unreadable)
}

/// Says whether it is gone.
pub(crate) async fn delete(id: &str) -> bool {
    let was_unsaved = journal::forget(id);
    database::delete(id, |_| true).await.is_some() || was_unsaved
}

/// Drops a game that was never played, unless another tab has since played it.
pub(crate) fn discard(id: String) {
    journal::forget(&id);
    js::spawn(Box::pin(async move {
        database::delete(&id, |stored| !stored.has_moves()).await;
    }));
}
