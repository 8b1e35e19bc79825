//! A match between two engines.

use crate::player::Player;
use crate::score;
use anyhow::{Context, Result, ensure};
use hanpan_rules::reversi::{Game, Setup};
use hanpan_rules::{Color, Outcome};
use indicatif::ProgressIterator;
use serde_json::json;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The first engine's command; the score is its own
    first: String,
    /// Its limit, such as level=3, ms=100, depth=4 or nodes=50000
    #[arg(value_parser = limit)]
    first_limit: (String, u64),
    /// The second engine's command, or "random" for a mover that picks any legal move
    second: String,
    /// Its limit
    #[arg(value_parser = limit, default_value = "level=1")]
    second_limit: (String, u64),
    /// How many games; an even number
    #[arg(long, default_value_t = 100)]
    games: usize,
    /// A file of transcripts, one a line
    #[arg(long, default_value = "crates/ai/data/reversi-openings.txt")]
    openings: PathBuf,
    /// How many openings to pass over
    #[arg(long, default_value_t = 0)]
    skip: usize,
}

fn limit(text: &str) -> Result<(String, u64)> {
    let (name, value) = text.split_once('=').context("write it as level=3")?;
    Ok((name.to_owned(), value.parse()?))
}

struct Side<'a> {
    /// `None` moves at random.
    player: Option<Player>,
    limit: &'a (String, u64),
}

impl<'a> Side<'a> {
    fn new(command: &str, limit: &'a (String, u64)) -> Result<Side<'a>> {
        Ok(Side {
            player: (command != "random").then(|| Player::start(command)).transpose()?,
            limit,
        })
    }

    fn play(&mut self, game: &mut Game, seed: u64) -> Result<()> {
        let square = match &mut self.player {
            Some(player) => {
                let (name, value) = self.limit;
                let text = game.board_string();
                let answer = player.ask(&json!({ "game": "reversi", "op": "move", "text": text, "seed": seed, name: value }))?;
                answer["move"].as_str().unwrap_or("").parse()?
            }
            None => {
                let mut rng = fastrand::Rng::with_seed(seed << 8 | game.moves().len() as u64);
                rng.choice(game.position().legal_moves()).context("no move")?
            }
        };
        game.play(square).map(drop).with_context(|| format!("{square} after {}", game.transcript()))
    }
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let Options { games, openings: path, .. } = options;
    ensure!(*games >= 4 && games % 2 == 0, "--games must be even and at least 4, not {games}");
    let openings =
        std::fs::read_to_string(path).with_context(|| format!("reading {}", path.display()))?;
    let openings: Vec<_> =
        openings.lines().enumerate().skip(options.skip).take(games / 2).collect();
    ensure!(
        openings.len() == games / 2,
        "{} has too few openings for {games} games",
        path.display()
    );

    let mut sides = [
        Side::new(&options.first, &options.first_limit)?,
        Side::new(&options.second, &options.second_limit)?,
    ];
    // Losses, draws and wins of the first side.
    let mut results = [0; 3];
    let mut pairs = Vec::new();
    for (index, opening) in openings.into_iter().progress() {
        let mut half_points = 0;
        for first in Color::BOTH {
            let mut game = Game::from_transcript(Setup::START, opening)?;
            while let Some(turn) = game.position().turn() {
                sides[usize::from(turn != first)]
                    .play(&mut game, 2 * index as u64 + first as u64)?;
            }
            let earned = match game.position().outcome() {
                Some(Outcome::Win(winner)) => 2 * usize::from(winner == first),
                _ => 1,
            };
            results[earned] += 1;
            half_points += earned;
        }
        pairs.push(half_points as f64 / 4.0);
    }

    let [score, least, most] = score::interval(&pairs).map(|share| share * 100.0);
    let [lost, drawn, won] = results;
    let [first, second] =
        sides.map(|side| side.player.map_or(0.0, |p| p.seconds()) / *games as f64);
    println!(
        "{score:.1}% (95%: {least:.0}–{most:.0}), +{won} ={drawn} -{lost}; {first:.2} s and {second:.2} s a game"
    );
    Ok(())
}
