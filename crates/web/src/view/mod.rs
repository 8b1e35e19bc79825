//! The HTML around the board, as plain data. `browser::mount` puts it on the page.
//!
//! A button names its command in `data-action` and its argument in `data-value`.

mod coach;
pub(crate) mod history;
pub(crate) mod home;
pub(crate) mod icons;
mod node;
pub(crate) mod play;
mod players;
pub(crate) mod practice;
mod review;
pub(crate) mod sheet;
mod status;
mod tools;
mod transfer;
pub(crate) mod widgets;

pub(crate) use icons::Icon;
pub(crate) use node::{Node, el};
