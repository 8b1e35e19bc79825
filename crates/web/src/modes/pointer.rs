//! From gestures in pixels to inputs in cells.

use super::stage::Context;
use super::table::Table;
use crate::board::cue::Cue;
use crate::board::gesture::pointer::{Device, Gesture, Handling, Path, Pointer, Wheel};
use crate::board::input::{Input, Stroke};
use crate::board::layout::Point;
use crate::board::marks;
use crate::board::scene::Pointing;
use crate::games::matches::MatchExt;

impl Table {
    pub(crate) fn pointer(&mut self, pointer: &Pointer, context: Context) {
        let layout = &self.stage.layout;
        let handling = if layout.grid().can_zoom {
            Handling::Zoomable { is_zoomed: layout.is_zoomed() }
        } else if layout.grid().takes_arrows {
            Handling::Rapid
        } else {
            Handling::Plain
        };
        for gesture in self.stage.gestures.follow(pointer, handling) {
            let (hinted, ply) = (self.hinted_cell(), self.shown().played().len());
            self.gesture(gesture, context);
            // A second tap on the last offer would pick it for the other player.
            let is_pick = self.shown().position().opening_turn().is_some_and(|it| it.is_pick);
            if (is_pick || hinted == Some(self.stage.cursor)) && self.shown().played().len() > ply {
                self.stage.gestures.ignore_repeats(pointer);
            }
        }
    }

    /// Acts on a long press whose time has come.
    pub(crate) fn wake_pointer(&mut self, context: Context) {
        if let Some(gesture) = self.stage.gestures.wake(context.now) {
            self.gesture(gesture, context);
        }
    }

    /// A trackpad's pinch arrives as a wheel with Control held. Says whether the board used it.
    pub(crate) fn wheel(&mut self, Wheel { by, is_pinch, at }: Wheel) -> bool {
        if is_pinch && self.stage.layout.offers_zoom() {
            self.shift((0.0, 0.0), 1.0 - by.1.clamp(-25.0, 25.0) / 100.0, at);
        } else if self.stage.layout.is_zoomed() {
            self.shift((-by.0, -by.1), 1.0, at);
        } else {
            return false;
        }
        true
    }

    /// Pans and zooms the view.
    fn shift(&mut self, by: Point, zoom: f64, about: Point) {
        self.stage.layout.pan_by(by);
        self.stage.layout.zoom_by(zoom, about);
        self.stage.is_stale = true;
    }

    fn gesture(&mut self, gesture: Gesture, context: Context) {
        let before = self.stage.pointing;
        let mut pointing = Pointing::default();
        let cell_at = |point| self.stage.layout.cell_at(point);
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
            Gesture::Secondary(point) => cell_at(point).map(Input::Mark),
            Gesture::LongPress(point) => self.cell_under_finger(point).map(Input::Mark),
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
            self.stage.cursor = stroke.from;
        }
        if let Some(input) = input {
            let moves = self.shown().played().len();
            self.input(input, context);
            let moved = self.shown().played().len() > moves;
            if moved && matches!(gesture, Gesture::LongPress(_)) {
                self.stage.cues.push(Cue::Buzz);
            }
        }
        self.stage.pointing = pointing;
        self.stage.is_stale |= pointing != before && self.shown().is_playing();
    }

    fn hinted_cell(&self) -> Option<usize> {
        self.mode.aid()?.pointing()?.cell
    }

    /// A finger that lands on a hint's hand plays where it points, and not what it hides.
    fn cell_under_finger(&self, point: Point) -> Option<usize> {
        let layout = &self.stage.layout;
        self.hinted_cell()
            .filter(|&it| marks::is_on_hand(point, it, layout))
            .or(layout.cell_at(point))
    }

    fn stroke(&self, path: Path) -> Option<Stroke> {
        let layout = &self.stage.layout;
        let (dx, dy) = (path.to.0 - path.from.0, path.to.1 - path.from.1);
        Some(Stroke {
            from: match path.device {
                Device::Finger => self.cell_under_finger(path.from)?,
                Device::Mouse | Device::Pen => layout.cell_at(path.from)?,
            },
            to: layout.cell_at(path.to),
            travel: (layout.in_cells(dx), layout.in_cells(dy)),
            device: path.device,
            steady: path.is_steady(),
            is_imprecise: path.device == Device::Finger && layout.is_too_fine_for_fingers(),
        })
    }
}
