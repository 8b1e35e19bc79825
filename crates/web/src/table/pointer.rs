//! From gestures in pixels to inputs in cells.

use super::{Context, Effect, Table};
use crate::game::{Input, Stroke};
use crate::gesture::{Device, Gesture, Handling, Path, Pointer};
use crate::layout::Point;
use crate::scene::Pointing;

impl Table {
    pub(crate) fn pointer(&mut self, pointer: &Pointer, context: Context) {
        let handling =
            Handling { pliable: self.layout.grid().pliable, zoomed: self.layout.is_zoomed() };
        if let Some(gesture) = self.gestures.follow(pointer, handling) {
            self.gesture(gesture, context);
        }
    }

    /// Pans and zooms the view.
    pub(crate) fn shift(&mut self, by: Point, zoom: f64, about: Point) {
        self.layout.pan_by(by);
        self.layout.zoom_by(zoom, about);
        self.stale = true;
    }

    /// The cell on which a long press is under way.
    pub(crate) fn held_cell(&self) -> Option<usize> {
        let holding = self.gestures.deadline().is_some() && self.is_playing();
        self.pointing.stroke.filter(|_| holding).map(|stroke| stroke.from)
    }

    pub(super) fn gesture(&mut self, gesture: Gesture, context: Context) {
        let before = self.pointing;
        let mut pointing = Pointing::default();
        let cell_at = |point| self.layout.cell_at(point);
        let input = match gesture {
            Gesture::Hover(point) => {
                pointing.hover = point.and_then(cell_at);
                pointing.hover.filter(|_| pointing.hover != before.hover).map(Input::Hover)
            }
            Gesture::Press(path) | Gesture::Drag(path) => {
                pointing.stroke = self.stroke(path);
                let is_press = matches!(gesture, Gesture::Press(_));
                pointing.stroke.map(if is_press { Input::Press } else { Input::Drag })
            }
            Gesture::Release(path) => self.stroke(path).map(Input::Release),
            Gesture::Secondary(point) | Gesture::LongPress(point) => {
                cell_at(point).map(Input::Mark)
            }
            Gesture::ChordHeld(point) => {
                pointing.chord = cell_at(point);
                None
            }
            Gesture::Chord(point) => cell_at(point).map(Input::Chord),
            Gesture::Shift { by, zoom, about } => {
                self.shift(by, zoom, about);
                None
            }
            Gesture::Cancel => None,
        };
        if let Some(Input::Press(stroke)) = input {
            self.cursor = stroke.from;
        }
        if let Some(input) = input {
            let moves = self.session.history().played().len();
            self.input(input, context);
            let moved = self.session.history().played().len() > moves;
            if moved && matches!(gesture, Gesture::LongPress(_)) {
                self.effects.push(Effect::Buzz);
            }
        }
        self.pointing = pointing;
        self.stale |= pointing != before && self.is_playing();
    }

    fn stroke(&self, path: Path) -> Option<Stroke> {
        let layout = &self.layout;
        let (dx, dy) = (path.to.0 - path.from.0, path.to.1 - path.from.1);
        Some(Stroke {
            from: layout.cell_at(path.from)?,
            to: layout.cell_at(path.to),
            travel: (layout.in_cells(dx), layout.in_cells(dy)),
            device: path.device,
            steady: path.is_steady(),
            clumsy: path.device == Device::Finger && layout.is_too_fine_for_fingers(),
        })
    }
}
