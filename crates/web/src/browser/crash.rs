//! After a panic the wasm's state cannot be trusted, so `www/main.js` takes over the page.

use super::device;
use std::cell::Cell;

thread_local! {
    static CRASHED: Cell<bool> = const { Cell::new(false) };
}

pub(crate) fn install() {
    std::panic::set_hook(Box::new(|info| {
        console_error_panic_hook::hook(info);
        CRASHED.set(true);
        device::signal("hanpan:crash");
    }));
}

pub(crate) fn has_happened() -> bool {
    CRASHED.get()
}
