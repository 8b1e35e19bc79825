//! The browser's history. Each entry holds the id of its match, so a reload, Back and Forward return
//! to that very match, whatever other tabs have played since.

use super::dom;
use super::error::BrowserError;
use hanpan_play::MatchId;
use wasm_bindgen::JsValue;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct HistoryEntry {
    pub hash: String,
    pub game: Option<MatchId>,
}

pub(crate) fn current() -> HistoryEntry {
    let state = dom::window().history().and_then(|history| history.state()).unwrap_or_default();
    let hash = dom::window().location().hash().unwrap_or_default();
    HistoryEntry { hash, game: state.as_string().as_deref().map(MatchId::new) }
}

impl HistoryEntry {
    fn state(&self) -> JsValue {
        self.game.as_ref().map_or(JsValue::NULL, |id| id.as_str().into())
    }

    pub(crate) fn push(&self) -> Result<(), BrowserError> {
        Ok(dom::window().history()?.push_state_with_url(&self.state(), "", Some(&self.hash))?)
    }

    pub(crate) fn replace(&self) -> Result<(), BrowserError> {
        Ok(dom::window().history()?.replace_state_with_url(&self.state(), "", Some(&self.hash))?)
    }
}

pub(crate) fn back() -> Result<(), BrowserError> {
    Ok(dom::window().history()?.back()?)
}
