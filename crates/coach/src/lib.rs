//! Why a move is good or bad: the ops `hint` and `judge` of `docs/coach.md`.
//!
//! This crate knows the rules, and borrows the searches of `hanpan-ai`, which calls it. It is a crate
//! of its own so that it is compiled for size, and nothing in it is a public interface.
#![forbid(unsafe_code)]
#![doc(hidden)]

mod advice;
pub mod mines;
mod notation;
pub mod omok;
mod reason;
pub mod reversi;
pub mod slide;

/// What a search expects of one move.
pub struct Line {
    /// The cells played, from the move on, without passes.
    pub moves: Vec<usize>,
    /// For the mover, in the game's own units.
    pub score: i32,
    /// Whether the score is certain.
    pub is_exact: bool,
}
