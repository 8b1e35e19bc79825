//! What a game gives the coach, and what it gets back.

pub(crate) mod advice;
pub(crate) mod coach;
pub(crate) mod teaching;

words!("games/coaching");
