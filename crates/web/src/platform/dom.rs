//! The window, elements and listeners.

use super::crash;
use std::fmt::Display;
use wasm_bindgen::prelude::*;
use web_sys::{
    AddEventListenerOptions, CanvasRenderingContext2d, Document, Element, Event, EventTarget,
    HtmlCanvasElement, HtmlElement,
};

pub(super) fn window() -> web_sys::Window {
    web_sys::window().expect("the page has a window")
}

pub(super) fn document() -> Document {
    window().document().expect("the window has a document")
}

pub(super) fn root() -> Element {
    document().document_element().expect("the document has a root")
}

/// An element of `index.html`.
pub(super) fn by_id(id: &str) -> HtmlElement {
    document().get_element_by_id(id).expect("the page has the element").unchecked_into()
}

pub(super) fn create(tag: &str) -> Element {
    let created = match tag {
        "svg" | "path" => document().create_element_ns(Some("http://www.w3.org/2000/svg"), tag),
        _ => document().create_element(tag),
    };
    created.unwrap_or_else(|_| panic!("cannot create <{tag}>"))
}

pub(super) fn select_all(within: &Element, selector: &str) -> Vec<Element> {
    let Ok(found) = within.query_selector_all(selector) else { return Vec::new() };
    (0..found.length()).filter_map(|index| found.get(index)).map(JsCast::unchecked_into).collect()
}

/// The nearest element at or above an event's target that matches a selector.
pub(super) fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// Sets or removes an attribute. One that is right already is left alone, sparing a restyle.
pub(super) fn set(element: &Element, name: &str, value: Option<&str>) {
    let _ = match value {
        _ if element.get_attribute(name).as_deref() == value => Ok(()),
        Some(value) => element.set_attribute(name, value),
        None => element.remove_attribute(name),
    };
}

/// Goes through the style object, which the Content-Security-Policy allows.
pub(super) fn set_style(element: &Element, property: &str, value: &dyn Display) {
    let style = element.unchecked_ref::<HtmlElement>().style();
    let _ = style.set_property(property, &value.to_string());
}

pub(super) fn px(length: f64) -> String {
    format!("{length}px")
}

/// A property that web-sys lacks, or that not every browser has. If it is missing, it is `undefined`.
pub(super) fn property(object: &JsValue, name: &str) -> JsValue {
    js_sys::Reflect::get(object, &name.into()).unwrap_or_default()
}

pub(super) fn has(object: &JsValue, name: &str) -> bool {
    !property(object, name).is_undefined()
}

pub(super) fn context(canvas: &HtmlCanvasElement) -> CanvasRenderingContext2d {
    canvas.get_context("2d").ok().flatten().expect("a canvas has a 2d context").unchecked_into()
}

/// Gives a canvas this size, which wipes it, and says whether it had another.
pub(super) fn resize(canvas: &HtmlCanvasElement, (width, height): (f64, f64)) -> bool {
    let differs = (canvas.width(), canvas.height()) != (width as u32, height as u32);
    if differs {
        canvas.set_width(width as u32);
        canvas.set_height(height as u32);
    }
    differs
}

pub(super) fn focus(element: &Element) {
    let options = web_sys::FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element.unchecked_ref::<HtmlElement>().focus_with_options(&options);
}

/// Scrolls no further than it takes.
pub(super) fn reveal(element: &Element) {
    let options = web_sys::ScrollIntoViewOptions::new();
    options.set_block(web_sys::ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

pub(super) fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

pub(super) fn media(query: &str) -> Option<web_sys::MediaQueryList> {
    window().match_media(query).ok()?
}

pub(super) fn matches(query: &str) -> bool {
    media(query).is_some_and(|media| media.matches())
}

pub(super) fn prefers_stillness() -> bool {
    matches("(prefers-reduced-motion: reduce)")
}

/// A function for JavaScript to call for as long as the page lives, or until a crash.
pub(super) fn callback<T: JsCast>(handler: impl Fn(T) + 'static) -> js_sys::Function {
    let guarded = move |argument: JsValue| {
        if !crash::has_happened() {
            handler(argument.unchecked_into());
        }
    };
    Closure::<dyn Fn(JsValue)>::new(guarded).into_js_value().unchecked_into()
}

#[wasm_bindgen]
extern "C" {
    /// web-sys would cut it to 32 bits, and a test's stand-in clock gives longer ones.
    pub(super) type Timer;

    /// Calls a function after so many milliseconds.
    #[wasm_bindgen(js_name = setTimeout)]
    pub(super) fn after(call: &js_sys::Function, ms: i32) -> Timer;

    #[wasm_bindgen(js_name = clearTimeout)]
    pub(super) fn cancel(timer: Timer);

    #[wasm_bindgen(js_name = setInterval)]
    pub(super) fn every(call: &js_sys::Function, ms: i32) -> Timer;

    #[wasm_bindgen(js_name = clearInterval)]
    pub(super) fn cancel_every(timer: Timer);
}

pub(super) fn listen<T: JsCast>(
    target: &EventTarget,
    events: &[&str],
    handler: impl Fn(T) + 'static,
) {
    add_listener(target, events, &callback(handler), false);
}

/// As `listen`, but before the event reaches its target.
pub(super) fn intercept<T: JsCast>(
    target: &EventTarget,
    events: &[&str],
    handler: impl Fn(T) + 'static,
) {
    add_listener(target, events, &callback(handler), true);
}

pub(super) fn listen_once(target: &EventTarget, event: &str, callback: &js_sys::Function) {
    let options = AddEventListenerOptions::new();
    options.set_once(true);
    let _ = target
        .add_event_listener_with_callback_and_add_event_listener_options(event, callback, &options);
}

fn add_listener(
    target: &EventTarget,
    events: &[&str],
    callback: &js_sys::Function,
    captures: bool,
) {
    let options = AddEventListenerOptions::new();
    options.set_passive(false);
    options.set_capture(captures);
    for event in events {
        let _ = target.add_event_listener_with_callback_and_add_event_listener_options(
            event, callback, &options,
        );
    }
}
