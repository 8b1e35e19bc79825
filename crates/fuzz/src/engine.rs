//! The engine, held to short searches.

use hanpan_protocol::{Ask, ErrorKind, read_answer, write_request};
use serde_json::Value;
use std::cell::{Cell, RefCell};

/// A search may be asked to take as long as one likes, which is no fault of a parser's.
const LIMITS: [(&str, u64); 4] = [("depth", 2), ("nodes", 500), ("level", 4), ("ms", 3)];

thread_local! {
    static ENGINE: RefCell<hanpan_ai::Engine> = {
        let mut engine = hanpan_ai::Engine::default();
        engine.load("reversi", include_bytes!("../../ai/data/reversi.weights")).unwrap();
        engine.load("omok", include_bytes!("../../ai/data/omok.weights")).unwrap();
        engine.load("omok-openings", include_bytes!("../../ai/data/omok-openings.txt")).unwrap();
        RefCell::new(engine)
    };
}

pub(crate) struct Engine;

impl Engine {
    /// The answer must be one line of JSON.
    pub(crate) fn answer(&mut self, line: &str) -> String {
        let mut line = line.to_owned();
        if let Ok(Value::Object(mut request)) =
            serde_json::from_str(line.trim_start_matches('\u{feff}'))
        {
            for (name, most) in LIMITS {
                if request
                    .get(name)
                    .and_then(Value::as_f64)
                    .is_some_and(|limit| limit > most as f64)
                {
                    request[name] = most.into();
                    line = Value::Object(request.clone()).to_string();
                }
            }
        }
        // The clock races, so even a default time is soon up.
        let clock = Cell::new(1.0);
        let answer = ENGINE
            .with_borrow_mut(|engine| engine.answer(&line, &|| clock.replace(clock.get() * 4.0)));
        let is_json = serde_json::from_str::<Value>(&answer).is_ok_and(|answer| answer.is_object());
        // An `id` is echoed as it came, and may be a number or a string that serde_json refuses.
        assert!(!answer.contains('\n') && (is_json || answer.contains(r#""id":"#)), "{answer}");
        answer
    }

    /// The answer must be of the request's type, or a failure of the engine's own.
    pub(crate) fn ask<A: Ask>(&mut self, ask: &A) -> Result<A::Answer, String> {
        read_answer::<A>(&self.answer(&write_request(0, ask))).map_err(|failure| {
            assert_ne!(failure.kind, ErrorKind::BadAnswer, "{failure}");
            failure.message
        })
    }
}
