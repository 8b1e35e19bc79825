//! The omok engine: line shapes, a small learned network, selective search and searches of threats.

mod answers;
mod board;
mod cells;
mod fouls;
#[cfg(feature = "lab")]
pub mod lab;
mod levels;
mod move_list;
mod network;
mod root;
mod search;
mod shapes;
mod table;
mod tactics;
#[cfg(test)]
mod tests;
mod threats;

pub(crate) use answers::{Engine, opening, read};

#[allow(missing_docs)]
pub static TUNE: [std::sync::atomic::AtomicI32; 64] =
    [const { std::sync::atomic::AtomicI32::new(0) }; 64];
#[inline(always)]
fn tune(index: usize, default: i32) -> i32 {
    if cfg!(target_arch = "wasm32") {
        default
    } else {
        default + TUNE[index].load(std::sync::atomic::Ordering::Relaxed)
    }
}
