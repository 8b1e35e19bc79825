//! What is kept in IndexedDB. Every function answers `None` when the database fails.

use super::indexed::{self, committed, result};
use super::object;
use crate::browser::{dom, js};
use crate::record::{Merge, Record};
use wasm_bindgen::JsValue;

pub(super) const GAMES: Shelf = Shelf { store: "games", prefix: "hanpan:game:" };
pub(super) const PHOTOS: Shelf = Shelf { store: "photos", prefix: "hanpan:picture:" };
const BY_RECENCY: &str = "recent";
const BY_TIME: &str = "best";
const READ: &str = "readonly";
const WRITE: &str = "readwrite";

/// A store, and what its keys start with.
#[derive(Clone, Copy)]
pub(super) struct Shelf {
    store: &'static str,
    prefix: &'static str,
}

/// Makes the stores of a new database.
pub(super) fn lay_out(database: &JsValue) -> Option<()> {
    js::invoke(database, "createObjectStore", &[&PHOTOS.store.into()])?;
    let games = js::invoke(database, "createObjectStore", &[&GAMES.store.into()])?;
    for (index, [one, other]) in [(BY_RECENCY, ["game", "touched"]), (BY_TIME, ["league", "time"])]
    {
        let path = js::list(&[&one.into(), &other.into()]);
        js::invoke(&games, "createIndex", &[&index.into(), &path])?;
    }
    Some(())
}

impl Shelf {
    fn key(self, id: &str) -> JsValue {
        format!("{}{id}", self.prefix).into()
    }

    fn write(self, store: &JsValue, id: &str, value: Option<&JsValue>) -> Option<JsValue> {
        match value {
            Some(value) => js::invoke(store, "put", &[value, &self.key(id)]),
            None => js::invoke(store, "delete", &[&self.key(id)]),
        }
    }

    fn id_of(self, key: &JsValue) -> Option<String> {
        Some(key.as_string()?.strip_prefix(self.prefix)?.to_owned())
    }
}

/// The entries of an index of pairs that start with `first`.
fn starting_with(first: &str) -> Option<JsValue> {
    let pair = |second: f64| js::list(&[&first.into(), &second.into()]);
    let ranges = js::get(&dom::window(), "IDBKeyRange");
    js::invoke(&ranges, "bound", &[&pair(0.0), &pair(f64::INFINITY)])
}

async fn games_by(index: &str) -> Option<JsValue> {
    js::invoke(&indexed::store(GAMES.store, READ).await?, "index", &[&index.into()])
}

/// The outer `None` is a failure, and the inner says that there is no such key.
async fn fetch(store: &JsValue, key: JsValue) -> Option<Option<JsValue>> {
    // `get` could not tell a missing record from one that damage has left undefined.
    Some(js::items(&result(js::invoke(store, "getAll", &[&key])).await?).pop())
}

pub(super) async fn get(shelf: Shelf, id: &str) -> Option<JsValue> {
    fetch(&indexed::store(shelf.store, READ).await?, shelf.key(id)).await?
}

/// Stores a value, or with `None` deletes it.
pub(super) async fn set(shelf: Shelf, id: &str, value: Option<&JsValue>) -> Option<()> {
    let store = indexed::store(shelf.store, WRITE).await?;
    shelf.write(&store, id, value)?;
    committed(&store).await
}

/// A game's records by when they were last touched, the latest at 0.
pub(super) async fn recent(game: &str, place: u32) -> Option<(String, JsValue)> {
    let index = games_by(BY_RECENCY).await?;
    let request = js::invoke(&index, "openCursor", &[&starting_with(game)?, &"prev".into()]);
    let mut cursor = result(request.clone()).await?;
    if place > 0 {
        js::invoke(&cursor, "advance", &[&place.into()])?;
        cursor = result(request).await?;
    }
    Some((GAMES.id_of(&js::get(&cursor, "primaryKey"))?, js::get(&cursor, "value")))
}

pub(super) async fn all(shelf: Shelf) -> Option<Vec<(String, JsValue)>> {
    let store = indexed::store(shelf.store, READ).await?;
    let keys = js::items(&result(js::invoke(&store, "getAllKeys", &[])).await?);
    let values = js::items(&result(js::invoke(&store, "getAll", &[])).await?);
    let mut all = Vec::new();
    for (key, value) in keys.iter().zip(values) {
        all.extend(shelf.id_of(key).map(|id| (id, value)));
    }
    Some(all)
}

/// Whether some record is too damaged to be in the index, where it would go unnoticed.
pub(super) async fn has_strays() -> Option<bool> {
    let index = games_by(BY_RECENCY).await?;
    let indexed = result(js::invoke(&index, "count", &[])).await?;
    Some(result(js::invoke(&js::get(&index, "objectStore"), "count", &[])).await? != indexed)
}

/// Whether a record has the best time of its league, and another to have beaten.
pub(super) async fn is_best(record: &Record) -> Option<bool> {
    let (index, league) = (games_by(BY_TIME).await?, starting_with(&record.league())?);
    let fastest =
        js::items(&result(js::invoke(&index, "getAllKeys", &[&league, &2.into()])).await?);
    Some(fastest.len() == 2 && GAMES.id_of(&fastest[0])? == record.id)
}

/// Merges records with those stored, all or none, and counts those that changed anything.
/// A record that forks is given its new id. `unreadable` ones are stored only under a free id.
pub(super) async fn merge(
    records: &mut [Record],
    unreadable: &[(String, JsValue)],
) -> Option<usize> {
    let store = indexed::store(GAMES.store, WRITE).await?;
    match merge_into(&store, records, unreadable).await {
        Some(written) => committed(&store).await.map(|()| written),
        None => js::invoke(&js::get(&store, "transaction"), "abort", &[]).and(None),
    }
}

async fn merge_into(
    store: &JsValue,
    records: &mut [Record],
    unreadable: &[(String, JsValue)],
) -> Option<usize> {
    let mut written = 0;
    for record in records {
        let is_needed = loop {
            let Some(stored) = fetch(store, GAMES.key(&record.id)).await? else { break true };
            match record.merge_with(object::read(&record.id, &stored).ok().as_ref()) {
                Merge::Fork(id) => record.id = id,
                verdict => break verdict == Merge::Replace,
            }
        };
        if is_needed {
            GAMES.write(store, &record.id, Some(&object::write(record)))?;
            written += 1;
        }
    }
    for (id, value) in unreadable {
        if fetch(store, GAMES.key(id)).await?.is_none() {
            GAMES.write(store, id, Some(value))?;
        }
    }
    Some(written)
}

pub(super) async fn delete(id: &str, condition: fn(&Record) -> bool) -> Option<()> {
    let store = indexed::store(GAMES.store, WRITE).await?;
    let stored =
        fetch(&store, GAMES.key(id)).await?.and_then(|value| object::read(id, &value).ok());
    if stored.as_ref().is_some_and(condition) {
        GAMES.write(&store, id, None)?;
    }
    committed(&store).await
}
