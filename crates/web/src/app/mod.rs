//! The model, and `update`, which is pure: a `Msg` goes in and `Cmd`s come out. `runtime` does the rest.

mod actions;
mod analysing;
mod archive;
mod asked;
mod asking;
mod cmd;
mod count;
mod counting;
mod draft;
mod editing;
mod exporting;
mod far;
#[cfg(feature = "fuzzing")]
pub mod fuzzing;
#[cfg(any(all(test, not(target_arch = "wasm32")), feature = "fuzzing"))]
mod headless;
mod home;
mod importing;
mod learning;
mod lookups;
mod model;
mod msg;
mod navigation;
mod opening;
mod pasted_link;
mod photos;
mod players;
mod pool;
mod pooling;
mod practice;
mod preferences;
mod reading_aloud;
mod restoration;
mod restoring;
pub(crate) mod runtime;
mod saving;
mod starting;
mod studying;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod transfer;
mod update;
mod view;
