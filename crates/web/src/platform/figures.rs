//! The canvases with a `data-figure`, which are the app's to paint.

use super::canvas::CanvasPen;
use super::dom;
use crate::board::layout::Room;
use crate::board::pen::{Pair, Pen};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlCanvasElement};

/// Each may need a match to be played through, so a long list is painted over several tasks.
const MOST_AT_ONCE: usize = 8;
/// Holds all that a canvas's picture was made from.
const PAINTED: &str = "data-painted";

pub(crate) struct FigureCanvas {
    pub game: String,
    pub step: Option<usize>,
    /// The id of the match whose position it shows.
    pub shown_match: Option<String>,
    /// Or the link and the moves of that position, with a space between.
    pub position: Option<String>,
    pub room: Room,
    canvas: HtmlCanvasElement,
}

impl FigureCanvas {
    fn of(canvas: Element) -> FigureCanvas {
        let side = f64::from(canvas.client_width());
        FigureCanvas {
            game: canvas.get_attribute("data-figure").unwrap_or_default(),
            step: canvas.get_attribute("data-step").and_then(|step| step.parse().ok()),
            shown_match: canvas.get_attribute("data-match"),
            position: canvas.get_attribute("data-position"),
            room: Room { width: side, height: side, ratio: dom::window().device_pixel_ratio() },
            canvas: canvas.unchecked_into(),
        }
    }

    pub(crate) fn pen(&self, size: Pair) -> impl Pen {
        dom::resize(&self.canvas, size);
        CanvasPen::new(&self.canvas)
    }
}

#[derive(Default)]
pub(super) struct Figures {
    pub may_be_stale: bool,
    /// How often all were forgotten.
    generation: u32,
}

impl Figures {
    pub(super) fn forget(&mut self) {
        (self.may_be_stale, self.generation) = (true, self.generation + 1);
    }

    pub(super) fn take_stale(&mut self) -> Vec<FigureCanvas> {
        if !self.may_be_stale {
            return Vec::new();
        }
        let source = |canvas: &Element| {
            let parts = ["data-figure", "data-step", "data-match", "data-events", "data-position"];
            let parts = parts.map(|name| canvas.get_attribute(name).unwrap_or_default());
            format!("{} {}", self.generation, parts.join(" "))
        };
        let mut stale = dom::select_all(&dom::root(), "canvas[data-figure]");
        stale.retain(|canvas| canvas.get_attribute(PAINTED) != Some(source(canvas)));
        let has_more = stale.len() > MOST_AT_ONCE;
        stale.truncate(MOST_AT_ONCE);
        for canvas in &stale {
            dom::set(canvas, PAINTED, Some(&source(canvas)));
        }
        self.may_be_stale = has_more;
        stale.into_iter().map(FigureCanvas::of).collect()
    }
}
