//! How large a solo game's cells may grow. A board that would not fit has smaller ones.

use super::panel::Control;
use crate::ui::settings::{Setting, Settings, Stored};
use crate::ui::{widgets, words};

pub(crate) struct CellSize {
    setting: Setting<Scale>,
    /// In CSS pixels: small, medium and large.
    sides: [f64; 3],
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Scale {
    Small,
    #[default]
    Medium,
    Large,
    Fill,
}

impl Scale {
    const ALL: [Scale; 4] = [Scale::Small, Scale::Medium, Scale::Large, Scale::Fill];
}

impl Stored for Scale {
    fn read(text: &str) -> Option<Scale> {
        Scale::ALL.into_iter().find(|scale| scale.write() == text)
    }

    fn write(&self) -> String {
        match self {
            Scale::Small => "small".to_owned(),
            Scale::Medium => "medium".to_owned(),
            Scale::Large => "large".to_owned(),
            Scale::Fill => "fill".to_owned(),
        }
    }
}

impl CellSize {
    pub(crate) const fn new(key: &'static str, sides: [f64; 3]) -> CellSize {
        CellSize { setting: Setting::new(key), sides }
    }

    /// In CSS pixels.
    pub(crate) fn largest(&self, settings: &Settings) -> f64 {
        let scale = self.setting.get(settings).unwrap_or_default();
        self.sides.get(scale as usize).copied().unwrap_or(f64::INFINITY)
    }

    pub(crate) fn choices(&self, settings: &Settings) -> Control {
        let chosen = self.setting.get(settings).unwrap_or_default();
        let names = [words::SMALL, words::MEDIUM, words::LARGE, words::FILL];
        let choice = |(scale, name)| widgets::option(&self.setting, scale, chosen).text(&name);
        widgets::labelled(words::CELL_SIZE, Scale::ALL.into_iter().zip(names).map(choice).collect())
    }
}
