//! The reversi engine: bitboards, a pattern evaluation, selective search and an exact solver.

mod answers;
mod board;
mod deepening;
mod endgame;
#[cfg(feature = "lab")]
pub mod lab;
mod last_moves;
mod levels;
mod midgame;
mod mobility;
mod move_list;
mod near_end;
mod parity;
mod patterns;
mod reading;
mod referee;
mod root;
mod service;
mod stability;
mod table;
#[cfg(test)]
mod tests;
mod weights;

pub(crate) use service::Reversi;
