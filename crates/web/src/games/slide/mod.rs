//! The sliding puzzle.

mod board;
mod coaching;
pub(super) mod entry;
mod game;
mod link;
mod paint;
mod panel;
mod records;
mod rules;
mod settings;
mod style;

words!("games/slide");
