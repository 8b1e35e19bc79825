//! `localStorage`, by prefix. With it blocked or full, reads find nothing and writes are lost.

use super::dom;

fn storage() -> Option<web_sys::Storage> {
    dom::window().local_storage().ok()?
}

/// The entries whose keys start with `prefix`, without it.
pub(crate) fn entries(prefix: &str) -> Vec<(String, String)> {
    let Some(storage) = storage() else { return Vec::new() };
    let entry = |index| {
        let key = storage.key(index).ok()??;
        Some((key.strip_prefix(prefix)?.to_owned(), storage.get_item(&key).ok()??))
    };
    (0..storage.length().unwrap_or(0)).filter_map(entry).collect()
}

pub(crate) fn get(prefix: &str, key: &str) -> Option<String> {
    storage()?.get_item(&format!("{prefix}{key}")).ok()?
}

pub(crate) fn set(prefix: &str, key: &str, value: Option<&str>) {
    let key = format!("{prefix}{key}");
    storage().map(|storage| match value {
        Some(value) => storage.set_item(&key, value),
        None => storage.remove_item(&key),
    });
}
