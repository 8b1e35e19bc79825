//! Tasks that are played to their point: a problem, or the positions of a stage one after another.

mod attempt;
mod commentary;
pub(crate) mod mode;
pub(crate) mod walk;
