//! IndexedDB. Every function answers `None` when the database fails.

use super::object;
use crate::browser::{dom, js};
use crate::record::{Merge, Record};
use idb::{
    CursorDirection, Database, DatabaseEvent, Factory, KeyPath, KeyRange, ObjectStore, Query,
    Transaction, TransactionMode,
};
use js_sys::{Array, Promise};
use std::cell::RefCell;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

const NAME: &str = "hanpan";
pub(super) const GAMES: Shelf = Shelf { store: "games", prefix: "hanpan:game:" };
pub(super) const PHOTOS: Shelf = Shelf { store: "photos", prefix: "hanpan:picture:" };
const BY_RECENCY: &str = "recent";
const BY_TIME: &str = "best";
/// A database can hang as it opens. After this long, play goes on without it.
const PATIENCE_MS: i32 = 4000;

/// A store, and what its keys start with.
#[derive(Clone, Copy)]
pub(super) struct Shelf {
    store: &'static str,
    prefix: &'static str,
}

thread_local! {
    static DATABASE: RefCell<Option<Database>> = const { RefCell::new(None) };
    static OPENING: RefCell<Option<Promise>> = const { RefCell::new(None) };
}

async fn connect() -> Option<Database> {
    // No version is asked for, so a database that a newer release upgraded still opens.
    let mut request = Factory::new().ok()?.open(NAME, None).ok()?;
    request.on_upgrade_needed(|event| {
        let Ok(database) = event.database() else { return };
        let _ = database.create_object_store(PHOTOS.store, Default::default());
        let Ok(store) = database.create_object_store(GAMES.store, Default::default()) else {
            return;
        };
        for (index, fields) in [(BY_RECENCY, ["game", "touched"]), (BY_TIME, ["league", "time"])] {
            let _ = store.create_index(index, KeyPath::new_array(fields), None);
        }
    });
    let mut database = request.await.ok()?;
    database.on_version_change(|event| drop(event.database().map(|database| database.close())));
    Some(database)
}

fn open() -> Promise {
    Promise::new(&mut |settle, _| {
        let _ = dom::window()
            .set_timeout_with_callback_and_timeout_and_arguments_0(&settle, PATIENCE_MS);
        js::spawn(Box::pin(async move {
            DATABASE.set(connect().await);
            OPENING.set(None);
            let _ = settle.call0(&JsValue::NULL);
        }));
    })
}

/// Browsers close connections unasked, so one that fails is opened again.
async fn begin(shelf: Shelf, mode: TransactionMode) -> Option<(Transaction, ObjectStore)> {
    let attempt = || {
        let transaction =
            DATABASE.with_borrow(|db| db.as_ref()?.transaction(&[shelf.store], mode).ok())?;
        let store = transaction.object_store(shelf.store).ok()?;
        Some((transaction, store))
    };
    if let Some(begun) = attempt() {
        return Some(begun);
    }
    let opening = OPENING.with_borrow_mut(|opening| opening.get_or_insert_with(open).clone());
    JsFuture::from(opening).await.ok()?;
    attempt()
}

async fn reader(shelf: Shelf) -> Option<ObjectStore> {
    Some(begin(shelf, TransactionMode::ReadOnly).await?.1)
}

impl Shelf {
    fn key(self, id: &str) -> JsValue {
        format!("{}{id}", self.prefix).into()
    }

    fn id_of(self, key: &JsValue) -> Option<String> {
        Some(key.as_string()?.strip_prefix(self.prefix)?.to_owned())
    }
}

/// The entries of an index of pairs that start with `first`.
fn starting_with(first: &str) -> Option<Query> {
    let pair = |second: f64| Array::of2(&first.into(), &second.into());
    KeyRange::bound(&pair(0.0), &pair(f64::INFINITY), None, None).ok().map(Query::KeyRange)
}

/// The outer `None` is a failure, and the inner says that there is no such key.
async fn fetch(store: &ObjectStore, key: JsValue) -> Option<Option<JsValue>> {
    // `get` could not tell a missing record from one that damage has left null.
    Some(store.get_all(Some(Query::Key(key)), None).ok()?.await.ok()?.pop())
}

pub(super) async fn get(shelf: Shelf, id: &str) -> Option<JsValue> {
    fetch(&reader(shelf).await?, shelf.key(id)).await?
}

/// Stores a value, or with `None` deletes it.
pub(super) async fn set(shelf: Shelf, id: &str, value: Option<&JsValue>) -> Option<()> {
    let (transaction, store) = begin(shelf, TransactionMode::ReadWrite).await?;
    match value {
        Some(value) => drop(store.put(value, Some(&shelf.key(id))).ok()?),
        None => drop(store.delete(shelf.key(id)).ok()?),
    }
    committed(transaction).await
}

/// A game's records by when they were last touched, the latest at 0.
pub(super) async fn recent(game: &str, place: u32) -> Option<(String, JsValue)> {
    let index = reader(GAMES).await?.index(BY_RECENCY).ok()?;
    let request = index.open_cursor(starting_with(game), Some(CursorDirection::Prev));
    let mut cursor = request.ok()?.await.ok()??;
    if place > 0 {
        cursor = cursor.advance(place).ok()?.await.ok()??;
    }
    Some((GAMES.id_of(&cursor.primary_key().ok()?)?, cursor.value().ok()?))
}

pub(super) async fn all(shelf: Shelf) -> Option<Vec<(String, JsValue)>> {
    let store = reader(shelf).await?;
    let keys = store.get_all_keys(None, None).ok()?.await.ok()?;
    let values = store.get_all(None, None).ok()?.await.ok()?;
    Some(
        keys.iter()
            .zip(values)
            .filter_map(|(key, value)| Some((shelf.id_of(key)?, value)))
            .collect(),
    )
}

/// Whether some record is too damaged to be in the index, where it would go unnoticed.
pub(super) async fn has_strays() -> Option<bool> {
    let store = reader(GAMES).await?;
    let indexed = store.index(BY_RECENCY).ok()?.count(None).ok()?.await.ok()?;
    Some(store.count(None).ok()?.await.ok()? != indexed)
}

/// Whether a record has the best time of its league, and another to have beaten.
pub(super) async fn is_best(record: &Record) -> Option<bool> {
    let index = reader(GAMES).await?.index(BY_TIME).ok()?;
    let fastest = index.get_all_keys(starting_with(&record.league()), Some(2)).ok()?.await.ok()?;
    Some(fastest.len() == 2 && GAMES.id_of(&fastest[0])? == record.id)
}

/// Merges records with those stored, all or none, and counts those that changed anything.
/// A record that forks is given its new id. `unreadable` ones are stored only under a free id.
pub(super) async fn merge(
    records: &mut [Record],
    unreadable: &[(String, JsValue)],
) -> Option<usize> {
    let (transaction, store) = begin(GAMES, TransactionMode::ReadWrite).await?;
    match merge_into(&store, records, unreadable).await {
        Some(written) => committed(transaction).await.map(|()| written),
        None => transaction.abort().ok().and(None),
    }
}

async fn merge_into(
    store: &ObjectStore,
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
            store.put(&object::write(record), Some(&GAMES.key(&record.id))).ok()?;
            written += 1;
        }
    }
    for (id, value) in unreadable {
        if fetch(store, GAMES.key(id)).await?.is_none() {
            store.put(value, Some(&GAMES.key(id))).ok()?;
        }
    }
    Some(written)
}

pub(super) async fn delete(id: &str, condition: fn(&Record) -> bool) -> Option<()> {
    let (transaction, store) = begin(GAMES, TransactionMode::ReadWrite).await?;
    let stored =
        fetch(&store, GAMES.key(id)).await?.and_then(|value| object::read(id, &value).ok());
    if stored.as_ref().is_some_and(condition) {
        store.delete(GAMES.key(id)).ok()?;
    }
    committed(transaction).await
}

/// A full disk shows only here, as an abort.
async fn committed(transaction: Transaction) -> Option<()> {
    transaction.await.ok()?.is_committed().then_some(())
}
