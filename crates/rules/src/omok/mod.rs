//! Omok (gomoku) on 15×15 points. Five or more in a row wins.

mod point;
mod position;
mod setup;

pub use point::{Point, SIZE};
pub use position::{BothHaveFive, IllegalMove, Position};
pub use setup::Setup;
