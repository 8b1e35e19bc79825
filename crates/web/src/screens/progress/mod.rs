//! Progress: what the stored matches of one game come to.

mod calendar;
mod duel;
mod learning;
pub(crate) mod page;
mod parts;
pub(super) mod sitting;
mod solo;

words!("screens/progress");
