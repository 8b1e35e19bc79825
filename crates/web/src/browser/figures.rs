//! Paints the canvases of `widgets::figure`.

use super::dom;
use super::pen::{self, Pen};
use crate::game::Kind;
use crate::layout::{Layout, Room};
use crate::scene::Scene;
use crate::session::Session;
use crate::settings::Settings;
use wasm_bindgen::JsCast;
use web_sys::HtmlCanvasElement;

pub(crate) fn paint_all() {
    for canvas in dom::select_all(&dom::root(), "canvas[data-figure]") {
        paint(canvas.unchecked_ref());
    }
}

fn paint(canvas: &HtmlCanvasElement) -> Option<()> {
    let kind = Kind::named(&canvas.get_attribute("data-figure")?)?;
    let figure = match canvas.get_attribute("data-step") {
        Some(step) => &kind.how_to_play.get(step.parse::<usize>().ok()?)?.0,
        None => &kind.cover,
    };
    let game = Session::of_figure(kind, figure)?.game;
    let side = f64::from(canvas.client_width());
    let room = Room { width: side, height: side, ratio: dom::window().device_pixel_ratio() };
    let settings = Settings::default();
    let layout = match figure.excerpt {
        Some(excerpt) => Layout::excerpt(game.grid(&settings), room, excerpt),
        None => Layout::fit(game.grid(&settings), room),
    };
    pen::resize(canvas, layout.canvas());
    game.paint(&Scene::still(&layout, &settings), &Pen::new(canvas));
    Some(())
}
