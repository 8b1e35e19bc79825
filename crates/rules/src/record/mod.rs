//! What the four games' record readers share: decoding, limits, errors and notes.
//!
//! Each game's `read` recognises its formats by content, and takes them as people paste and save
//! them. Whatever it does not use as a move or a cell comes back as a [`Note`].

mod cause;
mod draft;
mod error;
pub(crate) mod move_list;
mod resignation;
pub(crate) mod sgf;
mod source;
pub(crate) mod text;

#[doc(hidden)]
pub use cause::Cause;
pub(crate) use draft::Written;
pub use draft::{Draft, Note};
pub use error::{Fault, RecordError};
pub(crate) use source::check_games;
pub use source::{Likeness, MAX_BYTES, MAX_GAMES, MAX_LINES, MAX_NESTING, Source};
