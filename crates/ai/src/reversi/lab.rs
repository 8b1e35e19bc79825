//! The engine's insides, for `hanpan-lab`.

pub use super::board::{Board, squares};
pub use super::near_end::Memo;
pub use super::patterns::{Contents, PATTERNS};
pub use super::weights::{
    BIASES, DISC, LAYERS, STEPS_PER_DISC, Weights, between_knots, encode, shared_places,
};

use super::{near_end, referee};
use hanpan_protocol::reversi::Theme;
use hanpan_rules::reversi::{Position, Square};

/// How the exact score compares with `alpha`: a lower bound if above it, and else an upper bound.
pub fn bound(board: Board, alpha: i32, memo: &mut Memo) -> i32 {
    near_end::solve(board, alpha, memo, &mut 0)
}

/// Whether a move shows the idea of a theme.
pub fn shows(position: &Position, played: Square, theme: Theme) -> bool {
    referee::themed(position, played, theme).is_some()
}
