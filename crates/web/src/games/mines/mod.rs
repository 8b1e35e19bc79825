//! Minesweeper.

mod board;
mod coaching;
pub(super) mod entry;
mod face;
mod game;
mod layout;
mod link;
mod logic;
mod notation;
mod odds;
mod paint;
mod panel;
mod records;
mod rules;
mod settings;

words!("games/mines");
