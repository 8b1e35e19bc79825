//! The engine's worker. It is started when first needed, and again after it has failed.

use super::{dom, files, js};
use js_sys::Function;
use std::cell::RefCell;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Worker;

/// A worker that the system kills says nothing. No search takes this long on any phone.
const PATIENCE_MS: i32 = 60_000;

struct Waiting {
    id: u32,
    settle: Function,
    watchdog: i32,
}

struct Client {
    worker: Option<Worker>,
    waiting: Vec<Waiting>,
    last_id: u32,
    on_answer: Function,
    on_failure: Function,
}

thread_local! {
    static CLIENT: RefCell<Client> = RefCell::new(Client {
        worker: None,
        waiting: Vec::new(),
        last_id: 0,
        on_answer: dom::callback(|event| {
            let answer = js::parse(&js::get(&event, "data").as_string().unwrap_or_default()).unwrap_or_default();
            let id = js::get(&answer, "id").as_f64();
            settle(&|waiting| id == Some(waiting.id.into()), &answer);
        }),
        on_failure: dom::callback(|event| {
            // It is handled here. Left alone, it would reach the window as a crash of the page.
            event.dyn_ref::<web_sys::Event>().inspect(|event| event.prevent_default());
            stop();
        }),
    });
}

impl Client {
    fn worker(&mut self) -> Option<&Worker> {
        if self.worker.is_none() {
            let script = files::address("engine")?;
            let options = js::object(&[("type", "module")]);
            let worker = Worker::new_with_options(&script, options.unchecked_ref()).ok()?;
            worker.set_onmessage(Some(&self.on_answer));
            worker.set_onerror(Some(&self.on_failure));
            self.worker = Some(worker);
        }
        self.worker.as_ref()
    }

    fn send(&mut self, fields: &str, settle: &Function) -> Option<()> {
        self.last_id += 1;
        let id = self.last_id;
        self.worker()?.post_message(&format!("{{\"id\":{id},{fields}}}").into()).ok()?;
        let watchdog = dom::after(PATIENCE_MS, &self.on_failure)?;
        self.waiting.push(Waiting { id, settle: settle.clone(), watchdog });
        Some(())
    }
}

fn settle(is_answered: &dyn Fn(&Waiting) -> bool, answer: &JsValue) {
    CLIENT.with_borrow_mut(|client| {
        for waiting in client.waiting.extract_if(.., |waiting| is_answered(waiting)) {
            dom::window().clear_timeout_with_handle(waiting.watchdog);
            let _ = waiting.settle.call1(&JsValue::NULL, answer);
        }
    });
}

/// Sends a request, given as JSON without its braces. The answer is `None` if the engine fails.
pub(crate) fn ask(fields: &str) -> impl Future<Output = Option<JsValue>> + use<> {
    let answer = js::wait(&mut |settle| {
        if CLIENT.with_borrow_mut(|client| client.send(fields, &settle)).is_none() {
            let _ = settle.call0(&JsValue::NULL);
        }
    });
    async move { answer.await.filter(JsValue::is_object) }
}

/// Ends whatever the engine is doing. A busy worker reads no messages, so it is replaced.
pub(crate) fn stop() {
    CLIENT.with_borrow_mut(|client| client.worker.take()).inspect(Worker::terminate);
    settle(&|_| true, &JsValue::NULL);
}

/// See `exchange::Answer`.
pub(crate) fn field(answer: &JsValue, path: &str) -> String {
    let value = path.split('.').fold(answer.clone(), |value, name| js::get(&value, name));
    js_sys::Array::of1(&value).join("").into()
}
