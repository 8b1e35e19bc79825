//! Reversi's link parameters.

use super::Reversi;
use crate::game::Opening;
use crate::params::Params;
use crate::{duel, words};
use hanpan_rules::Color;
use hanpan_rules::reversi::{Game, Setup};

pub(super) fn open(params: &Params, _: u64) -> Result<Opening, String> {
    duel::check_players(params)?;
    let turn = duel::read_side(params, "turn")?.unwrap_or(Color::Black);
    let setup = Setup::from_board(params.get("board").unwrap_or(&Setup::START.board()), turn)
        .map_err(|error| words::explain(&error.into()))?;
    let game = Game::from_transcript(setup, params.get("moves").unwrap_or(""))
        .map_err(|error| words::explain(&error))?;
    let start = write(&game);
    Ok(Opening {
        game: Box::new(Reversi(Game::new(setup))),
        given: !start.is_empty(),
        start,
        moves: game.moves().iter().map(|(square, _)| square.to_string()).collect(),
    })
}

pub(super) fn write(game: &Game) -> Params {
    let mut params = Params::default();
    if *game.start() != Setup::START {
        params.set("board", &game.start().board());
        params.set("turn", &game.start().turn.name());
    }
    params.with("moves", &game.transcript())
}
