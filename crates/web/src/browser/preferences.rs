//! Settings in `localStorage`, a key each, so that two tabs never undo each other's changes.

use super::dom;
use crate::settings::Settings;
use crate::text::Language;

const PREFIX: &str = "hanpan:setting:";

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

pub(crate) fn load() -> Settings {
    let mut settings = Settings::default();
    entries(PREFIX).iter().for_each(|(key, value)| settings.0.set(key, value));
    settings
}

/// With storage blocked, a setting still holds until the page is closed.
pub(crate) fn store(key: &str, value: &str) {
    storage().map(|storage| storage.set_item(&format!("{PREFIX}{key}"), value));
}

/// The first of the browser's languages that Hanpan speaks.
pub(crate) fn browser_language() -> Language {
    let tags = dom::window().navigator().languages();
    tags.iter().find_map(|tag| Language::from_tag(&tag.as_string()?)).unwrap_or(Language::English)
}
