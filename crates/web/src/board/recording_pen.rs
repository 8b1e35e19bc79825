//! A pen for tests, which notes what is stamped and written.

use super::pen::{Pair, Pen, Sprite, Square};
use std::cell::RefCell;

#[derive(Default)]
pub(crate) struct RecordingPen {
    /// Each sprite's name and variant, and its corner.
    pub stamps: RefCell<Vec<(&'static str, u8, Pair)>>,
    pub texts: RefCell<Vec<(String, Pair)>>,
    memory: RefCell<Vec<u32>>,
}

impl Pen for RecordingPen {
    fn ink(&self, _: &'static str) {}
    fn linear(&self, _: Pair, _: Pair, _: &[&'static str]) {}
    fn radial(&self, _: Pair, _: f64, _: f64, _: &[&'static str]) {}
    fn rect(&self, _: Pair, _: Pair) {}
    fn round_rect(&self, _: Pair, _: Pair, _: f64) {}
    fn circle(&self, _: Pair, _: f64) {}
    fn ring(&self, _: Pair, _: f64, _: f64) {}
    fn curve(&self, _: Pair, _: [Pair; 2], _: Pair, _: f64) {}
    fn fill_path(&self, _: &str) {}
    fn stroke_path(&self, _: &str, _: f64) {}
    fn font(&self, _: u16, _: f64) {}

    fn faded(&self, _: f64, draw: &dyn Fn()) {
        draw();
    }

    fn mirrored(&self, _: Pair, _: Pair, draw: &dyn Fn()) {
        draw();
    }

    fn text(&self, text: &str, centre: Pair) {
        self.texts.borrow_mut().push((text.to_owned(), centre));
    }

    fn stamp_scaled(&self, sprite: &Sprite, corner: Pair, _: f64, _: Pair) {
        (sprite.draw)(&RecordingPen::default(), sprite.variant);
        self.stamps.borrow_mut().push((sprite.name, sprite.variant, corner));
    }

    fn draw_image_part(&self, _: &str, _: Square, _: Square, _: f64) -> bool {
        false
    }

    fn memory(&self) -> &RefCell<Vec<u32>> {
        &self.memory
    }
}
