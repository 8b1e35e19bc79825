//! Plain JavaScript values. What is missing or throws reads as `undefined`.

use js_sys::{Function, JSON, Object, Reflect};
use wasm_bindgen::{JsCast, JsValue};

pub(crate) fn get(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

pub(crate) fn set(object: &JsValue, name: &str, value: &JsValue) {
    let _ = Reflect::set(object, &name.into(), value);
}

pub(crate) fn object(fields: &[(&str, &str)]) -> JsValue {
    let object = Object::new().into();
    fields.iter().for_each(|&(name, value)| set(&object, name, &value.into()));
    object
}

pub(crate) fn items(list: &JsValue) -> Vec<JsValue> {
    list.dyn_ref::<js_sys::Array>().map(js_sys::Array::to_vec).unwrap_or_default()
}

pub(crate) fn entries(object: &JsValue) -> Vec<(String, JsValue)> {
    let names = Reflect::own_keys(object).unwrap_or_default();
    names
        .iter()
        .filter_map(|name| name.as_string())
        .map(|name| (name.clone(), get(object, &name)))
        .collect()
}

/// Calls a method that not every browser has, and waits for it. `None` if it is missing or fails.
/// The call itself is made at once, while the player's gesture still counts.
pub(crate) fn call(
    object: &JsValue,
    method: &str,
    argument: &JsValue,
) -> impl Future<Output = Option<JsValue>> + use<> {
    let method = get(object, method).dyn_into::<Function>().ok();
    let called = method.and_then(|method| method.call1(object, argument).ok());
    let promise =
        called.map(|value| wasm_bindgen_futures::JsFuture::from(js_sys::Promise::resolve(&value)));
    async move { promise?.await.ok() }
}

/// Runs a task. Taking it boxed keeps one copy of the executor's code for all.
pub(crate) fn spawn(task: std::pin::Pin<Box<dyn Future<Output = ()>>>) {
    wasm_bindgen_futures::spawn_local(task);
}

pub(crate) fn parse(json: &str) -> Option<JsValue> {
    JSON::parse(json).ok()
}

pub(crate) fn stringify(value: &JsValue) -> String {
    JSON::stringify(value).ok().and_then(|json| json.as_string()).unwrap_or_default()
}
