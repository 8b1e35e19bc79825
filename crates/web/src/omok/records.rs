//! Omok in other programs' formats.

use super::link;
use crate::exchange::{Candidate, Export, Reader};
use crate::words;
use hanpan_rules::omok::{self, Game, Setup};

pub(super) const READER: Reader = Reader {
    likeness: omok::likeness,
    read: |source| {
        let open = |draft| Candidate::of_draft(draft, |d| Game::replay(d).map(|g| link::write(&g)));
        Ok(omok::read(source)?.into_iter().map(open).collect())
    },
    unstated: &[],
};

pub(super) fn exports(game: &Game) -> Vec<Export> {
    let sgf = Export::text(&"SGF", "sgf", game.to_sgf());
    // Only SGF can hold a set-up.
    if *game.start() != Setup::EMPTY || game.moves().is_empty() {
        return vec![sgf];
    }
    let moves = Export::text(&words::MOVE_LIST, "txt", game.move_string());
    vec![moves, sgf, Export::text(&"psq", "psq", game.to_psq())]
}
