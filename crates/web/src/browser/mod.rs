//! Thin wrappers over the browser. None of them knows the app's state.

pub(crate) mod board;
pub(crate) mod calendar;
pub(crate) mod crash;
pub(crate) mod device;
pub(crate) mod dom;
pub(crate) mod engine;
pub(crate) mod figures;
pub(crate) mod files;
mod grid;
pub(crate) mod js;
pub(crate) mod local;
pub(crate) mod mount;
pub(crate) mod pen;
pub(crate) mod picture;
pub(crate) mod preferences;
pub(crate) mod speaker;
