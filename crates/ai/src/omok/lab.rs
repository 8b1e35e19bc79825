//! The engine's insides, for `hanpan-lab`.

pub use super::answers::{WORK_FOR_A_PROOF, board};
pub use super::board::Board;
pub use super::cells::{Cell, Cells, cell, point};
pub use super::design::{
    FEATURE_UNIT, FIRST_PATTERN, GATE_BITS, LAYER_UNIT, LEAK_BITS, LINES, MOST_FEATURE,
    MOST_LINE_FEATURE, ROLES, ROW, ROWS, SCORE_UNIT, WEIGHT_BITS, encode, lines_through, offset,
    own_first, part, role, rows, slot, slots,
};
use super::evaluator::Evaluator;
pub use super::network::Weights;
pub use super::patterns::{Kind, Patterns};
pub use super::root::{Goal, choose, prove};
pub use super::search::LEAST_WIN;
pub use super::table::Table;
pub use super::tactics::Standing;

/// The network's score for the mover.
pub fn guess(weights: &Weights, board: &Board) -> i32 {
    Evaluator::new(weights.under(board.rule), board).look(board).score
}

/// The empty cells.
pub fn empty_cells(board: &Board) -> Cells {
    board.empty
}
