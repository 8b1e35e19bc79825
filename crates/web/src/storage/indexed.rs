//! IndexedDB's connection, transactions and requests. Whatever fails is `None`.
//!
//! The `idb` crate does the same in 9 KB more of the download.

use crate::browser::{dom, js};
use std::cell::RefCell;
use wasm_bindgen::JsValue;

const NAME: &str = "hanpan";
/// A database can hang as it opens. After this long, play goes on without it.
const PATIENCE_MS: i32 = 4000;

thread_local! {
    static DATABASE: RefCell<JsValue> = const { RefCell::new(JsValue::NULL) };
    /// Those who wait for the database to open.
    static WAITING: RefCell<Vec<js_sys::Function>> = const { RefCell::new(Vec::new()) };
    static HAS_HUNG: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}

fn target(event: &JsValue) -> JsValue {
    js::get(event, "target")
}

fn open() -> Option<()> {
    // No version is asked for, so a database that a newer release upgraded still opens.
    let request = js::invoke(&js::get(&dom::window(), "indexedDB"), "open", &[&NAME.into()])?;
    let upgrade = |event| _ = super::database::lay_out(&js::get(&target(&event), "result"));
    js::set(&request, "onupgradeneeded", &dom::callback(upgrade));
    let opened = dom::callback(|event| {
        let database = js::get(&target(&event), "result");
        let close = dom::callback(|event| drop(js::invoke(&target(&event), "close", &[])));
        js::set(&database, "onversionchange", &close);
        DATABASE.set(database);
        HAS_HUNG.set(false);
        WAITING.take().iter().for_each(|settle| drop(settle.call0(&JsValue::NULL)));
    });
    js::set(&request, "onsuccess", &opened);
    js::set(&request, "onerror", &opened);
    Some(())
}

/// A store, in a transaction of its own. Browsers close connections unasked, so one that fails is
/// opened again.
pub(super) async fn store(name: &str, mode: &str) -> Option<JsValue> {
    let attempt = || {
        let database = DATABASE.with_borrow(JsValue::clone);
        let transaction = js::invoke(&database, "transaction", &[&name.into(), &mode.into()])?;
        js::invoke(&transaction, "objectStore", &[&name.into()])
    };
    if let store @ Some(_) = attempt() {
        return store;
    }
    if HAS_HUNG.get() {
        return None;
    }
    if WAITING.with_borrow(Vec::is_empty) {
        open()?;
    }
    js::wait(&mut |settle| {
        dom::after(PATIENCE_MS, &settle);
        WAITING.with_borrow_mut(|waiting| waiting.push(settle));
    })
    .await;
    HAS_HUNG.set(!WAITING.with_borrow(Vec::is_empty));
    attempt()
}

/// Waits for one of two events, and yields their target if it was the first.
async fn first_of(source: Option<JsValue>, events: [&str; 2]) -> Option<JsValue> {
    let source = source?;
    let event = js::wait(&mut |settle| {
        events.iter().for_each(|event| js::set(&source, &format!("on{event}"), &settle))
    });
    (js::get(&event.await?, "type") == events[0]).then_some(source)
}

/// The result of a request, or of a cursor's next step.
pub(super) async fn result(request: Option<JsValue>) -> Option<JsValue> {
    Some(js::get(&first_of(request, ["success", "error"]).await?, "result"))
}

/// A full disk shows only here, as an abort.
pub(super) async fn committed(store: &JsValue) -> Option<()> {
    first_of(Some(js::get(store, "transaction")), ["complete", "abort"]).await.map(drop)
}
