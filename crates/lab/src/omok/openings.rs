//! Random openings that leave neither side ahead.

use super::self_play::scatter;
use crate::player::Player;
use anyhow::{Context, Result};
use hanpan_rules::omok::Rule;
use serde_json::json;

/// Nodes, each with the lead beyond which an opening is dropped. Most fall at the first.
const SIEVES: [(u64, i64); 3] = [(1_000, 120), (15_000, 70), (150_000, 50)];

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The engine's command
    engine: String,
    /// How many for each rule
    #[arg(long, default_value_t = 60)]
    count: usize,
}

pub(crate) fn run(Options { engine, count }: &Options) -> Result<()> {
    let mut player = Player::start(engine, "omok")?;
    let mut rng = fastrand::Rng::with_seed(0);
    for rule in Rule::ALL {
        let mut found = 0;
        'openings: while found < *count {
            let text = scatter(rule, 4 + found % 3, 1, 3, &mut rng).move_string();
            for (nodes, most) in SIEVES {
                let request = json!({ "game": "omok", "op": "move", "rule": rule.name(), "text": text, "nodes": nodes });
                if player.ask(&request)?["score"].as_i64().context("no score")?.abs() > most {
                    continue 'openings;
                }
            }
            println!("{} {text}", rule.name());
            found += 1;
        }
    }
    Ok(())
}
