//! The log of courses and problems, in `localStorage`.

use crate::platform::error::BrowserError;
use crate::platform::local::Drawer;
use hanpan_play::Learning;

/// With what other tabs have added.
fn stored() -> Learning {
    let mut log = Learning::default();
    log.merge(Drawer::Learning.entries());
    log
}

/// Adds lines to what is there, and gives the whole.
pub(crate) fn merge(entries: Vec<(String, String)>) -> Result<Vec<(String, String)>, BrowserError> {
    let mut log = stored();
    for (page, text) in log.merge(entries) {
        Drawer::Learning.set(&page, Some(&text))?;
    }
    Ok(log.entries())
}

/// The same whole, with nothing written.
pub(super) fn together_with(entries: Vec<(String, String)>) -> Vec<(String, String)> {
    let mut log = stored();
    log.merge(entries);
    log.entries()
}
