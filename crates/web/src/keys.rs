//! Which key does what.

use crate::text::Phrase;
use crate::words;
use hanpan_rules::Direction;

pub(crate) struct KeyPress {
    pub key: String,
    pub code: String,
    pub shift: bool,
    /// Control, or Command on a Mac.
    pub control: bool,
    pub alt: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    /// With Shift, an arrow always walks over the cells.
    Arrow {
        direction: Direction,
        shift: bool,
    },
    /// To the board's edge.
    Leap(Direction),
    Choose,
    /// As `Choose`, unless the game has another use for it.
    Space,
    Mark,
    Read(Reading),
    /// The same as the button with this `data-action`.
    Command(&'static str),
}

/// What a key reads out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reading {
    LastMove,
    Status,
    Row,
    Column,
    Diagonals,
    Neighbours,
}

/// The keys of every game, for "How to play".
pub(crate) const LEGEND: &[(&str, Phrase)] = &[
    ("H", crate::coach::words::HINT),
    ("N, F2", words::NEW_GAME),
    ("M", words::SOUND),
    ("L", words::KEY_LAST_MOVE),
    ("S", words::KEY_STATUS),
    ("R, C, D", words::KEY_LINE),
    ("A", words::KEY_NEIGHBOURS),
];

impl KeyPress {
    /// The Latin letter typed, or else the one printed on that key of a US keyboard: under a
    /// Korean input method or a Cyrillic layout, `key` holds none.
    fn letter(&self) -> Option<u8> {
        match (self.key.as_bytes(), self.code.as_bytes()) {
            (&[typed], _) => Some(typed.to_ascii_lowercase()),
            (_, &[b'K', b'e', b'y', printed]) => Some(printed.to_ascii_lowercase()),
            _ => None,
        }
    }

    pub(crate) fn meaning(&self) -> Option<Key> {
        match (self.alt, self.control, self.letter()) {
            (false, _, Some(b'z')) if self.shift => Some(Key::Command("redo")),
            (false, _, Some(b'z')) => Some(Key::Command("undo")),
            (false, _, Some(b'y')) => Some(Key::Command("redo")),
            (false, false, letter) => letter.and_then(letter_key).or_else(|| self.named_key()),
            _ => None,
        }
    }

    fn named_key(&self) -> Option<Key> {
        let arrow = |direction| Key::Arrow { direction, shift: self.shift };
        // An input method reports `Process` for every key that it sees.
        let name = if self.key == "Process" { &self.code } else { &self.key };
        Some(match name.as_str() {
            "ArrowUp" => arrow(Direction::Up),
            "ArrowDown" => arrow(Direction::Down),
            "ArrowLeft" => arrow(Direction::Left),
            "ArrowRight" => arrow(Direction::Right),
            "PageUp" => Key::Leap(Direction::Up),
            "PageDown" => Key::Leap(Direction::Down),
            "Home" => Key::Leap(Direction::Left),
            "End" => Key::Leap(Direction::Right),
            "Enter" => Key::Choose,
            " " | "Space" => Key::Space,
            "F2" => Key::Command("new"),
            _ => return None,
        })
    }
}

fn letter_key(letter: u8) -> Option<Key> {
    Some(match letter {
        b'f' => Key::Mark,
        b'u' => Key::Command("undo"),
        b'h' => Key::Command("hint"),
        b'n' => Key::Command("new"),
        b'p' => Key::Command("pause"),
        b'm' => Key::Command("mute"),
        b'?' => Key::Command("help"),
        b'l' => Key::Read(Reading::LastMove),
        b's' => Key::Read(Reading::Status),
        b'r' => Key::Read(Reading::Row),
        b'c' => Key::Read(Reading::Column),
        b'd' => Key::Read(Reading::Diagonals),
        b'a' => Key::Read(Reading::Neighbours),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(key: &str, code: &str) -> KeyPress {
        KeyPress { key: key.into(), code: code.into(), shift: false, control: false, alt: false }
    }

    #[test]
    fn shortcuts_survive_other_layouts_and_input_methods() {
        for key in ["f", "F", "ㄹ", "а", "Process"] {
            assert_eq!(press(key, "KeyF").meaning(), Some(Key::Mark), "{key}");
        }
        // On Dvorak the letter that is typed counts, not the key's place.
        assert_eq!(press("f", "KeyY").meaning(), Some(Key::Mark));
        assert_eq!(press("Process", "Space").meaning(), Some(Key::Space));
    }

    #[test]
    fn the_browser_keeps_its_own_shortcuts() {
        let with_control = |key, code| KeyPress { control: true, ..press(key, code) }.meaning();
        assert_eq!(with_control("r", "KeyR"), None);
        assert_eq!(with_control("z", "KeyZ"), Some(Key::Command("undo")));
        assert_eq!(KeyPress { alt: true, ..press("ArrowLeft", "ArrowLeft") }.meaning(), None);
    }
}
