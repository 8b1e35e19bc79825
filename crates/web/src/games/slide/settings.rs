use super::words;
use crate::games::cell_size::CellSize;
use crate::ui::settings::{Setting, Stored, Switch};

pub(super) const INVERT: Switch =
    Switch { key: "slide-invert", label: words::INVERT, default: false };
pub(super) const HOVER: Switch = Switch { key: "slide-hover", label: words::HOVER, default: false };
pub(super) const INSTANT: Switch =
    Switch { key: "slide-instant", label: words::INSTANT, default: false };
pub(super) const SPACE: Switch =
    Switch { key: "slide-space", label: words::SPACE_SHUFFLES, default: false };
pub(super) const NUMBERS: Switch =
    Switch { key: "slide-numbers", label: words::NUMBERS_ON_TOP, default: false };
pub(super) const CELL_SIZE: CellSize = CellSize::new("slide-cell-size", [64.0, 132.0, 184.0]);
pub(super) const COLOURS: Setting<Colours> = Setting::new("slide-colours");

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Colours {
    #[default]
    Plain,
    Rows,
    Fringe,
}

impl Stored for Colours {
    fn read(text: &str) -> Option<Colours> {
        [Colours::Plain, Colours::Rows, Colours::Fringe].into_iter().find(|it| it.write() == text)
    }

    fn write(&self) -> String {
        match self {
            Colours::Plain => "none".to_owned(),
            Colours::Rows => "rows".to_owned(),
            Colours::Fringe => "fringe".to_owned(),
        }
    }
}
