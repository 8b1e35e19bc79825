//! The player's preferences. Only those that were changed have a value.

use crate::params::Params;
use crate::text::Phrase;
use crate::words;

pub(crate) const LANGUAGE: &str = "language";
pub(crate) const THEME: &str = "theme";
pub(crate) const SOUND: Switch = Switch { key: "sound", label: words::SOUND, default: true };

/// A setting that is on or off.
pub(crate) struct Switch {
    pub key: &'static str,
    pub label: Phrase,
    pub default: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Settings(pub Params);

impl Switch {
    pub(crate) fn is_on(&self, settings: &Settings) -> bool {
        settings.0.get(self.key).map_or(self.default, |value| value == "on")
    }

    /// What the `set` command takes to turn the switch on or off.
    pub(crate) fn assignment(&self, on: bool) -> String {
        format!("{}={}", self.key, if on { "on" } else { "off" })
    }
}
