//! Minesweeper's benchmarks.

mod checker;
pub(crate) mod deals;
pub(crate) mod odds;
pub(crate) mod sweep;
