//! The engine for JavaScript. `www/engine/host.js` feeds it requests and weights.

use hanpan_protocol::Game;
use wasm_bindgen::prelude::*;

/// It is smaller to download than the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// Answers the engine protocol.
#[wasm_bindgen]
pub struct Engine(hanpan_ai::Engine);

#[wasm_bindgen]
impl Engine {
    /// An engine with no weights yet.
    pub fn start() -> Engine {
        console_error_panic_hook::set_once();
        Engine(hanpan_ai::Engine::default())
    }

    /// The game whose weights a request needs, if they have not been loaded.
    pub fn lacks(&self, line: &str) -> Option<String> {
        self.0.lacks(line).map(|game| game.name().to_owned())
    }

    /// Takes a game's weights file, or throws what is wrong with it.
    pub fn load(&mut self, game: &str, weights: &[u8]) -> Result<(), JsError> {
        let game = Game::ALL.into_iter().find(|each| each.name() == game);
        Ok(self.0.load(game.ok_or_else(|| JsError::new("no such game"))?, weights)?)
    }

    /// Answers one line of JSON with another.
    pub fn answer(&mut self, line: &str) -> String {
        self.0.answer(line, &now)
    }
}
