//! Omok (gomoku) on 15×15 points. Five or more in a row wins.

mod game;
mod point;
mod position;
mod psq;
mod read;
mod setup;
mod write;

pub use game::Game;
pub use point::{Point, SIZE};
pub use position::{BothHaveFive, IllegalMove, Position};
pub use read::{likeness, read};
pub use setup::Setup;
