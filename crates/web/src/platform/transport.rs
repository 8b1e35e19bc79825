//! The script that signs far play's statements and carries its letters, `www/far`. It is loaded
//! with the first request. `docs/relays.md` has the requests and the news.

use super::error::BrowserError;
use super::{dom, files};
use hanpan_play::far::{Key, KeyPair, Signature};
use js_sys::{Function, Promise};
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "op", rename_all = "lowercase")]
pub(crate) enum Request {
    Keys,
    Sign {
        id: u32,
        key: Key,
        text: String,
    },
    Verify {
        id: u32,
        claims: Vec<Claim>,
    },
    Qr {
        text: String,
    },
    /// Only these two connect to anything.
    Listen {
        rooms: Vec<Key>,
    },
    Publish {
        room: Key,
        key: Key,
        text: String,
    },
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Claim {
    pub author: Key,
    pub text: String,
    pub signature: Option<Signature>,
}

#[derive(Debug, Deserialize)]
#[serde(tag = "news", rename_all = "kebab-case")]
pub(crate) enum News {
    Keys {
        room: Key,
        key: KeyPair,
    },
    Signed {
        id: u32,
        signature: Signature,
    },
    Verified {
        id: u32,
        valid: bool,
    },
    Qr(QrCode),
    Heard {
        room: Key,
        /// The key that published it.
        author: Key,
        text: String,
    },
    /// The relays have given what they had stored, or have failed to.
    CaughtUp {
        room: Key,
    },
    Stored {
        room: Key,
        text: String,
    },
    /// No relay has taken it so far.
    Stuck {
        room: Key,
        text: String,
    },
    Reach {
        state: Reach,
    },
    /// The script could not be loaded, and the requests so far are lost.
    #[serde(skip)]
    Unloaded(BrowserError),
}

#[derive(Debug, Deserialize)]
pub(crate) struct QrCode {
    pub text: String,
    /// In modules a side, which are the units of the SVG path.
    pub size: u32,
    pub path: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Reach {
    #[default]
    Connecting,
    Connected,
    Unreachable,
}

#[wasm_bindgen(
    inline_js = "export const importFrom = (address) => import(new URL(address, document.baseURI).href);"
)]
extern "C" {
    #[wasm_bindgen(js_name = importFrom)]
    fn import_from(address: &str) -> Promise;
}

enum State {
    Unloaded,
    /// With the requests that wait for it.
    Loading(Vec<String>),
    Ready(Function),
}

pub(crate) struct Transport {
    state: Rc<RefCell<State>>,
    listener: fn(News),
}

/// The addresses of those that the site was built with.
pub(super) fn relays() -> Vec<String> {
    files::listed("relays").unwrap_or_default().split_whitespace().map(str::to_owned).collect()
}

impl Transport {
    pub(crate) fn new(listener: fn(News)) -> Transport {
        Transport { state: Rc::new(RefCell::new(State::Unloaded)), listener }
    }

    pub(crate) fn ask(&self, request: &Request) {
        let json = serde_json::to_string(request).expect("a request is plain data");
        let mut state = self.state.borrow_mut();
        match &mut *state {
            State::Ready(take) => hand_over(take, &json),
            State::Loading(waiting) => waiting.push(json),
            State::Unloaded => {
                *state = State::Loading(vec![json]);
                spawn_local(finish_loading(self.state.clone(), self.listener));
            }
        }
    }
}

fn hand_over(take: &Function, json: &str) {
    if let Err(thrown) = take.call1(&JsValue::NULL, &json.into()) {
        super::error::warn(&BrowserError::from(thrown).0);
    }
}

async fn finish_loading(state: Rc<RefCell<State>>, listener: fn(News)) {
    match load(listener).await {
        Ok(take) => {
            if let State::Loading(waiting) = state.replace(State::Ready(take.clone())) {
                waiting.iter().for_each(|json| hand_over(&take, json));
            }
        }
        Err(cause) => {
            state.replace(State::Unloaded);
            listener(News::Unloaded(cause));
        }
    }
}

async fn load(listener: fn(News)) -> Result<Function, BrowserError> {
    let module = JsFuture::from(import_from(&files::address("far")?)).await?;
    let report = dom::callback(move |json: JsValue| {
        match serde_json::from_str(&json.as_string().unwrap_or_default()) {
            Ok(news) => listener(news),
            Err(cause) => super::error::warn(&cause.to_string()),
        }
    });
    let start: Function = dom::property(&module, "start").unchecked_into();
    Ok(start.call1(&JsValue::NULL, &report)?.unchecked_into())
}
