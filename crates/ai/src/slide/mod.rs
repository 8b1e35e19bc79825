//! The sliding puzzle: shortest solutions where they can be proven, and short ones elsewhere.

mod answers;
mod beam;
mod lines;
mod method;
mod pace;
mod patterns;
mod proof;
mod puzzle;
mod service;
mod solver;
mod table;

pub(crate) use service::Slide;
