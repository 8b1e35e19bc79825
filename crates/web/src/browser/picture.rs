//! The picture that a puzzle is cut from: one of the site's own, or the player's photo.

use super::{dom, js, pen};
use std::cell::RefCell;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, Url};

/// Pictures are kept as squares of so many pixels.
pub(super) const SIDE: f64 = 1080.0;

thread_local! {
    static SHOWN: RefCell<Option<(String, HtmlCanvasElement)>> = const { RefCell::new(None) };
}

/// The picture of that name, if it is the one that is loaded.
pub(super) fn loaded(name: &str) -> Option<HtmlCanvasElement> {
    SHOWN.with_borrow(|shown| Some(shown.as_ref().filter(|shown| shown.0 == name)?.1.clone()))
}

/// Makes it the picture that painters and `.thumb`s show.
pub(crate) async fn load(name: &str, address: &str) -> Option<()> {
    SHOWN.set(Some((name.to_owned(), square(address).await?)));
    dom::set_style(&dom::root(), "--picture", &format_args!("url(\"{address}\")"));
    Some(())
}

/// A file's middle square as a JPEG in a `data:` address, which leaves its metadata behind.
/// `None` if the browser cannot read it as a picture.
pub(crate) async fn crop(file: &Blob) -> Option<String> {
    let address = Url::create_object_url_with_blob(file).ok()?;
    let canvas = square(&address).await;
    let _ = Url::revoke_object_url(&address);
    canvas?.to_data_url_with_type_and_encoder_options("image/jpeg", &0.85.into()).ok()
}

/// An `img` turns a photo upright by itself.
async fn square(address: &str) -> Option<HtmlCanvasElement> {
    let image = dom::create("img");
    dom::set(&image, "src", Some(address));
    js::call(&image, "decode", &JsValue::NULL).await?;
    let length = |name| js::get(&image, name).as_f64().filter(|&length| length > 0.0);
    let (width, height) = (length("naturalWidth")?, length("naturalHeight")?);
    let scale = SIDE / width.min(height);
    let (width, height) = (width * scale, height * scale);
    let canvas: HtmlCanvasElement = dom::create("canvas").unchecked_into();
    pen::resize(&canvas, (SIDE, SIDE));
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    js::set(&context, "imageSmoothingQuality", &"high".into());
    context.set_fill_style_str("#fff");
    context.fill_rect(0.0, 0.0, SIDE, SIDE);
    let (x, y) = ((SIDE - width) / 2.0, (SIDE - height) / 2.0);
    // The same method draws an image or a canvas.
    context
        .draw_image_with_html_canvas_element_and_dw_and_dh(
            image.unchecked_ref(),
            x,
            y,
            width,
            height,
        )
        .ok()?;
    Some(canvas)
}
