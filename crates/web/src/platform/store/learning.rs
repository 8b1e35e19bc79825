//! The log of courses and problems, in `localStorage`.

use crate::platform::error::BrowserError;
use crate::platform::local::Drawer;
use hanpan_play::Learning;

/// Adds lines to what is there, which another tab may have added to, and gives the whole.
pub(crate) fn merge(entries: Vec<(String, String)>) -> Result<Vec<(String, String)>, BrowserError> {
    let mut log = Learning::default();
    log.merge(Drawer::Learning.entries());
    for (page, text) in log.merge(entries) {
        Drawer::Learning.set(&page, Some(&text))?;
    }
    Ok(log.entries())
}
