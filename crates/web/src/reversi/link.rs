//! Reversi's link parameters.

use super::Reversi;
use crate::duel::{self, Players, Seats};
use crate::game::Opening;
use crate::params::Params;
use crate::words;
use hanpan_rules::Color;
use hanpan_rules::reversi::{Game, Setup, Square};

/// A handicap's corners, in the customary order: a1, h8, h1, a8.
const CORNERS: [usize; 4] = [0, 63, 7, 56];

pub(super) fn open(params: &Params, _: u64) -> Result<Opening, String> {
    let mut players = Players::read(params)?;
    let turn = duel::read_side(params, "turn")?.unwrap_or(Color::Black);
    let stated = Setup::from_board(params.get("board").unwrap_or(&Setup::START.board()), turn)
        .map_err(|error| words::explain(&error.into()))?;
    let mut setup = stated;
    for corner in CORNERS.into_iter().take(players.handicap.into()).filter_map(Square::new) {
        setup.put(corner, Some(players.side));
    }
    let game = Game::from_transcript(setup, params.get("moves").unwrap_or(""))
        .map_err(|error| words::explain(&error))?;
    players.balanced &= setup == Setup::START && game.moves().is_empty();
    Ok(Opening {
        game: Box::new(Reversi { game: Game::new(setup), seats: Seats::new(players) }),
        given: stated != Setup::START || !game.moves().is_empty(),
        start: position(players.params(), &stated).with("moves", &game.transcript()),
        moves: game.moves().iter().map(|(square, _)| square.to_string()).collect(),
    })
}

/// Adds a set-up, unless it is the standard start.
pub(super) fn position(mut params: Params, setup: &Setup) -> Params {
    if *setup != Setup::START {
        params.set("board", &setup.board());
        params.set("turn", &setup.turn.name());
    }
    params
}
