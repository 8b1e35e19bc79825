//! Omok in other programs' formats.

use crate::exchange::{Answer, Export};
use crate::params::Params;
use crate::words;
use hanpan_rules::omok::{Game, Setup};

pub(super) fn imported(answer: Answer, _: &Params) -> Params {
    let mut params = Params::default().with("moves", &answer("moves"));
    for name in ["black", "white", "turn"] {
        params.set(name, &answer(&format!("start.{name}")));
    }
    params
}

pub(super) fn exports(game: &Game) -> Vec<Export> {
    let sgf = Export::text(&"SGF", "sgf", game.to_sgf());
    // Only SGF can hold a set-up.
    if *game.start() != Setup::EMPTY || game.moves().is_empty() {
        return vec![sgf];
    }
    let moves = Export::text(&words::MOVE_LIST, "txt", game.move_string());
    vec![moves, sgf, Export::text(&"psq", "psq", game.to_psq())]
}
