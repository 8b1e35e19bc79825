//! The window, elements and listeners.

use super::crash;
use std::fmt::Display;
use wasm_bindgen::prelude::*;
use web_sys::{AddEventListenerOptions, Document, Element, Event, EventTarget, HtmlElement};

pub(crate) fn window() -> web_sys::Window {
    web_sys::window().expect("the page has a window")
}

pub(crate) fn document() -> Document {
    window().document().expect("the window has a document")
}

pub(crate) fn root() -> Element {
    document().document_element().expect("the document has a root")
}

/// An element of `index.html`.
pub(crate) fn by_id(id: &str) -> HtmlElement {
    document().get_element_by_id(id).expect("the page has the element").unchecked_into()
}

pub(crate) fn create(tag: &str) -> Element {
    let created = match tag {
        "svg" | "path" => document().create_element_ns(Some("http://www.w3.org/2000/svg"), tag),
        _ => document().create_element(tag),
    };
    created.unwrap_or_else(|_| panic!("cannot create <{tag}>"))
}

pub(crate) fn select_all(within: &Element, selector: &str) -> Vec<Element> {
    let Ok(found) = within.query_selector_all(selector) else { return Vec::new() };
    (0..found.length()).filter_map(|index| found.get(index)).map(JsCast::unchecked_into).collect()
}

/// The nearest element at or above an event's target that matches a selector.
pub(crate) fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// Sets or removes an attribute. One that is right already is left alone, sparing a restyle.
pub(crate) fn set(element: &Element, name: &str, value: Option<&str>) {
    let _ = match value {
        _ if element.get_attribute(name).as_deref() == value => Ok(()),
        Some(value) => element.set_attribute(name, value),
        None => element.remove_attribute(name),
    };
}

/// Goes through the style object, which the Content-Security-Policy allows.
pub(crate) fn set_style(element: &Element, property: &str, value: &dyn Display) {
    let style = element.unchecked_ref::<HtmlElement>().style();
    let _ = style.set_property(property, &value.to_string());
}

/// A length for CSS. Whole thousandths keep the formatting of floats out of the download.
pub(crate) fn px(length: f64) -> String {
    format!("{}e-3px", (length * 1000.0).round() as i32)
}

pub(crate) fn focus(element: &Element) {
    let options = web_sys::FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element.unchecked_ref::<HtmlElement>().focus_with_options(&options);
}

pub(crate) fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

pub(crate) fn media(query: &str) -> Option<web_sys::MediaQueryList> {
    window().match_media(query).ok()?
}

pub(crate) fn matches(query: &str) -> bool {
    media(query).is_some_and(|media| media.matches())
}

/// A function for JavaScript to call for as long as the page lives, or until a crash.
pub(crate) fn callback(handler: fn(JsValue)) -> js_sys::Function {
    let guarded = move |argument| {
        if !crash::has_happened() {
            handler(argument);
        }
    };
    Closure::<dyn Fn(JsValue)>::new(guarded).into_js_value().unchecked_into()
}

/// Calls a function after a while, and gives the timer's handle.
pub(crate) fn after(ms: i32, call: &js_sys::Function) -> Option<i32> {
    window().set_timeout_with_callback_and_timeout_and_arguments_0(call, ms).ok()
}

pub(crate) fn listen(target: &EventTarget, events: &[&str], handler: fn(JsValue)) {
    let (callback, options) = (callback(handler), AddEventListenerOptions::new());
    options.set_passive(false);
    for event in events {
        let _ = target.add_event_listener_with_callback_and_add_event_listener_options(
            event, &callback, &options,
        );
    }
}
