//! Makes a bank. What it finds goes to a checkpoint, from which it can go on.

use super::{Banked, Entry, PIECES, check, rating};
use crate::checkpoint::{progress_bar, write_whole};
use crate::engine::Engine;
use anyhow::Result;
use hanpan_protocol::coach::{Omok, Reversi};
use hanpan_protocol::problem::RATINGS;
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use strum::VariantArray;

#[derive(clap::Args)]
pub(crate) struct Options {
    #[arg(value_parser = ["reversi", "omok"])]
    game: String,
    /// The game to stop before
    #[arg(long)]
    games: u64,
    /// Starts from the problems of the shipped bank that are still confirmed, as after a change of the engine
    #[arg(long)]
    keep: bool,
    /// The first game to look through
    #[arg(long, default_value_t = 0)]
    first: u64,
    /// Where its checkpoint is kept
    #[arg(long, default_value = "target/problems")]
    work: PathBuf,
    /// Where the bank's files go
    #[arg(long, default_value = "crates/ai/data")]
    out: PathBuf,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let engine = &mut hanpan_ai::Engine::default();
    match options.game.as_str() {
        "reversi" => make::<Reversi>(options, engine),
        _ => make::<Omok>(options, engine),
    }
}

fn make<G: Banked>(options: &Options, engine: &mut dyn Engine) -> Result<()> {
    let mut entries = gather::<G>(options, engine)?;
    rating::rate(&mut entries)?;
    entries.sort_by_key(|entry| entry.problem.rating);
    let mut pieces = [const { String::new() }; PIECES];
    for entry in &entries {
        let above = usize::from(entry.problem.rating - RATINGS.start());
        pieces[(above / (RATINGS.len() / PIECES)).min(PIECES - 1)] += &format!("{entry}\n");
    }
    for (text, number) in pieces.iter().zip(1..) {
        let name = format!("{}-problems-{number}.txt", options.game);
        write_whole(&options.out.join(name), text.as_bytes())?;
    }
    println!("{} problems", entries.len());
    Ok(())
}

/// The shipped problems as a checkpoint that goes on with `game`.
fn still_confirmed<G: Banked>(game: u64, engine: &mut dyn Engine) -> Result<String> {
    let (shipped, mut lines) = (G::problems(1, engine)?, String::new());
    for (entry, verdict) in shipped.iter().zip(check::all(&shipped)) {
        match verdict {
            Ok(()) => lines += &format!("{game} {entry}\n"),
            Err(why) => println!("dropped {}: {why:#}", entry.problem),
        }
    }
    Ok(lines)
}

/// A line of the checkpoint is the number of the game to go on with, and an entry.
fn gather<G: Banked>(options: &Options, engine: &mut dyn Engine) -> Result<Vec<Entry<G>>> {
    fs::create_dir_all(&options.work)?;
    let path = options.work.join(&options.game);
    if options.keep && !path.exists() {
        write_whole(&path, still_confirmed::<G>(options.first, engine)?.as_bytes())?;
    }
    let mut checkpoint = File::options().create(true).append(true).open(&path)?;
    let (mut entries, mut next_game) = (Vec::<Entry<G>>::new(), options.first);
    for (game, entry) in fs::read_to_string(&path)?.lines().filter_map(|it| it.split_once(' ')) {
        next_game = game.parse()?;
        entries.push(entry.parse()?);
    }
    let mut known: BTreeSet<_> = entries.iter().map(|it| G::canonical(&it.problem.start)).collect();
    let bar = progress_bar(next_game, options.games)?;
    for game in bar.wrap_iter(next_game..options.games) {
        let count = |theme| entries.iter().filter(|entry| entry.problem.theme == theme).count();
        let mut wanted = G::Theme::VARIANTS.to_vec();
        wanted.retain(|&theme| count(theme) < G::quota(theme));
        for entry in G::find(game, &wanted, engine)? {
            if known.insert(G::canonical(&entry.problem.start))
                && check::entry(&entry, engine).is_ok()
            {
                checkpoint.write_all(format!("{} {entry}\n", game + 1).as_bytes())?;
                entries.push(entry);
            }
        }
    }
    Ok(entries)
}
