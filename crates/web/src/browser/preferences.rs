//! Settings in `localStorage`, a key each, so that two tabs never undo each other's changes.

use super::{dom, local};
use crate::settings::Settings;
use crate::text::Language;

const SETTING: &str = "hanpan:setting:";
const DONE: &str = "hanpan:done:";

pub(crate) fn load() -> Settings {
    let mut settings = Settings::default();
    local::entries(SETTING).iter().for_each(|(key, value)| settings.0.set(key, value));
    settings
}

pub(crate) fn store(key: &str, value: &str) {
    local::set(SETTING, key, Some(value));
}

/// Things that are done only once on a device, such as a hint that is given.
pub(crate) struct Once(Vec<String>);

impl Once {
    pub(crate) fn load() -> Once {
        Once(local::entries(DONE).into_iter().map(|(key, _)| key).collect())
    }

    /// Whether this is the first time. With storage blocked, it is so once on each visit.
    pub(crate) fn first(&mut self, thing: &str) -> bool {
        let is_first = !self.0.iter().any(|done| done == thing);
        if is_first {
            self.0.push(thing.to_owned());
            local::set(DONE, thing, Some("yes"));
        }
        is_first
    }
}

/// The first of the browser's languages that Hanpan speaks.
pub(crate) fn browser_language() -> Language {
    let tags = dom::window().navigator().languages();
    tags.iter().find_map(|tag| Language::from_tag(&tag.as_string()?)).unwrap_or(Language::English)
}
