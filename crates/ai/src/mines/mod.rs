//! Minesweeper: deals that need no guess, exact odds, and the best guess where one is needed.

mod answers;
mod clues;
mod count;
mod deal;
mod endgame;
mod frontier;
mod grid;
mod guess;
mod ideas;
mod odds;
mod position;
mod problems;
mod referee;
mod service;
mod weighed;

pub(crate) use service::Mines;
