//! What the device offers beyond the page: files, the clipboard, sharing and installing.

use super::{dom, js};
use crate::text::Language;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, HtmlElement, Url};

pub(crate) fn download(name: &str, bytes: &[u8]) -> Option<()> {
    let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes))).ok()?;
    // The address is left alive: revoking it at once cancels the download in Safari.
    let address = Url::create_object_url_with_blob(&blob).ok()?;
    let link = dom::create("a");
    dom::set(&link, "href", Some(&address));
    dom::set(&link, "download", Some(name));
    link.unchecked_ref::<HtmlElement>().click();
    Some(())
}

pub(crate) async fn read(file: &Blob) -> Option<Vec<u8>> {
    Some(Uint8Array::new(&js::call(file, "arrayBuffer", &JsValue::NULL).await?).to_vec())
}

pub(crate) fn copy(text: &str) -> impl Future<Output = Option<JsValue>> + use<> {
    js::call(&js::get(&dom::window().navigator(), "clipboard"), "writeText", &text.into())
}

pub(crate) fn can_share() -> bool {
    js::get(&dom::window().navigator(), "share").is_function()
}

/// Takes a link, or words.
pub(crate) fn share(text: &str) {
    let field = if text.contains(' ') { "text" } else { "url" };
    drop(js::call(&dom::window().navigator(), "share", &js::object(&[(field, text)])));
}

/// Asks the browser not to evict what is stored.
pub(crate) fn persist() {
    drop(js::call(&js::get(&dom::window().navigator(), "storage"), "persist", &JsValue::NULL));
}

pub(crate) fn is_installed() -> bool {
    dom::matches("(display-mode: standalone)")
}

/// The page's address without its route.
pub(crate) fn site() -> String {
    let address = dom::window().location().href().unwrap_or_default();
    address.split(['#', '?']).next().unwrap_or("").to_owned()
}

/// A time in milliseconds since 1970, as the player's language writes it.
pub(crate) fn date(time: f64) -> String {
    let style = js::object(&[("dateStyle", "medium"), ("timeStyle", "short")]);
    js_sys::Date::new(&time.into()).to_locale_string(Language::current().tag(), &style).into()
}

/// Tells the page's JavaScript of something.
pub(crate) fn signal(name: &str) {
    if let Ok(event) = web_sys::Event::new(name) {
        let _ = dom::window().dispatch_event(&event);
    }
}
