//! What painters draw with, in device pixels. An ink is a CSS colour, or the name of a design token.

use std::cell::RefCell;

pub(crate) type Pair = (f64, f64);

/// A picture of one cell, drawn once for each size and then copied.
pub(crate) struct Sprite {
    pub name: &'static str,
    pub variant: u8,
    /// Whether it reaches past its cell, as a shadow does.
    pub bleed: bool,
    /// Draws the variant in a cell of 100×100.
    pub draw: fn(&dyn Pen, u8),
}

#[derive(Clone, Copy)]
pub(crate) struct Square {
    pub corner: Pair,
    pub side: f64,
}

pub(crate) trait Pen {
    fn ink(&self, ink: &'static str);
    fn linear(&self, from: Pair, to: Pair, inks: &[&'static str]);
    fn radial(&self, centre: Pair, inner: f64, outer: f64, inks: &[&'static str]);
    fn faded(&self, opacity: f64, draw: &dyn Fn());
    /// Draws from another origin, with a scale for each axis, which may be negative.
    fn mirrored(&self, origin: Pair, scale: Pair, draw: &dyn Fn());

    fn rect(&self, corner: Pair, size: Pair);
    fn round_rect(&self, corner: Pair, size: Pair, radius: f64);
    fn circle(&self, centre: Pair, radius: f64);
    fn ring(&self, centre: Pair, radius: f64, thickness: f64);
    fn curve(&self, from: Pair, bends: [Pair; 2], to: Pair, thickness: f64);
    /// Fills an SVG path.
    fn fill_path(&self, path: &str);
    fn stroke_path(&self, path: &str, thickness: f64);
    fn font(&self, weight: u16, size: f64);
    /// Centres figures on a point.
    fn text(&self, text: &str, centre: Pair);
    /// Stamps a sprite on a cell, stretched about the cell's centre.
    fn stamp_scaled(&self, sprite: &Sprite, corner: Pair, side: f64, scale: Pair);
    /// Fills a rounded square with a part of a picture, given in shares of the picture's side.
    /// Says whether that picture is loaded.
    fn draw_image_part(&self, picture: &str, part: Square, onto: Square, radius: f64) -> bool;

    /// What a painter last drew in each cell, in a code of its own, so that it can leave it be.
    /// It is emptied whenever anything else may have touched the canvas.
    fn memory(&self) -> &RefCell<Vec<u32>>;

    fn within(&self, origin: Pair, scale: f64, draw: &dyn Fn()) {
        self.mirrored(origin, (scale, scale), draw);
    }

    fn line(&self, from: Pair, to: Pair, thickness: f64) {
        self.curve(from, [from, to], to, thickness);
    }

    fn stamp(&self, sprite: &Sprite, corner: Pair, side: f64) {
        self.stamp_scaled(sprite, corner, side, (1.0, 1.0));
    }
}
