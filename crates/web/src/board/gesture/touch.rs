//! Every finger that is down, on the board or off it. When in doubt a touch does nothing, since a
//! wrong tap can lose a game.

use super::finger::{Finger, Role, is_palm};
use super::pointer::{Device, Gesture, Handling, Phase, Pointer, distance};
use crate::board::layout::Point;

#[derive(Default)]
pub(super) struct Touch {
    /// In the order in which they landed.
    fingers: Vec<Finger>,
}

impl Touch {
    pub(super) fn follows(&self, id: i32) -> bool {
        self.fingers.iter().any(|finger| finger.id == id)
    }

    pub(super) fn follow(&mut self, pointer: &Pointer, handling: Handling) -> Vec<Gesture> {
        let known = self.fingers.iter().position(|finger| finger.id == pointer.id);
        let is_pen_down = self.fingers.iter().any(|finger| finger.path.device == Device::Pen);
        match (pointer.phase, known) {
            // It is the hand that holds the pen.
            (Phase::Down | Phase::Move, _) if is_pen_down && pointer.device == Device::Finger => {
                Vec::new()
            }
            (Phase::Down, _) => Vec::from_iter(self.land(pointer, handling)),
            (Phase::Move, Some(index)) => Vec::from_iter(self.slide(index, pointer, handling)),
            (Phase::Up | Phase::Gone, Some(index)) => self.lift(index, pointer, handling),
            // It landed before this board was laid.
            (Phase::Move, None) => {
                self.fingers.push(Finger::new(pointer, Role::Idle, handling));
                Vec::new()
            }
            (Phase::Up | Phase::Gone, None) => Vec::new(),
        }
    }

    pub(super) fn deadline(&self) -> Option<f64> {
        self.fingers.iter().find_map(Finger::deadline)
    }

    pub(super) fn wake(&mut self, now: f64) -> Option<Gesture> {
        let is_due = |finger: &&mut Finger| finger.deadline().is_some_and(|due| due <= now);
        let held = self.fingers.iter_mut().find(is_due)?;
        held.role = Role::Idle;
        Some(Gesture::LongPress(held.path.from))
    }

    fn land(&mut self, pointer: &Pointer, handling: Handling) -> Option<Gesture> {
        // This also forgets any whose lifting never arrived.
        self.fingers.retain(|finger| !pointer.is_first && finger.id != pointer.id);
        let is_crowded = self.fingers.iter().any(|finger| !finger.is_resting(pointer.time));
        self.fingers.push(Finger::new(pointer, Role::Idle, handling));
        let cancel = match handling {
            _ if is_palm(pointer) => return None,
            Handling::Rapid => None,
            _ if is_crowded => return self.crowd(pointer.time, handling),
            // A hand that rests does not keep another from playing.
            _ => self.idle_all(),
        };
        let Some(finger) = self.fingers.last_mut().filter(|it| it.is_on_board) else {
            return cancel;
        };
        finger.role = Role::Pressing;
        Some(Gesture::Press(finger.path))
    }

    fn idle_all(&mut self) -> Option<Gesture> {
        let was_pressing = self.fingers.iter().any(|finger| finger.role == Role::Pressing);
        for finger in &mut self.fingers {
            finger.role = Role::Idle;
        }
        was_pressing.then_some(Gesture::Cancel)
    }

    /// Several fingers are at work, so none of them plays. They pinch, if the board can be zoomed.
    fn crowd(&mut self, now: f64, handling: Handling) -> Option<Gesture> {
        let cancel = self.idle_all();
        if let Handling::Zoomable { .. } = handling {
            for finger in self.fingers.iter_mut().filter(|finger| !finger.is_resting(now)) {
                finger.role = Role::Shifting;
            }
        }
        cancel
    }

    fn slide(&mut self, index: usize, pointer: &Pointer, handling: Handling) -> Option<Gesture> {
        let is_another_pressing =
            self.fingers.iter().any(|it| it.id != pointer.id && it.role == Role::Pressing);
        let finger = &mut self.fingers[index];
        let before = finger.path.to;
        let has_stirred = finger.follow(pointer, handling);
        match (finger.role, handling) {
            (Role::Shifting, _) => self.shift(index, before),
            (Role::Idle, Handling::Rapid) => None,
            (Role::Idle, _) if has_stirred && is_another_pressing => {
                self.crowd(pointer.time, handling)
            }
            (Role::Idle, _) => None,
            (Role::Pressing, _) if is_palm(pointer) => {
                finger.role = Role::Idle;
                Some(Gesture::Cancel)
            }
            (Role::Pressing, Handling::Zoomable { is_zoomed: true })
                if finger.deadline().is_none() =>
            {
                finger.role = Role::Shifting;
                let from = finger.path.from;
                self.shift(index, from)
            }
            (Role::Pressing, Handling::Zoomable { .. }) if finger.deadline().is_none() => {
                self.idle_all()
            }
            (Role::Pressing, _) => Some(Gesture::Drag(finger.path)),
        }
    }

    fn lift(&mut self, index: usize, pointer: &Pointer, handling: Handling) -> Vec<Gesture> {
        let mut finger = self.fingers.remove(index);
        if finger.role != Role::Pressing {
            return Vec::new();
        }
        if pointer.phase == Phase::Gone || is_palm(pointer) {
            return vec![Gesture::Cancel];
        }
        // Taps that overlap are played in the order in which they landed.
        let mut gestures = Vec::new();
        for earlier in self.fingers[..index].iter_mut().filter(|it| it.is_tapping(pointer.time)) {
            earlier.role = Role::Idle;
            gestures.push(Gesture::Release(earlier.path));
        }
        finger.follow(pointer, handling);
        gestures.push(finger.lift(pointer.time, handling));
        gestures
    }

    /// One of the fingers that pan and pinch has come from `from`.
    fn shift(&self, index: usize, from: Point) -> Option<Gesture> {
        let moved = &self.fingers[index];
        let shifting = || self.fingers.iter().filter(|finger| finger.role == Role::Shifting);
        if !shifting().any(|finger| finger.is_on_board) {
            return None;
        }
        let (to, count) = (moved.path.to, shifting().count() as f64);
        let by = ((to.0 - from.0) / count, (to.1 - from.1) / count);
        Some(match shifting().find(|finger| finger.id != moved.id).map(|it| it.path.to) {
            Some(other) => Gesture::Shift {
                by,
                zoom: distance(to, other).max(1.0) / distance(from, other).max(1.0),
                about: ((to.0 + other.0) / 2.0, (to.1 + other.1) / 2.0),
            },
            None => Gesture::Shift { by, zoom: 1.0, about: to },
        })
    }
}
