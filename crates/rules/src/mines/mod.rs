//! Minesweeper, in its classic form and as Cave. Cells are numbered as in [`crate::Size`].

mod board;
mod field;
mod mbf;
mod read;
mod spec;

pub use board::{Board, Cover, Refusal, Status};
pub use field::Field;
pub use read::{likeness, read};
pub use spec::{Mode, Spec, SpecError};
