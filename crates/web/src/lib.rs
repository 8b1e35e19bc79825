//! Hanpan's page. `docs/architecture.md` describes its seven folders, and which may import which.

#[macro_use]
mod ui;

mod app;
mod board;
mod games;
mod modes;
mod platform;
mod screens;

#[cfg(feature = "fuzzing")]
#[doc(hidden)]
pub use app::fuzzing;

use ui::text::Language;
use wasm_bindgen::prelude::wasm_bindgen;

/// Brings the page to life. The document must hold the elements of `www/index.html`.
#[wasm_bindgen]
pub fn start() {
    platform::crash::install();
    app::runtime::start();
}

/// Takes a language's file of phrases, which spares [`start`] the wait for it.
#[wasm_bindgen]
pub fn learn(language: &str, phrasebook: String) {
    // One that cannot be read is fetched again by `start`, which then says what went wrong.
    if let Some(language) = Language::from_tag(language) {
        let _ = language.learn(&phrasebook);
    }
}
