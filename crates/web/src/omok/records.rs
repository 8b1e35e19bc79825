//! Omok in other programs' formats.

use super::rule;
use crate::exchange::{Answer, Export};
use crate::params::Params;
use crate::words;
use hanpan_rules::omok::{Game, Setup};

/// The rule that the record names, as SGF's `RU` can, or else the one on the screen.
pub(super) fn terms(notes: &str, present: &Params) -> Params {
    let stated = notes.split('\n').find_map(|note| rule::named(note.strip_prefix("RU: ")?));
    rule::with(Params::default(), stated.unwrap_or(rule::read(present).unwrap_or_default()))
}

pub(super) fn imported(answer: Answer, terms: &Params) -> Params {
    let mut params = terms.clone().with("moves", &answer("moves"));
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
