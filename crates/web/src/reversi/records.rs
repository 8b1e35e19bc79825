//! Reversi in other programs' formats.

use super::link;
use crate::exchange::{Candidate, Export, Reader};
use crate::words;
use hanpan_rules::reversi::{self, Game};

pub(super) const READER: Reader = Reader {
    likeness: reversi::likeness,
    read: |source| {
        let open = |draft| Candidate::of_draft(draft, |d| Game::replay(d).map(|g| link::write(&g)));
        Ok(reversi::read(source)?.into_iter().map(open).collect())
    },
    unstated: &[],
};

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
