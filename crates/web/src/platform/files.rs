//! The site's own files, and the player's.

use super::dom;
use super::error::BrowserError;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, FileList, RequestInit, Response};

/// The player waits for these files with nothing to do, and each is about 10 KB gzipped.
const PATIENCE_MS: u32 = 4000;

/// What the build has written into `index.html` under a name.
pub(super) fn listed(name: &str) -> Option<String> {
    dom::by_id("app").get_attribute(&format!("data-{name}"))
}

/// The names of the site's files change with their contents, so `index.html` lists them.
pub(crate) fn address(name: &str) -> Result<String, BrowserError> {
    listed(name).ok_or_else(|| BrowserError(format!("the page lists no file {name}")))
}

/// Fails unless the whole file has come within a few seconds.
pub(crate) async fn text(name: &str) -> Result<String, BrowserError> {
    let options = RequestInit::new();
    options.set_signal(Some(&AbortSignal::timeout_with_u32(PATIENCE_MS)));
    let fetched = dom::window().fetch_with_str_and_init(&address(name)?, &options);
    let response: Response = JsFuture::from(fetched).await?.unchecked_into();
    if !response.ok() {
        return Err(BrowserError(format!("{name} could not be fetched: {}", response.status())));
    }
    Ok(JsFuture::from(response.text()?).await?.as_string().unwrap_or_default())
}

/// A file that the player chose, dropped or pasted.
pub(crate) struct File(pub(super) web_sys::File);

impl File {
    pub(super) fn all(list: Option<FileList>) -> Vec<File> {
        let Some(list) = list else { return Vec::new() };
        (0..list.length()).filter_map(|index| list.get(index)).map(File).collect()
    }

    pub(crate) fn name(&self) -> String {
        self.0.name()
    }

    pub(crate) fn size(&self) -> f64 {
        self.0.size()
    }

    pub(crate) async fn read(&self) -> Result<Vec<u8>, BrowserError> {
        Ok(Uint8Array::new(&JsFuture::from(self.0.array_buffer()).await?).to_vec())
    }
}
