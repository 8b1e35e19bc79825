//! The sliding puzzle: shortest solutions where they can be proven, and short ones elsewhere.

mod answers;
mod beam;
mod errand;
mod lines;
mod method;
mod pace;
mod patterns;
mod problems;
mod proof;
mod puzzle;
mod referee;
mod service;
mod solver;
mod table;

pub(crate) use service::Slide;
