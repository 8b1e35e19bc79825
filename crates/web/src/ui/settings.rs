//! The player's preferences. Only those that were changed have a value.

use super::text::{Language, Phrase};
use super::words;
use std::collections::BTreeMap;

pub(crate) const LANGUAGE: Setting<Language> = Setting::new("language");
pub(crate) const THEME: Setting<Theme> = Setting::new("theme");
/// The name of the player's latest photo.
pub(crate) const PHOTO: Setting<String> = Setting::new("photo");
pub(crate) const SOUND: Switch = Switch { key: "sound", label: words::SOUND, default: true };
pub(crate) const READ_ALOUD: Switch =
    Switch { key: "read-aloud", label: words::READ_ALOUD, default: false };
/// Whether a solo game ends with an expert's figures.
pub(crate) const FIGURES: Switch = Switch { key: "figures", label: words::FIGURES, default: false };
/// Whether the analysis board has the engine's lines.
pub(crate) const ENGINE: Switch = Switch { key: "engine", label: words::ENGINE, default: true };
/// Dictation and a stray finger type letters too, so their shortcuts can be turned off (WCAG 2.1.4).
pub(crate) const LETTER_KEYS: Switch =
    Switch { key: "letter-keys", label: words::LETTER_KEYS, default: true };

/// By key, as they are stored. Those of a newer release are carried along.
#[derive(Clone, Debug, Default)]
pub(crate) struct Settings(BTreeMap<String, String>);

/// A new value for a setting, in its stored form.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Assignment {
    pub key: String,
    pub value: String,
}

impl Settings {
    pub(crate) fn assign(&mut self, assignment: Assignment) {
        self.0.insert(assignment.key, assignment.value);
    }

    pub(crate) fn remove(&mut self, key: &str) {
        self.0.remove(key);
    }

    pub(crate) fn has(&self, key: &str) -> bool {
        self.0.contains_key(key)
    }

    pub(crate) fn pairs(&self) -> Vec<(String, String)> {
        self.0.clone().into_iter().collect()
    }

    fn text(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str)
    }
}

impl FromIterator<(String, String)> for Settings {
    fn from_iter<I: IntoIterator<Item = (String, String)>>(pairs: I) -> Settings {
        let mut settings = Settings::default();
        settings.0.extend(pairs);
        settings
    }
}

/// What a setting can hold.
pub(crate) trait Stored: Sized {
    fn read(text: &str) -> Option<Self>;
    fn write(&self) -> String;
}

pub(crate) struct Setting<T> {
    pub key: &'static str,
    read: fn(&str) -> Option<T>,
}

impl<T: Stored> Setting<T> {
    pub(crate) const fn new(key: &'static str) -> Setting<T> {
        Setting { key, read: T::read }
    }

    pub(crate) fn get(&self, settings: &Settings) -> Option<T> {
        (self.read)(settings.text(self.key)?)
    }

    pub(crate) fn assignment(&self, value: &T) -> Assignment {
        Assignment { key: self.key.to_owned(), value: value.write() }
    }
}

/// A setting that is on or off.
pub(crate) struct Switch {
    pub key: &'static str,
    pub label: Phrase,
    pub default: bool,
}

impl Switch {
    pub(crate) fn is_on(&self, settings: &Settings) -> bool {
        settings.text(self.key).map_or(self.default, |value| value == "on")
    }

    pub(crate) fn flipped(&self, settings: &Settings) -> Assignment {
        self.set_to(!self.is_on(settings))
    }

    pub(crate) fn set_to(&self, is_on: bool) -> Assignment {
        let value = if is_on { "on" } else { "off" };
        Assignment { key: self.key.to_owned(), value: value.to_owned() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Theme {
    #[default]
    Auto,
    Light,
    Dark,
}

impl Stored for Theme {
    fn read(text: &str) -> Option<Theme> {
        [Theme::Auto, Theme::Light, Theme::Dark].into_iter().find(|theme| theme.write() == text)
    }

    fn write(&self) -> String {
        match self {
            Theme::Auto => "auto".to_owned(),
            Theme::Light => "light".to_owned(),
            Theme::Dark => "dark".to_owned(),
        }
    }
}

impl Stored for Language {
    fn read(text: &str) -> Option<Language> {
        Language::from_tag(text)
    }

    fn write(&self) -> String {
        self.tag().to_owned()
    }
}

impl Stored for hanpan_play::Level {
    fn read(text: &str) -> Option<Self> {
        Self::parse(text)
    }

    fn write(&self) -> String {
        self.to_string()
    }
}

impl Stored for String {
    fn read(text: &str) -> Option<String> {
        Some(text.to_owned())
    }

    fn write(&self) -> String {
        self.clone()
    }
}
