//! Minesweeper's benchmarks.

mod checker;
pub(crate) mod deals;
mod grader;
mod grades;
pub(crate) mod odds;
pub(crate) mod sweep;

use hanpan_protocol::Record;
use hanpan_protocol::mines::{Dealt, Position};
use hanpan_rules::mines::Mode;

/// What a player of the classic game sees, from its text.
pub(crate) fn classic(text: &str) -> Position {
    Position { record: Record::new(text), mode: Mode::Classic, deal: Dealt::Done }
}
