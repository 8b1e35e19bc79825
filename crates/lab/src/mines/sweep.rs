//! How many random expert boards an engine's moves win.

use crate::player::Player;
use anyhow::{Context, Result, ensure};
use hanpan_protocol::mines::Move;
use hanpan_protocol::{Game, Xy};
use hanpan_rules::mines::{Board, Cover, Field, Mode, Status};
use indicatif::ProgressIterator;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The engine's command
    engine: String,
    /// How many boards
    #[arg(long, default_value_t = 10_000)]
    games: usize,
    /// How many boards to pass over
    #[arg(long, default_value_t = 0)]
    skip: usize,
}

pub(crate) fn run(&Options { ref engine, games, skip }: &Options) -> Result<()> {
    let (mut player, mut won) = (Player::start(engine, Game::Mines)?, 0);
    for seed in (skip..skip + games).progress() {
        // Cave's deal spares the first cell alone, so the corner is safe but need not be a zero.
        let field = Field::random(Mode::Classic.presets()[2], Mode::Cave, 0, seed as u64);
        won += usize::from(wins(Board::dealt(field, Mode::Classic), &mut player)?);
    }
    let share = won as f64 / games as f64;
    let margin = 1.96 * (share * (1.0 - share) / games as f64).sqrt();
    let ms = 1000.0 * player.seconds() / games as f64;
    println!("{:.2}% ± {:.2} of {games} won; {ms:.0} ms a game", 100.0 * share, 100.0 * margin);
    Ok(())
}

fn wins(mut board: Board, player: &mut Player) -> Result<bool> {
    let size = board.spec().size();
    let cell = |xy: Xy| xy.index(size).context("a cell off the board");
    board.open(0)?;
    while board.status() == Status::Playing {
        let mut text = format!("{size}x{}", board.spec().mines());
        for (index, cover) in board.covers().iter().enumerate() {
            text.extend((index % size.width == 0).then_some('\n'));
            text.push(if let Cover::Open(number) = cover {
                char::from(b'0' + number)
            } else {
                'H'
            });
        }
        let answer = player.ask(&Move { position: super::classic(&text) })?;
        board.open(cell(answer.cell)?)?;
        for &xy in &answer.safe {
            // An earlier one's flood may have opened it.
            let _ = board.open(cell(xy)?);
            ensure!(board.status() != Status::Lost, "{xy:?} was not safe in {text}");
        }
    }
    Ok(board.status() == Status::Won)
}
