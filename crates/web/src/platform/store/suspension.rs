//! Keeps a page from taking a transaction into the back/forward cache. WebKit would leave it open there,
//! and every other page of the site would wait for it.

use crate::platform::dom;
use js_sys::{Function, Promise};
use std::cell::{Cell, RefCell};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, IdbTransaction, PageTransitionEvent};

thread_local! {
    static UNDER_WAY: RefCell<Vec<IdbTransaction>> = const { RefCell::new(Vec::new()) };
    /// While the page is in the cache: its return.
    static RETURN: RefCell<Option<Promise>> = const { RefCell::new(None) };
    static IS_ABANDONED: Cell<bool> = const { Cell::new(false) };
    static ON_END: Function = dom::callback(|event: Event| {
        let ended = event.current_target().map(JsCast::unchecked_into::<IdbTransaction>);
        UNDER_WAY.with_borrow_mut(|all| all.retain(|it| Some(it) != ended.as_ref()));
    });
}

pub(crate) fn watch() {
    dom::listen(&dom::window(), &["pagehide"], |event: PageTransitionEvent| {
        if event.persisted() {
            suspend();
        }
    });
    dom::listen(&dom::window(), &["pageshow"], |_: Event| {
        if is_abandoned() {
            let _ = dom::window().location().reload();
        }
    });
}

/// Whether work was aborted. The page then ends as if it had been reloaded, and is reloaded on its return.
pub(crate) fn is_abandoned() -> bool {
    IS_ABANDONED.get()
}

fn suspend() {
    for transaction in UNDER_WAY.take() {
        // One that is being committed refuses, and ends by itself.
        if transaction.abort().is_ok() {
            IS_ABANDONED.set(true);
        }
    }
    let mut on_return = |resolve, _| dom::listen_once(&dom::window(), "pageshow", &resolve);
    RETURN.set(Some(Promise::new(&mut on_return)));
}

/// Ends at once, unless the page is on its way into the cache.
pub(super) async fn wait_for_return() {
    if let Some(back) = RETURN.with_borrow(Clone::clone) {
        let _ = JsFuture::from(back).await;
        RETURN.take();
    }
}

pub(super) fn track(transaction: IdbTransaction) {
    for end in ["complete", "abort"] {
        ON_END.with(|on_end| dom::listen_once(&transaction, end, on_end));
    }
    UNDER_WAY.with_borrow_mut(|all| all.push(transaction));
}
