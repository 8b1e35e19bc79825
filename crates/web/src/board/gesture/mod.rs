//! Turns pointer events into gestures. It knows of neither cells nor games.

mod mouse;
pub(crate) mod pointer;
#[cfg(test)]
mod tests;
mod touch;

use pointer::{Device, Gesture, Handling, LEFT, Pointer};

#[derive(Default)]
pub(crate) struct Gestures {
    mouse: mouse::Mouse,
    touch: touch::Touch,
}

impl Gestures {
    pub(crate) fn follow(&mut self, pointer: &Pointer, handling: Handling) -> Option<Gesture> {
        let as_mouse = match pointer.device {
            Device::Mouse => true,
            Device::Finger => false,
            // A pen hovers and has a barrel button like a mouse, but presses like a finger.
            Device::Pen => pointer.buttons != LEFT && !self.touch.follows(pointer.id),
        };
        if as_mouse { self.mouse.follow(pointer) } else { self.touch.follow(pointer, handling) }
    }

    /// When [`Gestures::wake`] should be called, if a long press is under way.
    pub(crate) fn deadline(&self) -> Option<f64> {
        self.touch.deadline()
    }

    pub(crate) fn wake(&mut self, now: f64) -> Option<Gesture> {
        self.touch.wake(now)
    }
}
