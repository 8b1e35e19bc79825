use super::words;
use crate::ui::settings::Switch;

pub(super) const LEGAL_MARKS: Switch =
    Switch { key: "reversi-marks", label: words::LEGAL_MARKS, default: true };
