//! The cache of what the matches come to: one text, beside them in the store `games`.

use super::database::{self, GAMES};
use crate::platform::error::BrowserError;
use idb::ObjectStore;
use idb::TransactionMode::{ReadOnly, ReadWrite};
use wasm_bindgen::JsValue;

/// Outside the ranges of the records, their pages and the puzzles.
const KEY: &str = "hanpan:ledger";

/// Empty if there is none.
pub(crate) async fn load() -> Result<String, BrowserError> {
    let store = database::store(GAMES, ReadOnly).await?;
    Ok(store.get(JsValue::from(KEY))?.await?.and_then(|it| it.as_string()).unwrap_or_default())
}

/// If it cannot be stored, the one that it was to replace is out of date, and goes.
pub(crate) async fn save(json: String) -> Result<(), BrowserError> {
    let store = database::store(GAMES, ReadWrite).await?;
    let work = async { Ok(store.put(&json.into(), Some(&KEY.into()))?.await?) };
    let saved = database::finish(&store, work.await).await;
    if saved.is_err() {
        forget(&database::store(GAMES, ReadWrite).await?).await?;
    }
    saved.map(drop)
}

pub(super) async fn forget(store: &ObjectStore) -> Result<(), BrowserError> {
    Ok(store.delete(JsValue::from(KEY))?.await?)
}
