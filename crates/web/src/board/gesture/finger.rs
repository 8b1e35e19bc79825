//! One finger, from when it lands until it lifts.

use super::pointer::{FINGER_WOBBLE, Gesture, Handling, Path, Pointer, distance};
use crate::board::layout::Point;

const LONG_PRESS_MS: f64 = 380.0;
/// Where a long press means something, a press between this and that is neither.
const LONGEST_TAP_MS: f64 = 250.0;
/// A touch that stays this long without moving is a hand at rest.
const RESTING_MS: f64 = 1200.0;
/// Touches that land this close together are one hand coming down.
const TOGETHER_MS: f64 = 120.0;
/// In CSS pixels: how far a long press may drift, unless drifting pans the board.
const LONG_PRESS_DRIFT: f64 = 22.0;
/// In CSS pixels: a finger that keeps moving by this much is panning slowly, and not holding.
const CREEP: f64 = 3.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    /// It may yet tap, drag or hold.
    Pressing,
    /// It pans, or with another pinches.
    Shifting,
    /// It plays nothing, but while it moves no other finger does either.
    Idle,
}

pub(super) struct Finger {
    pub id: i32,
    pub role: Role,
    pub path: Path,
    pub is_on_board: bool,
    began: f64,
    /// Where it last stirred, and from when it is at rest if it stays there.
    rest: (Point, f64),
    /// Where it is held, and when that makes a long press.
    hold: Option<(Point, f64)>,
}

/// A thumb pressed flat reports up to about 75 pixels.
pub(super) fn is_palm(pointer: &Pointer) -> bool {
    let (width, height) = pointer.contact;
    width.min(height) >= 80.0 || width.max(height) >= 110.0
}

impl Finger {
    pub(super) fn new(pointer: &Pointer, role: Role, handling: Handling) -> Finger {
        let (at, now) = (pointer.at, pointer.time);
        let can_zoom = matches!(handling, Handling::Zoomable { .. });
        let settling_ms = match can_zoom {
            _ if is_palm(pointer) => 0.0,
            true => RESTING_MS,
            false => TOGETHER_MS,
        };
        Finger {
            id: pointer.id,
            role,
            path: Path::new(pointer),
            is_on_board: pointer.is_on_board,
            began: now,
            rest: (at, now + settling_ms),
            hold: can_zoom.then_some((at, now + LONG_PRESS_MS)),
        }
    }

    /// Follows it to the pointer's place, and says whether that was more than a wobble.
    pub(super) fn follow(&mut self, pointer: &Pointer, handling: Handling) -> bool {
        let (at, now) = (pointer.at, pointer.time);
        self.path.extend(at);
        self.hold = match (self.hold, handling) {
            (_, Handling::Zoomable { is_zoomed: true }) if !self.path.is_steady() => None,
            (Some((held, _)), Handling::Zoomable { is_zoomed: true })
                if distance(held, at) >= CREEP =>
            {
                Some((at, now + LONG_PRESS_MS))
            }
            (hold, _) => hold.filter(|_| self.path.strayed <= LONG_PRESS_DRIFT),
        };
        let has_stirred = distance(self.rest.0, at) > FINGER_WOBBLE;
        if has_stirred {
            self.rest = (at, now + RESTING_MS);
        }
        has_stirred
    }

    pub(super) fn is_resting(&self, now: f64) -> bool {
        now >= self.rest.1
    }

    /// Whether it would be a quick tap if it lifted now.
    pub(super) fn is_tapping(&self, now: f64) -> bool {
        self.role == Role::Pressing && self.path.is_steady() && now - self.began <= LONGEST_TAP_MS
    }

    /// When it becomes a long press, if it can.
    pub(super) fn deadline(&self) -> Option<f64> {
        self.hold.filter(|_| self.role == Role::Pressing).map(|(_, due)| due)
    }

    /// What its press comes to as it lifts.
    pub(super) fn lift(&self, now: f64, handling: Handling) -> Gesture {
        let is_release = match handling {
            Handling::Zoomable { .. } => self.is_tapping(now),
            Handling::Plain | Handling::Rapid => {
                now - self.began < RESTING_MS || !self.path.is_steady()
            }
        };
        match self.deadline() {
            Some(due) if due <= now => Gesture::LongPress(self.path.from),
            _ if is_release => Gesture::Release(self.path),
            _ => Gesture::Cancel,
        }
    }
}
