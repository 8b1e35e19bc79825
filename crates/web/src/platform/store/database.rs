//! The connection to IndexedDB. Its layout is that of the first release, so nothing is ever upgraded,
//! and an old tab can neither block a new one nor be shut out by it.

use super::suspension;
use crate::platform::dom;
use crate::platform::error::BrowserError;
use idb::{
    Database, DatabaseEvent, Factory, KeyPath, ObjectStore, ObjectStoreParams, TransactionMode,
};
use js_sys::Promise;
use std::cell::{Cell, RefCell};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, future_to_promise};

const NAME: &str = "hanpan";
pub(super) const GAMES: &str = "games";
pub(super) const PHOTOS: &str = "photos";
pub(super) const BY_RECENCY: &str = "recent";
/// Only a tab of the first release reads it.
const BY_TIME: &str = "best";
/// A database can hang as it opens, or be held by a page that is frozen. After this long, play goes on without it.
const PATIENCE_MS: i32 = 4000;

thread_local! {
    static DATABASE: RefCell<Option<Database>> = const { RefCell::new(None) };
    /// The opening that is under way, for all who wait for it.
    static OPENING: RefCell<Option<Promise>> = const { RefCell::new(None) };
    static HAS_HUNG: Cell<bool> = const { Cell::new(false) };
}

fn lay_out(database: &Database) -> Result<(), idb::Error> {
    database.create_object_store(PHOTOS, ObjectStoreParams::new())?;
    let games = database.create_object_store(GAMES, ObjectStoreParams::new())?;
    games.create_index(BY_RECENCY, KeyPath::new_array(["game", "touched"]), None)?;
    games.create_index(BY_TIME, KeyPath::new_array(["league", "time"]), None)?;
    Ok(())
}

fn begin(
    database: &Database,
    name: &str,
    mode: TransactionMode,
) -> Result<ObjectStore, idb::Error> {
    let store = database.transaction(&[name], mode)?.object_store(name)?;
    suspension::track(store.transaction().into());
    Ok(store)
}

async fn open() -> Result<(), idb::Error> {
    // No version is asked for, so a database that a newer release upgraded still opens.
    let mut request = Factory::new()?.open(NAME, None)?;
    request.on_upgrade_needed(|event| {
        if let Err(cause) = event.database().and_then(|database| lay_out(&database)) {
            crate::platform::error::warn(&cause.to_string());
        }
    });
    let mut database = request.await?;
    // It is of no use until it answers.
    suspension::wait_for_return().await;
    begin(&database, GAMES, TransactionMode::ReadOnly)?.get_key(JsValue::from(""))?.await?;
    database.on_version_change(|_| {
        if let Some(database) = DATABASE.take() {
            database.close();
        }
    });
    database.forget_callbacks();
    DATABASE.set(Some(database));
    Ok(())
}

async fn reopen() -> Result<(), BrowserError> {
    let hung = || BrowserError("the database did not open in time".to_owned());
    if HAS_HUNG.get() {
        return Err(hung());
    }
    let opening = OPENING.with_borrow_mut(|opening| {
        let start = || {
            future_to_promise(async {
                let opened = open().await;
                OPENING.take();
                HAS_HUNG.set(false);
                opened.map(|()| JsValue::TRUE).map_err(|cause| cause.to_string().into())
            })
        };
        opening.get_or_insert_with(start).clone()
    });
    let timeout = Promise::new(&mut |resolve, _| _ = dom::after(&resolve, PATIENCE_MS));
    if JsFuture::from(Promise::race(&js_sys::Array::of2(&opening, &timeout))).await?.is_undefined()
    {
        HAS_HUNG.set(true);
        return Err(hung());
    }
    Ok(())
}

/// A store, in a transaction of its own. Browsers close connections unasked, so one that fails is
/// opened again.
pub(super) async fn store(name: &str, mode: TransactionMode) -> Result<ObjectStore, BrowserError> {
    let attempt = || {
        DATABASE.with_borrow(|database| {
            let database = database
                .as_ref()
                .ok_or_else(|| BrowserError("the database is closed".to_owned()))?;
            Ok(begin(database, name, mode)?)
        })
    };
    suspension::wait_for_return().await;
    if let Ok(store) = attempt() {
        return Ok(store);
    }
    reopen().await?;
    suspension::wait_for_return().await;
    attempt()
}

/// Ends a store's transaction, all or nothing. A full disk shows only here.
pub(super) async fn finish<T>(
    store: &ObjectStore,
    work: Result<T, BrowserError>,
) -> Result<T, BrowserError> {
    let transaction = store.transaction();
    if work.is_err() {
        // It may have aborted already.
        let _ = transaction.abort();
    } else if !transaction.await?.is_committed() {
        let cause = store.transaction().error().map(|error| error.name());
        return Err(BrowserError(format!("the write was undone: {}", cause.unwrap_or_default())));
    }
    work
}
