//! What a painter is told besides the position: where cells are, the pointer, and what changed.

use super::input::Stroke;
use super::layout::Layout;
use crate::ui::settings::Settings;
use std::cell::Cell;

/// What a cell shows, in a code of its game's choosing.
pub(crate) type Face = u16;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Pointing {
    /// The cell under a mouse or pen.
    pub hover: Option<usize>,
    pub stroke: Option<Stroke>,
    /// The cell on which a chord is being held.
    pub chord: Option<usize>,
}

/// The last change of position. Animation is derived from the faces before and after it.
pub(crate) struct Change {
    pub before: Vec<Face>,
    pub origin: Option<usize>,
    /// The drag that made the move, from whose end the animation goes on.
    pub stroke: Option<Stroke>,
    pub began: f64,
}

pub(crate) struct Scene<'a> {
    pub layout: &'a Layout,
    pub settings: &'a Settings,
    pub pointing: Pointing,
    pub change: Option<&'a Change>,
    pub now: f64,
    /// Set while painting, if another frame is needed.
    pub unfinished: Cell<bool>,
}

impl<'a> Scene<'a> {
    /// A scene with no pointer and no motion.
    pub(crate) fn still(layout: &'a Layout, settings: &'a Settings) -> Scene<'a> {
        Scene {
            layout,
            settings,
            pointing: Pointing::default(),
            change: None,
            now: 0.0,
            unfinished: Cell::new(false),
        }
    }

    /// The face that a cell had before the change, if it was not `now`.
    pub(crate) fn was(&self, cell: usize, now: Face) -> Option<Face> {
        self.change.map(|change| change.before[cell]).filter(|&before| before != now)
    }

    /// How many steps a cell lies from where the change began.
    pub(crate) fn distance(&self, cell: usize) -> f64 {
        let Some(origin) = self.change.and_then(|change| change.origin) else { return 0.0 };
        let size = self.layout.grid().size;
        let ((x, y), (origin_x, origin_y)) = (size.xy(cell), size.xy(origin));
        ((x.abs_diff(origin_x).pow(2) + y.abs_diff(origin_y).pow(2)) as f64).sqrt()
    }

    /// How far a motion has come, from 0 to 1, if it starts `delay` ms after the change.
    pub(crate) fn progress(&self, delay: f64, duration: f64) -> f64 {
        let Some(change) = self.change else { return 1.0 };
        let progress = ((self.now - change.began - delay) / duration).clamp(0.0, 1.0);
        if progress < 1.0 {
            self.unfinished.set(true);
        }
        progress
    }
}

/// Fast at first, and settling gently.
pub(crate) fn ease_out(progress: f64) -> f64 {
    let left = 1.0 - progress;
    1.0 - left * left * left
}
