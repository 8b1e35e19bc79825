//! The engine's worker. It is started when first needed, and again after it has failed.

use super::error::BrowserError;
use super::{dom, files};
use js_sys::Function;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, MessageEvent, Worker, WorkerOptions, WorkerType};

/// A worker that the system kills says nothing. No search takes this long on any phone.
const PATIENCE_MS: i32 = 60_000;

/// Takes the line that answers the request with an id, or the reason why none will.
pub(crate) type Listener = fn(u32, Result<String, BrowserError>);

struct Waiting {
    id: u32,
    watchdog: Option<i32>,
}

struct State {
    worker: RefCell<Option<Worker>>,
    waiting: RefCell<Vec<Waiting>>,
    listener: Listener,
}

pub(crate) struct Engine {
    state: Rc<State>,
    on_answer: Function,
    on_failure: Function,
}

impl State {
    fn settle(&self, id: Option<u32>, answer: &Result<String, BrowserError>) {
        let is_settled = |waiting: &mut Waiting| id.is_none_or(|id| id == waiting.id);
        let settled: Vec<Waiting> = self.waiting.borrow_mut().extract_if(.., is_settled).collect();
        for Waiting { id, watchdog } in settled {
            dom::cancel(watchdog);
            (self.listener)(id, answer.clone());
        }
    }

    fn fail(&self, cause: BrowserError) {
        if let Some(worker) = self.worker.take() {
            worker.terminate();
        }
        self.settle(None, &Err(cause));
    }
}

impl Engine {
    pub(crate) fn new(listener: Listener) -> Engine {
        let state =
            Rc::new(State { worker: RefCell::default(), waiting: RefCell::default(), listener });
        let (answered, failed) = (state.clone(), state.clone());
        let on_answer = dom::callback(move |event: MessageEvent| {
            let line = event.data().as_string().unwrap_or_default();
            // A request too large to be read is refused without its id. They are answered in order.
            let oldest = answered.waiting.borrow().first().map(|waiting| waiting.id);
            if let Some(id) = hanpan_protocol::read_id(&line).or(oldest) {
                answered.settle(Some(id), &Ok(line));
            }
        });
        let on_failure = dom::callback(move |event: JsValue| {
            let Some(event) = event.dyn_ref::<Event>() else {
                return failed.fail(BrowserError("the engine did not answer in time".to_owned()));
            };
            // It is handled here. Left alone, it would reach the window as a crash of the page.
            event.prevent_default();
            let message = dom::property(event, "message").as_string();
            failed.fail(BrowserError(
                message.unwrap_or_else(|| "the engine could not be loaded".to_owned()),
            ));
        });
        Engine { state, on_answer, on_failure }
    }

    pub(crate) fn ask(&self, id: u32, line: &str) {
        let watchdog = dom::after(PATIENCE_MS, &self.on_failure);
        self.state.waiting.borrow_mut().push(Waiting { id, watchdog });
        if let Err(cause) = self.send(line) {
            self.state.fail(cause);
        }
    }

    /// Ends whatever it is doing. A busy worker reads no messages, so it is replaced.
    pub(crate) fn stop(&self) {
        self.state.fail(BrowserError("the engine was stopped".to_owned()));
    }

    fn send(&self, line: &str) -> Result<(), BrowserError> {
        let mut running = self.state.worker.borrow_mut();
        let worker = match running.take() {
            Some(worker) => worker,
            None => self.start()?,
        };
        Ok(running.insert(worker).post_message(&line.into())?)
    }

    fn start(&self) -> Result<Worker, BrowserError> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options(&files::address("engine")?, &options)?;
        worker.set_onmessage(Some(&self.on_answer));
        worker.set_onerror(Some(&self.on_failure));
        Ok(worker)
    }
}
