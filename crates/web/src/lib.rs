//! Hanpan's page. One shell (`app`, `table`, `view`) runs every game behind the `Game` trait.
//!
//! Only `app`, `browser` and `storage` touch web-sys. The rest is plain Rust, and is tested natively.

#[macro_use]
mod text;

mod app;
mod bounds;
mod browser;
mod coach;
mod duel;
mod effort;
mod exchange;
#[cfg(feature = "fuzzing")]
#[doc(hidden)]
pub mod fuzzing;
mod game;
mod gesture;
mod keys;
mod layout;
mod params;
mod record;
mod route;
mod scene;
mod session;
mod settings;
mod sound;
mod storage;
mod table;
mod view;
mod words;

mod mines;
mod omok;
mod reversi;
mod slide;

use wasm_bindgen::prelude::wasm_bindgen;

/// It is smaller to download than the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// The games, in the order of the home screen.
const GAMES: &[&game::Kind] = &[&reversi::KIND, &omok::KIND, &mines::KIND, &slide::KIND];

/// Brings the page to life. The document must hold the elements of `www/index.html`.
#[wasm_bindgen]
pub fn start() {
    browser::crash::install();
    app::start();
}

/// Takes a language's file of phrases, which spares [`start`] the wait for it.
#[wasm_bindgen]
pub fn learn(language: &str, phrasebook: String) {
    if let Some(language) = text::Language::from_tag(language) {
        text::store::learn(language, phrasebook);
    }
}
