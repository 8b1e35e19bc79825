//! What the device offers beyond the page: the time, files, the clipboard, sharing and installing.

use super::error::BrowserError;
use super::{dom, transport};
use crate::ui::text::Language;
use js_sys::{Array, Date, Uint8Array};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File, FilePropertyBag, HtmlElement, Navigator, ShareData, Url};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Now {
    /// In the milliseconds of a steady clock.
    pub ticks: f64,
    /// In milliseconds since 1970.
    pub utc: f64,
    /// The same, as the player's own clock counts.
    pub local: f64,
}

pub(crate) fn now() -> Now {
    let date = Date::new_0();
    let utc = date.get_time();
    Now { ticks: dom::now(), utc, local: utc - date.get_timezone_offset() * 60_000.0 }
}

/// In milliseconds since 1970.
pub(super) fn date_now() -> u64 {
    Date::now() as u64
}

/// What does not change while the page lives.
#[derive(Clone)]
pub(crate) struct Device {
    /// The page's address without its route.
    pub site: String,
    /// The first of the browser's languages that Hanpan speaks.
    pub language: Language,
    pub can_share: bool,
    pub can_share_files: bool,
    pub is_installed: bool,
    /// Whether an installed copy has storage of its own, which starts empty, as with Safari.
    pub installs_apart: bool,
    /// Beyond the one that the engine uses.
    pub spare_cores: usize,
    pub relays: Vec<String>,
}

pub(crate) fn describe() -> Device {
    let (navigator, address) =
        (dom::window().navigator(), dom::window().location().href().unwrap_or_default());
    let language =
        navigator.languages().iter().find_map(|tag| Language::from_tag(&tag.as_string()?));
    let standalone = dom::property(&navigator, "standalone");
    Device {
        site: address.split(['#', '?']).next().unwrap_or("").to_owned(),
        language: language.unwrap_or(Language::English),
        can_share: dom::has(&navigator, "share"),
        can_share_files: dom::has(&navigator, "canShare")
            && text_file("").is_ok_and(|file| navigator.can_share_with_data(&file)),
        is_installed: dom::matches("(display-mode: standalone)") || standalone.is_truthy(),
        installs_apart: !standalone.is_undefined(),
        spare_cores: spare_cores(&navigator),
        relays: transport::relays(),
    }
}

/// Only Chromium tells of its memory. Where that is scarce, one more engine is enough.
fn spare_cores(navigator: &Navigator) -> usize {
    let spare = (navigator.hardware_concurrency() as usize).saturating_sub(1);
    let gigabytes = dom::property(navigator, "deviceMemory").as_f64();
    if gigabytes.is_some_and(|it| it <= 2.0) { spare.min(1) } else { spare }
}

pub(crate) fn seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| date_now())
}

pub(crate) fn spawn(task: impl Future<Output = ()> + 'static) {
    wasm_bindgen_futures::spawn_local(task);
}

pub(crate) fn download(name: &str, bytes: &[u8]) -> Result<(), BrowserError> {
    download_blob(name, &Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)))?)
}

pub(super) fn download_blob(name: &str, blob: &Blob) -> Result<(), BrowserError> {
    // The address is left alive: revoking it at once cancels the download in Safari.
    let address = Url::create_object_url_with_blob(blob)?;
    let link = dom::create("a");
    dom::set(&link, "href", Some(&address));
    dom::set(&link, "download", Some(name));
    link.unchecked_ref::<HtmlElement>().click();
    Ok(())
}

/// The browser is asked at once, while the player's gesture still counts.
pub(crate) fn copy(text: &str) -> impl Future<Output = Result<(), BrowserError>> + use<> {
    let navigator = dom::window().navigator();
    let written = dom::has(&navigator, "clipboard")
        .then(|| JsFuture::from(navigator.clipboard().write_text(text)));
    async move {
        written.ok_or_else(|| BrowserError("the page has no clipboard".to_owned()))?.await?;
        Ok(())
    }
}

/// Takes a link, or words. Says whether the player went through with it.
pub(crate) fn share(text: &str) -> impl Future<Output = bool> + use<> {
    let data = ShareData::new();
    if text.contains(' ') {
        data.set_text(text)
    } else {
        data.set_url(text)
    }
    let shared = JsFuture::from(dom::window().navigator().share_with_data(&data));
    async { shared.await.is_ok() }
}

/// As `share`, for a backup.
pub(crate) fn share_backup(json: &str) -> Result<(), BrowserError> {
    drop(JsFuture::from(dom::window().navigator().share_with_data(&text_file(json)?)));
    Ok(())
}

/// Browsers share plain text files, but not JSON.
fn text_file(text: &str) -> Result<ShareData, BrowserError> {
    let (options, data) = (FilePropertyBag::new(), ShareData::new());
    options.set_type("text/plain");
    let parts = Array::of1(&text.into());
    let file = File::new_with_str_sequence_and_options(&parts, "hanpan-backup.txt", &options)?;
    data.set_files(&Array::of1(&file));
    Ok(data)
}

/// Asks the browser not to evict what is stored.
pub(crate) fn persist() {
    let navigator = dom::window().navigator();
    if dom::has(&navigator, "storage") {
        drop(navigator.storage().persist().map(JsFuture::from));
    }
}

/// A time in milliseconds since 1970, as the player's language writes it.
pub(crate) fn date(time: u64) -> String {
    let style =
        js_sys::JSON::parse(r#"{"dateStyle":"medium","timeStyle":"short"}"#).unwrap_or_default();
    Date::new(&(time as f64).into()).to_locale_string(Language::current().tag(), &style).into()
}

/// What `www/main.js` and `www/install.js` listen for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Signal {
    Started,
    Update,
    Install,
}

pub(crate) fn signal(signal: Signal) {
    let name = match signal {
        Signal::Started => "hanpan:started",
        Signal::Update => "hanpan:update",
        Signal::Install => "hanpan:install",
    };
    if let Ok(event) = web_sys::Event::new(name) {
        let _ = dom::window().dispatch_event(&event);
    }
}
