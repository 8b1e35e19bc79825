//! Drawing on a canvas, in device pixels. An ink is a CSS colour, or the name of a design token.

use super::{dom, picture};
use std::cell::RefCell;
use std::f64::consts::TAU;
use wasm_bindgen::JsCast;
use web_sys::{CanvasGradient, CanvasRenderingContext2d, HtmlCanvasElement, Path2d};

type Pair = (f64, f64);

/// A picture of one cell, drawn once for each size and then copied.
pub(crate) struct Sprite {
    pub name: &'static str,
    pub variant: u8,
    /// Whether it reaches past its cell, as a shadow does.
    pub bleed: bool,
    /// Draws the variant in a cell of 100×100.
    pub draw: fn(&Pen, u8),
}

struct Drawn {
    key: (&'static str, u8),
    side: f64,
    canvas: HtmlCanvasElement,
}

pub(crate) struct Pen {
    context: CanvasRenderingContext2d,
    sprites: RefCell<Vec<Drawn>>,
    font_size: std::cell::Cell<f64>,
    /// What a painter last drew in each cell, in a code of its own, so that it can leave it be.
    /// It is emptied whenever anything else may have touched the canvas.
    pub memory: RefCell<Vec<u32>>,
}

thread_local! {
    /// Reading one can cost a layout of the page.
    static TOKENS: RefCell<Vec<(&'static str, String)>> = const { RefCell::new(Vec::new()) };
}

/// The theme has changed.
pub(crate) fn forget_tokens() {
    TOKENS.take();
}

impl Pen {
    pub(crate) fn new(canvas: &HtmlCanvasElement) -> Pen {
        let context = canvas.get_context("2d").ok().flatten().expect("a canvas has a 2d context");
        let (memory, sprites, font_size) = Default::default();
        Pen { context: context.unchecked_into(), sprites, font_size, memory }
    }

    pub(crate) fn ink(&self, ink: &'static str) {
        let colour = self.resolve(ink);
        self.context.set_fill_style_str(&colour);
        self.context.set_stroke_style_str(&colour);
    }

    pub(crate) fn linear(&self, from: Pair, to: Pair, inks: &[&'static str]) {
        self.blend(self.context.create_linear_gradient(from.0, from.1, to.0, to.1), inks);
    }

    pub(crate) fn radial(&self, (x, y): Pair, inner: f64, outer: f64, inks: &[&'static str]) {
        if let Ok(gradient) = self.context.create_radial_gradient(x, y, inner, x, y, outer) {
            self.blend(gradient, inks);
        }
    }

    pub(crate) fn faded(&self, opacity: f64, draw: &dyn Fn()) {
        self.context.set_global_alpha(opacity);
        draw();
        self.context.set_global_alpha(1.0);
    }

    /// Draws from another origin, at another scale.
    pub(crate) fn within(&self, origin: Pair, scale: f64, draw: &dyn Fn()) {
        self.mirrored(origin, (scale, scale), draw);
    }

    /// As `within`, with a scale for each axis, which may be negative.
    pub(crate) fn mirrored(&self, (x, y): Pair, scale: Pair, draw: &dyn Fn()) {
        self.context.save();
        let _ = self.context.transform(scale.0, 0.0, 0.0, scale.1, x, y);
        draw();
        self.context.restore();
    }

    pub(crate) fn rect(&self, (x, y): Pair, (width, height): Pair) {
        self.context.fill_rect(x, y, width, height);
    }

    pub(crate) fn round_rect(&self, (x, y): Pair, (width, height): Pair, radius: f64) {
        self.trace_round_rect((x, y), (width, height), radius);
        self.context.fill();
    }

    /// Fills a rounded square with a part of a picture, whose `corner` and `side` are given as
    /// shares of the picture's. Says whether that picture is loaded.
    pub(crate) fn cutting(
        &self,
        name: &str,
        (corner, side): (Pair, f64),
        (at, size): (Pair, f64),
        radius: f64,
    ) -> bool {
        let Some(canvas) = picture::loaded(name) else { return false };
        let (x, y, side) =
            (corner.0 * picture::SIDE, corner.1 * picture::SIDE, side * picture::SIDE);
        self.context.save();
        self.trace_round_rect(at, (size, size), radius);
        self.context.clip();
        let _ = self
            .context
            .draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                &canvas, x, y, side, side, at.0, at.1, size, size,
            );
        self.context.restore();
        true
    }

    pub(crate) fn circle(&self, centre: Pair, radius: f64) {
        self.trace_circle(centre, radius);
        self.context.fill();
    }

    pub(crate) fn ring(&self, centre: Pair, radius: f64, thickness: f64) {
        self.trace_circle(centre, radius);
        self.nib(thickness).stroke();
    }

    pub(crate) fn line(&self, from: Pair, to: Pair, thickness: f64) {
        self.curve(from, [from, to], to, thickness);
    }

    pub(crate) fn curve(&self, from: Pair, [a, b]: [Pair; 2], to: Pair, thickness: f64) {
        self.context.begin_path();
        self.context.move_to(from.0, from.1);
        self.context.bezier_curve_to(a.0, a.1, b.0, b.1, to.0, to.1);
        self.nib(thickness).stroke();
    }

    /// Fills an SVG path.
    pub(crate) fn fill_path(&self, path: &str) {
        if let Ok(path) = Path2d::new_with_path_string(path) {
            self.context.fill_with_path_2d(&path);
        }
    }

    pub(crate) fn stroke_path(&self, path: &str, thickness: f64) {
        if let Ok(path) = Path2d::new_with_path_string(path) {
            self.nib(thickness).stroke_with_path(&path);
        }
    }

    pub(crate) fn font(&self, weight: u16, size: f64) {
        self.context.set_font(&format!(
            "{weight} {} {}",
            dom::px(size),
            self.resolve("--numerals")
        ));
        self.context.set_text_align("center");
        self.font_size.set(size);
    }

    /// Centres figures on a point. The canvas's own "middle" differs between browsers.
    pub(crate) fn text(&self, text: &str, (x, y): Pair) {
        const HALF_FIGURE_HEIGHT: f64 = 0.36;
        let _ = self.context.fill_text(text, x, y + self.font_size.get() * HALF_FIGURE_HEIGHT);
    }

    pub(crate) fn stamp(&self, sprite: &Sprite, corner: Pair, side: f64) {
        self.stamp_scaled(sprite, corner, side, (1.0, 1.0));
    }

    /// Stamps a sprite on a cell, stretched about the cell's centre.
    pub(crate) fn stamp_scaled(&self, sprite: &Sprite, corner: Pair, side: f64, scale: Pair) {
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

/// Gives a canvas this size, which wipes it, and says whether it had another.
pub(crate) fn resize(canvas: &HtmlCanvasElement, (width, height): Pair) -> bool {
    let differs = (canvas.width(), canvas.height()) != (width as u32, height as u32);
    if differs {
        canvas.set_width(width as u32);
        canvas.set_height(height as u32);
    }
    differs
}

fn draw_sprite(sprite: &Sprite, side: f64, bleed: f64) -> HtmlCanvasElement {
    let canvas: HtmlCanvasElement = dom::create("canvas").unchecked_into();
    resize(&canvas, (side + 2.0 * bleed, side + 2.0 * bleed));
    let pen = Pen::new(&canvas);
    let _ = pen.context.transform(side / 100.0, 0.0, 0.0, side / 100.0, bleed, bleed);
    (sprite.draw)(&pen, sprite.variant);
    canvas
}
