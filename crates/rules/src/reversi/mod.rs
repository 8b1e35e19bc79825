//! Reversi on 8×8. A side with no move passes by itself, so records need no passes.

mod bitboard;
mod position;
mod setup;
mod square;

pub use position::{IllegalMove, Played, Position};
pub use setup::{BoardError, Setup};
pub use square::{Square, Squares};
