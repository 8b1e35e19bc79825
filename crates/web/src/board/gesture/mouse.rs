//! A mouse. Only its first button sends "down" and its last "up", so its buttons are compared.

use super::pointer::{Gesture, LEFT, MIDDLE, Path, Phase, Pointer, RIGHT};

#[derive(Default)]
pub(super) struct Mouse {
    buttons: u16,
    path: Option<Path>,
}

fn is_chord(buttons: u16) -> bool {
    buttons & MIDDLE != 0 || buttons & (LEFT | RIGHT) == LEFT | RIGHT
}

impl Mouse {
    pub(super) fn follow(&mut self, pointer: &Pointer) -> Option<Gesture> {
        // A new press forgets a release that never arrived.
        let before = if pointer.phase == Phase::Down { 0 } else { self.buttons };
        if pointer.phase == Phase::Gone {
            *self = Mouse::default();
            return Some(Gesture::Hover(None));
        }
        if pointer.phase != Phase::Down && before == 0 {
            // Buttons that were pressed elsewhere do nothing here.
            return Some(Gesture::Hover(Some(pointer.at)));
        }
        self.buttons = pointer.buttons;
        let pressed = pointer.buttons & !before;
        if is_chord(pointer.buttons) {
            self.path = None;
            Some(Gesture::ChordHeld(pointer.at))
        } else if is_chord(before) {
            Some(Gesture::Chord(pointer.at))
        } else if pressed & RIGHT != 0 {
            Some(Gesture::Secondary(pointer.at))
        } else if pressed & LEFT != 0 {
            Some(Gesture::Press(*self.path.insert(Path::new(pointer))))
        } else {
            self.path.as_mut()?.extend(pointer.at);
            match pointer.phase {
                _ if pointer.buttons & LEFT != 0 => self.path.map(Gesture::Drag),
                Phase::Up => self.path.take().map(Gesture::Release),
                _ => self.path.take().map(|_| Gesture::Cancel),
            }
        }
    }
}
