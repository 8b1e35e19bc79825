//! Fingers and pens. When in doubt a touch does nothing, since a wrong tap can lose a game.

use super::pointer::{Gesture, Handling, Path, Phase, Pointer, distance};
use crate::board::layout::Point;

const LONG_PRESS_MS: f64 = 380.0;
/// Where a long press means something, a press between this and that is neither.
const LONGEST_TAP_MS: f64 = 250.0;
/// A touch that stays this long without moving is a hand at rest.
const RESTING_MS: f64 = 1200.0;
/// Touches that land this close together are one hand coming down.
const TOGETHER_MS: f64 = 120.0;
/// In CSS pixels: how far a long press may drift.
const LONG_PRESS_DRIFT: f64 = 22.0;

#[derive(Default)]
pub(super) enum Touch {
    #[default]
    Idle,
    Pressing {
        id: i32,
        path: Path,
        began: f64,
        can_hold: bool,
    },
    /// One finger pans, and two pinch.
    Shifting(Vec<(i32, Point)>),
    /// Several touches landed together at this time.
    Crowded(f64),
}

/// A thumb pressed flat reports up to about 75 pixels.
fn is_palm((width, height): (f64, f64)) -> bool {
    width.min(height) >= 80.0 || width.max(height) >= 110.0
}

impl Touch {
    pub(super) fn follows(&self, pointer: i32) -> bool {
        match self {
            Touch::Pressing { id, .. } => *id == pointer,
            Touch::Shifting(fingers) => fingers.iter().any(|&(id, _)| id == pointer),
            Touch::Idle | Touch::Crowded(_) => false,
        }
    }

    pub(super) fn follow(&mut self, pointer: &Pointer, handling: Handling) -> Option<Gesture> {
        if pointer.phase == Phase::Down {
            return (!is_palm(pointer.contact)).then(|| self.land(pointer, handling)).flatten();
        }
        if !self.follows(pointer.id) {
            return None;
        }
        match self {
            Touch::Shifting(fingers) if pointer.phase == Phase::Move => shift(fingers, pointer),
            Touch::Shifting(fingers) => {
                fingers.retain(|&(id, _)| id != pointer.id);
                if fingers.is_empty() {
                    *self = Touch::Idle;
                }
                None
            }
            _ => self.press(pointer, handling),
        }
    }

    pub(super) fn deadline(&self) -> Option<f64> {
        match self {
            Touch::Pressing { began, can_hold: true, .. } => Some(began + LONG_PRESS_MS),
            _ => None,
        }
    }

    pub(super) fn wake(&mut self, now: f64) -> Option<Gesture> {
        self.deadline().filter(|&deadline| now >= deadline)?;
        let Touch::Pressing { path, .. } = std::mem::take(self) else { return None };
        Some(Gesture::LongPress(path.from))
    }

    fn land(&mut self, pointer: &Pointer, handling: Handling) -> Option<Gesture> {
        match self {
            Touch::Pressing { id, path, .. } if handling.pliable && *id != pointer.id => {
                *self = Touch::Shifting(vec![(*id, path.to), (pointer.id, pointer.at)]);
                Some(Gesture::Cancel)
            }
            Touch::Shifting(fingers) => {
                fingers.retain(|&(id, _)| id != pointer.id);
                fingers.push((pointer.id, pointer.at));
                None
            }
            Touch::Pressing { began, .. } | Touch::Crowded(began)
                if pointer.time - *began < TOGETHER_MS =>
            {
                *self = Touch::Crowded(pointer.time);
                Some(Gesture::Cancel)
            }
            // A hand that rests on the board does not keep another from playing.
            _ => {
                let (id, path, began) = (pointer.id, Path::new(pointer), pointer.time);
                *self = Touch::Pressing { id, path, began, can_hold: handling.pliable };
                Some(Gesture::Press(path))
            }
        }
    }

    fn press(&mut self, pointer: &Pointer, handling: Handling) -> Option<Gesture> {
        let Touch::Pressing { id, mut path, began, can_hold } = std::mem::take(self) else {
            return None;
        };
        path.extend(pointer.at);
        let held = pointer.time - began;
        let can_hold = can_hold && path.strayed <= LONG_PRESS_DRIFT;
        Some(match pointer.phase {
            _ if is_palm(pointer.contact) => Gesture::Cancel,
            Phase::Move if handling.zoomed && !can_hold => {
                *self = Touch::Shifting(vec![(id, pointer.at)]);
                let by = (path.to.0 - path.from.0, path.to.1 - path.from.1);
                Gesture::Shift { by, zoom: 1.0, about: pointer.at }
            }
            Phase::Move if handling.pliable && !can_hold => Gesture::Cancel,
            Phase::Move => {
                *self = Touch::Pressing { id, path, began, can_hold };
                Gesture::Drag(path)
            }
            Phase::Up if can_hold && held >= LONG_PRESS_MS => Gesture::LongPress(path.from),
            Phase::Up if handling.pliable && (held > LONGEST_TAP_MS || !path.is_steady()) => {
                Gesture::Cancel
            }
            Phase::Up if held < RESTING_MS || !path.is_steady() => Gesture::Release(path),
            _ => Gesture::Cancel,
        })
    }
}

fn shift(fingers: &mut [(i32, Point)], pointer: &Pointer) -> Option<Gesture> {
    let moved = fingers.iter().position(|&(id, _)| id == pointer.id)?;
    let from = std::mem::replace(&mut fingers[moved].1, pointer.at);
    let (to, count) = (pointer.at, fingers.len() as f64);
    let by = ((to.0 - from.0) / count, (to.1 - from.1) / count);
    Some(match fingers.iter().find(|&&(id, _)| id != pointer.id) {
        Some(&(_, other)) => Gesture::Shift {
            by,
            zoom: distance(to, other).max(1.0) / distance(from, other).max(1.0),
            about: ((to.0 + other.0) / 2.0, (to.1 + other.1) / 2.0),
        },
        None => Gesture::Shift { by, zoom: 1.0, about: to },
    })
}
