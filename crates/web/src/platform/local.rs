//! `localStorage`, with a key for each thing, so that two tabs never undo each other's changes.

use super::dom;
use super::error::BrowserError;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Drawer {
    Setting,
    /// Things that are done only once on a device, such as a tip that is given.
    Done,
    /// By game, the position that is being set up.
    Draft,
    Puzzle,
    /// The pages of the log of courses and problems.
    Learning,
    Journal,
}

fn storage() -> Result<web_sys::Storage, BrowserError> {
    dom::window()
        .local_storage()?
        .ok_or_else(|| BrowserError("there is no local storage".to_owned()))
}

impl Drawer {
    fn prefix(self) -> &'static str {
        match self {
            Drawer::Setting => "hanpan:setting:",
            Drawer::Done => "hanpan:done:",
            Drawer::Draft => "hanpan:draft:",
            Drawer::Puzzle => "hanpan:puzzle:",
            Drawer::Learning => "hanpan:learning:",
            Drawer::Journal => "hanpan:journal:",
        }
    }

    /// Its keys and values. Storage that is blocked has none.
    pub(crate) fn entries(self) -> Vec<(String, String)> {
        let Ok(storage) = storage() else { return Vec::new() };
        let entry = |index| {
            let key = storage.key(index).ok()??;
            Some((key.strip_prefix(self.prefix())?.to_owned(), storage.get_item(&key).ok()??))
        };
        (0..storage.length().unwrap_or(0)).filter_map(entry).collect()
    }

    /// Stores a value, or with `None` removes it.
    pub(crate) fn set(self, key: &str, value: Option<&str>) -> Result<(), BrowserError> {
        let key = format!("{}{key}", self.prefix());
        Ok(match value {
            Some(value) => storage()?.set_item(&key, value),
            None => storage()?.remove_item(&key),
        }?)
    }
}
