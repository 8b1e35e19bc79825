//! The engine's insides, for `hanpan-lab`.

pub use super::answers::{WORK_FOR_A_PROOF, board};
pub use super::board::Board;
pub use super::cells::{Cell, cell, point};
pub use super::network::{
    FEATURE_UNIT, HALF, HIDDEN, MOST_FEATURE, OFFSETS, ROLES, SCORE_UNIT, SUM_SCALE, WEIGHT_UNIT,
    WIDTH, Weights, encode, offset, own_first, part, role,
};
pub use super::root::{Goal, choose, prove};
pub use super::search::LEAST_WIN;
pub use super::shapes::Crossing;
pub use super::table::Table;
pub use super::tactics::Standing;

/// The empty cells, each with its shapes.
pub fn crossings(board: &Board) -> impl Iterator<Item = (Cell, Crossing)> {
    board.empty.map(|cell| (cell, board.crossing(cell)))
}
