//! Positions with a forced win: is it found, and does it hold when it is played out?

use crate::contest::Contest;
use crate::matches::{Side, limit};
use anyhow::{Context, Result, ensure};
use hanpan_protocol::Limit;
use hanpan_rules::omok::{Game, Rule, Setup};
use hanpan_rules::{Color, Outcome};
use std::path::PathBuf;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The engine's command
    engine: String,
    /// Lines of `black | white | b or w | …`, under the freestyle rule
    file: PathBuf,
    /// The command of the engine that defends
    defender: String,
    /// The defender's limit
    #[arg(value_parser = limit)]
    defender_limit: Limit,
    /// The time for each of the attacker's moves
    #[arg(long, default_value_t = 1000)]
    ms: u64,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let file = &options.file;
    let lines =
        std::fs::read_to_string(file).with_context(|| format!("reading {}", file.display()))?;
    let mut attacker = Side::new::<Game>(&options.engine, Limit::Ms(options.ms))?;
    let mut defender = Side::new::<Game>(&options.defender, options.defender_limit)?;
    let (mut won, mut slowest) = (0, 0f64);
    for line in lines.lines() {
        let mut game = position(line).with_context(|| format!("reading {line}"))?;
        let winner = game.start().turn;
        let began = std::time::Instant::now();
        let promised = attacker.play(&mut game, 0)?.win_in;
        slowest = slowest.max(began.elapsed().as_secs_f64());
        let promised = promised.with_context(|| format!("no win was found in {line}"))?;
        while let Some(turn) = game.turn() {
            if turn == winner { &mut attacker } else { &mut defender }.play(&mut game, 0)?;
        }
        let taken = game.moves().len().div_ceil(2) as u64;
        ensure!(
            game.outcome() == Some(Outcome::Win(winner)),
            "the win was lost: {}",
            game.to_sgf()
        );
        ensure!(taken <= promised, "a win in {promised} took {taken}: {}", game.to_sgf());
        won += 1;
    }
    println!(
        "{won} found and won, none later than promised; the slowest was found in {slowest:.2} s"
    );
    Ok(())
}

fn position(line: &str) -> Result<Game> {
    let mut fields = line.split('|').map(str::trim);
    let mut setup = Setup::EMPTY;
    for color in Color::BOTH {
        setup.add_stones(fields.next().context("no stones")?, color)?;
    }
    setup.turn =
        if fields.next().context("no mover")? == "b" { Color::Black } else { Color::White };
    Ok(Game::new(setup, Rule::Freestyle)?)
}
