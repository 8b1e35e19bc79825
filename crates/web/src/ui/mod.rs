//! HTML as plain data, the controls that it is made of, text, sounds and settings.

/// Declares the module `words`, with a constant for each phrase in that folder's `words.json`.
macro_rules! words {
    ($folder:literal) => {
        pub(crate) mod words {
            use crate::ui::text::Phrase;
            include!(concat!(env!("OUT_DIR"), "/", $folder, "/words.rs"));
        }
    };
}

pub(crate) mod charts;
pub(crate) mod format;
pub(crate) mod icons;
pub(crate) mod node;
pub(crate) mod settings;
pub(crate) mod sound;
pub(crate) mod text;
pub(crate) mod widgets;

words!("ui");
