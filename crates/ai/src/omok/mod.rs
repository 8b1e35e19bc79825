//! The omok engine: line patterns, a learned network, selective search and searches of threats.

mod answers;
mod board;
mod cells;
mod deepening;
mod design;
mod evaluator;
mod fouls;
#[cfg(feature = "lab")]
pub mod lab;
mod layer;
mod levels;
mod move_list;
mod network;
mod opening;
mod patterns;
mod reading;
mod referee;
mod root;
mod search;
mod service;
mod shapes;
mod table;
mod tactics;
mod taste;
#[cfg(test)]
mod tests;
mod threat_map;
mod threats;

pub(crate) use service::Omok;
