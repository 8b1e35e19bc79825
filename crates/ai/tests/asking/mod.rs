//! What the engine's tests share.

use hanpan_ai::Engine;
use serde_json::Value;
use std::cell::Cell;

/// The clock gains a millisecond whenever it is read, so no test depends on real time.
pub(crate) fn ask(engine: &mut Engine, request: &Value) -> Value {
    let clock = Cell::new(0.0);
    engine.answer(&request.to_string(), &|| clock.replace(clock.get() + 1.0)).parse().unwrap()
}

/// The lines of a file in `HANPAN_DATA`, for a test that is marked `needs_data`.
pub(crate) fn known_answers(name: &str) -> Vec<String> {
    let folder = std::env::var_os("HANPAN_DATA").expect("HANPAN_DATA is not set");
    let text = std::fs::read_to_string(std::path::Path::new(&folder).join(name)).unwrap();
    text.lines().map(str::to_owned).collect()
}
