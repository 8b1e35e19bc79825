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

static TUNE: std::sync::LazyLock<[i32; 64]> = std::sync::LazyLock::new(|| {
    let mut all = [i32::MIN; 64];
    for pair in std::env::var("T").unwrap_or_default().split(',') {
        if let Some((index, value)) = pair.split_once(':') {
            all[index.parse::<usize>().unwrap()] = value.parse().unwrap();
        }
    }
    all
});

#[inline(always)]
fn tune(index: usize, default: i32) -> i32 {
    if TUNE[index] == i32::MIN { default } else { TUNE[index] }
}
