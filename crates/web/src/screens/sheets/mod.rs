//! What the one dialog shows.

mod help;
mod options;
pub(crate) mod sheet;
mod transfer;
