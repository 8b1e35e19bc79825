//! Random openings that leave neither side ahead.

use super::self_play::scatter;
use crate::player::Player;
use anyhow::Result;
use hanpan_protocol::omok::Move;
use hanpan_protocol::{Game, Limit};
use hanpan_rules::omok::Rule;

/// Nodes, each with the lead beyond which an opening is dropped. Most fall at the first.
const SIEVES: [(u64, i32); 3] = [(1_000, 120), (15_000, 70), (150_000, 50)];

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The engine's command
    engine: String,
    /// How many for each rule
    #[arg(long, default_value_t = 60)]
    count: usize,
    /// Another gives other openings
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub(crate) fn run(Options { engine, count, seed }: &Options) -> Result<()> {
    let mut player = Player::start(engine, Game::Omok)?;
    let mut rng = fastrand::Rng::with_seed(*seed);
    for rule in Rule::ALL {
        let mut found = 0;
        'openings: while found < *count {
            let game = scatter(rule, 4 + found % 3, 1, 3, &mut rng);
            for (nodes, most) in SIEVES {
                let request = Move {
                    position: (&game).into(),
                    limit: Limit::Nodes(nodes),
                    seed: 0,
                    within: None,
                };
                if player.ask(&request)?.score.abs() > most {
                    continue 'openings;
                }
            }
            println!("{} {}", rule.name(), game.move_string());
            found += 1;
        }
    }
    Ok(())
}
