//! Games to learn from. They are the same on any number of threads.

use super::self_play;
use crate::checkpoint::{self, read_whole, write_whole};
use anyhow::{Context, Result};
use hanpan_ai::omok_lab::{Table, Weights};
use rayon::prelude::*;
use std::cell::RefCell;
use std::fs;
use std::path::PathBuf;

const GAMES_PER_FILE: u64 = 1000;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The weights that play both sides
    #[arg(long, default_value = "crates/ai/data/omok.weights")]
    weights: PathBuf,
    /// How many thousands of games
    #[arg(long)]
    thousands: u64,
    /// The nodes of a move
    #[arg(long, default_value_t = 2000)]
    nodes: u64,
    /// The first game's seed; each game has the next
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The folder, which gets a file of about 1 MB for each thousand
    #[arg(long)]
    out: PathBuf,
}

thread_local! {
    static TABLE: RefCell<Table> = RefCell::default();
}

pub(crate) fn run(Options { weights, thousands, nodes, seed, out }: &Options) -> Result<()> {
    let weights = Weights::decode(&read_whole(weights)?)?;
    fs::create_dir_all(out).with_context(|| format!("creating {}", out.display()))?;
    let bar = checkpoint::progress_bar(0, thousands * GAMES_PER_FILE)?;
    let play = |seed| TABLE.with_borrow_mut(|table| self_play::play(&weights, table, *nodes, seed));
    for first in (0..*thousands).map(|thousand| seed + thousand * GAMES_PER_FILE) {
        let path = out.join(format!("{first}.games"));
        if !path.exists() {
            let seeds = first..first + GAMES_PER_FILE;
            let lines: Vec<_> = seeds.into_par_iter().flat_map_iter(play).collect();
            let mut bytes = Vec::new();
            for line in lines {
                line.write(&mut bytes);
            }
            write_whole(&path, &bytes)?;
        }
        bar.inc(GAMES_PER_FILE);
    }
    bar.finish();
    Ok(())
}
