//! Replay, review and exploring: one mode, over a tree of moves. Nothing that happens in it is saved.

pub(crate) mod mode;
pub(crate) mod review;
mod verdicts;
