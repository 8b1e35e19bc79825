//! What surrounds the board: the bar, the status, the strip for messages and the large buttons.

mod banner;
mod coach;
mod editor;
pub(super) mod players;
mod review;
pub(crate) mod screen;
mod status;
mod strip;
mod tools;
