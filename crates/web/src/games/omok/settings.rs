use super::words;
use crate::ui::settings::Switch;

pub(super) const COORDINATES: Switch =
    Switch { key: "omok-coordinates", label: words::COORDINATES, default: false };
pub(super) const MOVE_NUMBERS: Switch =
    Switch { key: "omok-numbers", label: words::MOVE_NUMBERS, default: false };
pub(super) const FORBIDDEN_MARKS: Switch =
    Switch { key: "omok-marks", label: words::FORBIDDEN_MARKS, default: true };
pub(super) const CONFIRM: Switch =
    Switch { key: "omok-confirm", label: words::CONFIRM_TOUCH, default: true };
