//! A record as the JavaScript object that IndexedDB, the journal and backups all hold.

use crate::browser::js;
use crate::record::{Record, Unreadable, Value};
use wasm_bindgen::JsValue;

pub(super) fn write(record: &Record) -> JsValue {
    let object = js_sys::Object::new().into();
    for (name, value) in record.fields() {
        let value = match value {
            Value::Text(text) => text.into(),
            Value::Number(number) => number.into(),
            Value::Flag(flag) => flag.into(),
        };
        js::set(&object, name, &value);
    }
    object
}

pub(super) fn read(id: &str, object: &JsValue) -> Result<Record, Unreadable> {
    Record::from_fields(id, &|name| {
        let value = js::get(object, name);
        let text = value.as_string().map(Value::Text);
        text.or(value.as_f64().map(Value::Number)).or(value.as_bool().map(Value::Flag))
    })
}
