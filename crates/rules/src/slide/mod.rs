//! The sliding puzzle. It is solved with the tiles in order and the gap last.

mod board;
mod shuffle;

pub use board::{Board, BoardError, GAP, Run, Stuck};
