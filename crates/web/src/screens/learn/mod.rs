//! Learn: what to do today, the course, and the way to the problems.

pub(crate) mod page;
pub(super) mod parts;
mod today;
