use wasm_bindgen::{JsCast, JsValue};

/// What the browser refused, in its own words.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub(crate) struct BrowserError(pub String);

impl From<JsValue> for BrowserError {
    fn from(thrown: JsValue) -> BrowserError {
        let message = thrown.dyn_ref::<js_sys::Error>().map(|error| error.to_string().into());
        BrowserError(
            message.or(thrown.as_string()).unwrap_or_else(|| "an unknown error".to_owned()),
        )
    }
}

impl From<idb::Error> for BrowserError {
    fn from(error: idb::Error) -> BrowserError {
        BrowserError(error.to_string())
    }
}

/// Leaves a cause in the console. The player is told in words of their own.
pub(crate) fn warn(cause: &str) {
    web_sys::console::warn_1(&cause.into());
}
