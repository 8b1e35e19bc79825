//! Pointer events, and the gestures that they add up to.

use crate::board::layout::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Device {
    Mouse,
    Pen,
    Finger,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Down,
    Move,
    Up,
    /// The browser took the pointer away, or it left the board.
    Gone,
}

/// Bits of [`Pointer::buttons`], as pointer events have them.
pub(crate) const LEFT: u16 = 1;
pub(crate) const RIGHT: u16 = 2;
pub(crate) const MIDDLE: u16 = 4;

/// In CSS pixels: how far a tap may stray.
const MOUSE_WOBBLE: f64 = 3.0;
pub(super) const FINGER_WOBBLE: f64 = 10.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pointer {
    pub phase: Phase,
    pub id: i32,
    pub device: Device,
    pub at: Point,
    /// The buttons that are down after the event.
    pub buttons: u16,
    /// The width and height of the contact, in CSS pixels.
    pub contact: (f64, f64),
    /// Whether it went down on the board. A finger elsewhere can still be half of a pinch.
    pub is_on_board: bool,
    /// Whether no other of its kind was down before it.
    pub is_first: bool,
    pub time: f64,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Wheel {
    pub by: Point,
    pub is_pinch: bool,
    pub at: Point,
}

/// A pointer's path since it went down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Path {
    pub from: Point,
    pub to: Point,
    pub device: Device,
    /// The furthest that it has been from `from`.
    pub(super) strayed: f64,
}

impl Path {
    pub(super) fn new(pointer: &Pointer) -> Path {
        Path { from: pointer.at, to: pointer.at, device: pointer.device, strayed: 0.0 }
    }

    pub(super) fn extend(&mut self, to: Point) {
        self.to = to;
        self.strayed = self.strayed.max(distance(self.from, to));
    }

    /// Whether it has wobbled no more than a tap does.
    pub(crate) fn is_steady(&self) -> bool {
        self.strayed <= if self.device == Device::Mouse { MOUSE_WOBBLE } else { FINGER_WOBBLE }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gesture {
    Hover(Option<Point>),
    Press(Path),
    Drag(Path),
    Release(Path),
    /// The press came to nothing.
    Cancel,
    Secondary(Point),
    LongPress(Point),
    ChordHeld(Point),
    Chord(Point),
    /// A pan or a pinch.
    Shift {
        by: Point,
        zoom: f64,
        about: Point,
    },
}

/// What a board makes of touches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Handling {
    /// One finger taps or drags. Several together do nothing.
    Plain,
    /// Every finger taps or drags, even before the last has lifted.
    Rapid,
    /// As `Plain`, with long presses and pinches. Once it is zoomed, one finger pans.
    Zoomable { is_zoomed: bool },
}

pub(super) fn distance(one: Point, other: Point) -> f64 {
    (one.0 - other.0).hypot(one.1 - other.1)
}
