//! Plain JavaScript values. What is missing or throws reads as `undefined`.

use js_sys::{Function, JSON, Object, Promise, Reflect};
use std::pin::Pin;
use std::task::{Context, Poll};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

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

/// Calls a method. `None` if it is missing or throws.
pub(crate) fn invoke(object: &JsValue, method: &str, arguments: &[&JsValue]) -> Option<JsValue> {
    Reflect::apply(
        get(object, method).unchecked_ref::<Function>(),
        object,
        list(arguments).unchecked_ref(),
    )
    .ok()
}

pub(crate) fn list(items: &[&JsValue]) -> JsValue {
    let list = js_sys::Array::new();
    for item in items {
        list.push(item);
    }
    list.into()
}

/// Waits for `begin` to call the function that it is given, and yields that call's argument.
pub(crate) fn wait(begin: &mut dyn FnMut(Function)) -> Waiting {
    Waiting(Some(Promise::new(&mut |settle, _| begin(settle)).into()))
}

/// A promise, which yields `None` if it fails. One type for all keeps the download small.
pub(crate) struct Waiting(Option<JsFuture>);

impl Future for Waiting {
    type Output = Option<JsValue>;

    #[inline(never)]
    fn poll(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<Self::Output> {
        let Some(promise) = &mut self.0 else { return Poll::Ready(None) };
        Pin::new(promise).poll(context).map(Result::ok)
    }
}

/// Calls a method that not every browser has, and waits for it. `None` if it is missing or fails.
/// The call itself is made at once, while the player's gesture still counts.
pub(crate) fn call(object: &JsValue, method: &str, argument: &JsValue) -> Waiting {
    Waiting(invoke(object, method, &[argument]).map(|value| Promise::resolve(&value).into()))
}

/// Runs a task. Taking it boxed keeps one copy of the executor's code for all.
pub(crate) fn spawn(task: Pin<Box<dyn Future<Output = ()>>>) {
    wasm_bindgen_futures::spawn_local(task);
}

pub(crate) fn parse(json: &str) -> Option<JsValue> {
    JSON::parse(json).ok()
}

pub(crate) fn stringify(value: &JsValue) -> String {
    JSON::stringify(value).ok().and_then(|json| json.as_string()).unwrap_or_default()
}
