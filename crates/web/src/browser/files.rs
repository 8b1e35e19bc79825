//! The site's own files. Their names change with their contents, so `index.html` lists them.

use super::{dom, js};

pub(crate) fn address(name: &str) -> Option<String> {
    dom::by_id("app").get_attribute(&format!("data-{name}"))
}

pub(crate) async fn text(name: String) -> Option<String> {
    let response = js::call(&dom::window(), "fetch", &address(&name)?.into()).await?;
    js::get(&response, "ok").as_bool().filter(|&ok| ok)?;
    js::call(&response, "text", &response).await?.as_string()
}
