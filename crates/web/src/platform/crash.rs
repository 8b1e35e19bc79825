//! After a panic the wasm's state cannot be trusted, so `www/main.js` takes over the page.

use std::cell::Cell;
use web_sys::Event;

thread_local! {
    static CRASHED: Cell<bool> = const { Cell::new(false) };
}

pub(crate) fn install() {
    std::panic::set_hook(Box::new(|info| {
        console_error_panic_hook::hook(info);
        CRASHED.set(true);
        if let (Some(window), Ok(event)) = (web_sys::window(), Event::new("hanpan:crash")) {
            let _ = window.dispatch_event(&event);
        }
    }));
}

pub(super) fn has_happened() -> bool {
    CRASHED.get()
}
