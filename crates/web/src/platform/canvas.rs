//! The pen, on a canvas.

use super::{dom, picture};
use crate::board::pen::{Pair, Pen, Sprite, Square};
use std::cell::{Cell, RefCell};
use std::f64::consts::TAU;
use wasm_bindgen::JsCast;
use web_sys::{CanvasGradient, CanvasRenderingContext2d, HtmlCanvasElement, Path2d};

struct Drawn {
    key: (&'static str, u8),
    side: f64,
    canvas: HtmlCanvasElement,
}

pub(super) struct CanvasPen {
    context: CanvasRenderingContext2d,
    sprites: RefCell<Vec<Drawn>>,
    font_size: Cell<f64>,
    memory: RefCell<Vec<u32>>,
}

thread_local! {
    /// Reading one can cost a layout of the page.
    static TOKENS: RefCell<Vec<(&'static str, String)>> = const { RefCell::new(Vec::new()) };
}

/// The theme has changed.
pub(super) fn forget_tokens() {
    TOKENS.take();
}

impl Pen for CanvasPen {
    fn ink(&self, ink: &'static str) {
        let colour = self.resolve(ink);
        self.context.set_fill_style_str(&colour);
        self.context.set_stroke_style_str(&colour);
    }

    fn linear(&self, from: Pair, to: Pair, inks: &[&'static str]) {
        self.blend(self.context.create_linear_gradient(from.0, from.1, to.0, to.1), inks);
    }

    fn radial(&self, (x, y): Pair, inner: f64, outer: f64, inks: &[&'static str]) {
        if let Ok(gradient) = self.context.create_radial_gradient(x, y, inner, x, y, outer) {
            self.blend(gradient, inks);
        }
    }

    fn faded(&self, opacity: f64, draw: &dyn Fn()) {
        self.context.set_global_alpha(opacity);
        draw();
        self.context.set_global_alpha(1.0);
    }

    fn mirrored(&self, (x, y): Pair, scale: Pair, draw: &dyn Fn()) {
        self.context.save();
        let _ = self.context.transform(scale.0, 0.0, 0.0, scale.1, x, y);
        draw();
        self.context.restore();
    }

    fn rect(&self, (x, y): Pair, (width, height): Pair) {
        self.context.fill_rect(x, y, width, height);
    }

    fn round_rect(&self, (x, y): Pair, (width, height): Pair, radius: f64) {
        self.trace_round_rect((x, y), (width, height), radius);
        self.context.fill();
    }

    fn circle(&self, centre: Pair, radius: f64) {
        self.trace_circle(centre, radius);
        self.context.fill();
    }

    fn ring(&self, centre: Pair, radius: f64, thickness: f64) {
        self.trace_circle(centre, radius);
        self.nib(thickness).stroke();
    }

    fn curve(&self, from: Pair, [a, b]: [Pair; 2], to: Pair, thickness: f64) {
        self.context.begin_path();
        self.context.move_to(from.0, from.1);
        self.context.bezier_curve_to(a.0, a.1, b.0, b.1, to.0, to.1);
        self.nib(thickness).stroke();
    }

    fn fill_path(&self, path: &str) {
        if let Ok(path) = Path2d::new_with_path_string(path) {
            self.context.fill_with_path_2d(&path);
        }
    }

    fn stroke_path(&self, path: &str, thickness: f64) {
        if let Ok(path) = Path2d::new_with_path_string(path) {
            self.nib(thickness).stroke_with_path(&path);
        }
    }

    fn font(&self, weight: u16, size: f64) {
        self.context.set_font(&format!(
            "{weight} {} {}",
            dom::px(size),
            self.resolve("--numerals")
        ));
        self.context.set_text_align("center");
        self.font_size.set(size);
    }

    fn text(&self, text: &str, (x, y): Pair) {
        // The canvas's own "middle" differs between browsers.
        const HALF_FIGURE_HEIGHT: f64 = 0.36;
        let _ = self.context.fill_text(text, x, y + self.font_size.get() * HALF_FIGURE_HEIGHT);
    }

    fn stamp_scaled(&self, sprite: &Sprite, corner: Pair, side: f64, scale: Pair) {
        let key = (sprite.name, sprite.variant);
        let bleed = if sprite.bleed { (side / 6.0).ceil() } else { 0.0 };
        let mut sprites = self.sprites.borrow_mut();
        if sprites.first().is_some_and(|drawn| drawn.side != side) {
            sprites.clear();
        }
        let index = sprites.iter().position(|drawn| drawn.key == key).unwrap_or_else(|| {
            sprites.push(Drawn { key, side, canvas: draw_sprite(sprite, side, bleed) });
            sprites.len() - 1
        });
        let (width, height) = ((side + 2.0 * bleed) * scale.0, (side + 2.0 * bleed) * scale.1);
        let (x, y) = (corner.0 + (side - width) / 2.0, corner.1 + (side - height) / 2.0);
        let canvas = &sprites[index].canvas;
        let _ = self
            .context
            .draw_image_with_html_canvas_element_and_dw_and_dh(canvas, x, y, width, height);
    }

    fn draw_image_part(&self, name: &str, part: Square, onto: Square, radius: f64) -> bool {
        let Some(canvas) = picture::loaded(name) else { return false };
        let [x, y, side] = [part.corner.0, part.corner.1, part.side].map(|it| it * picture::SIDE);
        let Square { corner, side: size } = onto;
        self.context.save();
        self.trace_round_rect(corner, (size, size), radius);
        self.context.clip();
        let _ = self
            .context
            .draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                &canvas, x, y, side, side, corner.0, corner.1, size, size,
            );
        self.context.restore();
        true
    }

    fn memory(&self) -> &RefCell<Vec<u32>> {
        &self.memory
    }
}

impl CanvasPen {
    pub(super) fn new(canvas: &HtmlCanvasElement) -> CanvasPen {
        let (memory, sprites, font_size) = Default::default();
        CanvasPen { context: dom::context(canvas), sprites, font_size, memory }
    }

    fn resolve(&self, ink: &'static str) -> String {
        if !ink.starts_with("--") {
            return ink.to_owned();
        }
        TOKENS.with_borrow_mut(|tokens| {
            if let Some((_, value)) = tokens.iter().find(|(name, _)| *name == ink) {
                return value.clone();
            }
            let style = dom::window().get_computed_style(&dom::root()).ok().flatten();
            let value =
                style.and_then(|style| style.get_property_value(ink).ok()).unwrap_or_default();
            debug_assert!(!value.is_empty(), "there is no design token {ink}");
            tokens.push((ink, value.clone()));
            value
        })
    }

    fn blend(&self, gradient: CanvasGradient, inks: &[&'static str]) {
        for (index, ink) in inks.iter().enumerate() {
            let _ =
                gradient.add_color_stop(index as f32 / (inks.len() - 1) as f32, &self.resolve(ink));
        }
        self.context.set_fill_style_canvas_gradient(&gradient);
        self.context.set_stroke_style_canvas_gradient(&gradient);
    }

    fn trace_round_rect(&self, (x, y): Pair, (width, height): Pair, radius: f64) {
        let corners = [(x + width, y), (x + width, y + height), (x, y + height), (x, y)];
        self.context.begin_path();
        self.context.move_to(x + radius, y);
        for (index, corner) in corners.iter().enumerate() {
            let next = corners[(index + 1) % 4];
            let _ = self.context.arc_to(corner.0, corner.1, next.0, next.1, radius);
        }
    }

    fn trace_circle(&self, (x, y): Pair, radius: f64) {
        self.context.begin_path();
        let _ = self.context.arc(x, y, radius, 0.0, TAU);
    }

    fn nib(&self, thickness: f64) -> &CanvasRenderingContext2d {
        self.context.set_line_width(thickness);
        self.context.set_line_cap("round");
        self.context.set_line_join("round");
        &self.context
    }
}

fn draw_sprite(sprite: &Sprite, side: f64, bleed: f64) -> HtmlCanvasElement {
    let canvas: HtmlCanvasElement = dom::create("canvas").unchecked_into();
    dom::resize(&canvas, (side + 2.0 * bleed, side + 2.0 * bleed));
    let pen = CanvasPen::new(&canvas);
    let _ = pen.context.transform(side / 100.0, 0.0, 0.0, side / 100.0, bleed, bleed);
    (sprite.draw)(&pen, sprite.variant);
    canvas
}
