//! Reversi in other programs' formats.

use crate::exchange::{Answer, Export};
use crate::params::Params;
use crate::words;
use hanpan_rules::reversi::Game;

pub(super) fn imported(answer: Answer, _: &Params) -> Params {
    let params =
        Params::default().with("board", &answer("start.board")).with("turn", &answer("start.turn"));
    params.with("moves", &answer("moves"))
}

pub(super) fn exports(game: &Game) -> Vec<Export> {
    let moves =
        (!game.moves().is_empty()).then(|| Export::text(&words::MOVE_LIST, "txt", game.to_text()));
    let others = [
        Export::text(&words::POSITION, "obf", game.board_string()),
        Export::text(&"PGN", "pgn", game.to_pgn()),
        Export::text(&"GGF", "ggf", game.to_ggf()),
        Export::text(&"SGF", "sgf", game.to_sgf()),
    ];
    moves.into_iter().chain(others).collect()
}
