use super::words;
use crate::games::cell_size::CellSize;
use crate::ui::settings::Switch;
use hanpan_rules::mines::Mode;

/// With the other tool, a tap digs.
pub(super) const FLAG_TOOL: usize = 1;

pub(super) const RANDOM: Switch =
    Switch { key: "mines-random", label: words::ALWAYS_RANDOM, default: false };
pub(super) const ODDS: Switch =
    Switch { key: "mines-odds", label: words::SHOW_ODDS, default: false };

pub(super) const DIM: Switch =
    Switch { key: "mines-dim", label: words::DIM_SATISFIED, default: false };
pub(super) const CELL_SIZE: CellSize = CellSize::new("mines-cell-size", [28.0, 48.0, 68.0]);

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
