//! Why a move is good or bad: the ops `hint`, `judge` and `scores` of `docs/coach.md`.
//!
//! This crate knows the rules, and borrows the searches of `hanpan-ai`, which calls it. Nothing in
//! it is a public interface.
#![forbid(unsafe_code)]
#![doc(hidden)]

mod area;
mod judgement;
pub mod mines;
pub mod omok;
pub mod reversi;
pub mod slide;

/// What a search expects of one move.
#[derive(Clone)]
pub struct Line<Cell> {
    /// The cells played, from the move on, without passes.
    pub moves: Vec<Cell>,
    /// For the mover, in the game's own units.
    pub score: i32,
    /// Whether the score is certain.
    pub is_exact: bool,
}
