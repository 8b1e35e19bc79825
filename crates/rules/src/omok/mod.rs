//! Omok (gomoku) on 15×15 points, under any of four rules.

mod foul;
mod game;
mod point;
mod position;
mod psq;
mod read;
mod row;
mod rule;
mod setup;
mod write;

pub use foul::{Foul, FoulKind};
pub use game::Game;
pub use point::{Point, SIZE};
pub use position::{BothHaveFive, IllegalMove, Position};
pub use read::{likeness, read};
pub use rule::Rule;
pub use setup::Setup;
