//! After a panic the wasm's state cannot be trusted, so `www/main.js` takes over the page.

use super::dom;
use std::cell::Cell;

thread_local! {
    static CRASHED: Cell<bool> = const { Cell::new(false) };
}

pub(crate) fn install() {
    std::panic::set_hook(Box::new(|info| {
        console_error_panic_hook::hook(info);
        CRASHED.set(true);
        if let Ok(event) = web_sys::Event::new("hanpan:crash") {
            let _ = dom::window().dispatch_event(&event);
        }
    }));
}

pub(crate) fn has_happened() -> bool {
    CRASHED.get()
}
