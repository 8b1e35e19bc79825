use super::words;
use crate::ui::settings::Switch;
use hanpan_rules::mines::Mode;

/// With the other tool, a tap digs.
pub(super) const FLAG_TOOL: usize = 1;

pub(super) const RANDOM: Switch =
    Switch { key: "mines-random", label: words::ALWAYS_RANDOM, default: false };
pub(super) const ODDS: Switch =
    Switch { key: "mines-odds", label: words::SHOW_ODDS, default: false };

/// Each mode has its own switch, since their players expect different things.
pub(super) fn question_marks(mode: Mode) -> &'static Switch {
    match mode {
        Mode::Classic => {
            &Switch { key: "mines-classic-questions", label: words::QUESTION_MARKS, default: false }
        }
        Mode::Cave => {
            &Switch { key: "mines-cave-questions", label: words::QUESTION_MARKS, default: true }
        }
    }
}
