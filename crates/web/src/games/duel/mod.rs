//! What games for two share: who plays, the two sides' pieces, and their words.

pub(crate) mod mood;
pub(crate) mod paint;
pub(crate) mod players;
pub(crate) mod sides;

words!("games/duel");
