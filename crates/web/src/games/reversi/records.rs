//! Reversi as a link, and in other programs' formats.

use super::link;
use super::rules::Reversi;
use crate::games::exchange::{Export, Imported};
use crate::games::params::Params;
use crate::games::question::{Asking, ask};
use crate::games::traits::Linked;
use crate::ui::words;
use hanpan_protocol::{Record, reversi as wire};
use hanpan_rules::Color;
use hanpan_rules::record::Note;

pub(super) fn read(record: Record, _: &[Note], _: &Params) -> Asking<Imported> {
    ask(wire::Read { record }, |read| {
        Imported::duel(link::of_setup(&read.start), &read.moves, read.resigned, read.variations)
    })
}

impl Linked for Reversi {
    fn link(&self) -> Params {
        link::of_setup(self.game.start()).with("moves", &self.game.transcript())
    }

    fn exports(&self, resigned: Option<Color>) -> Vec<Export> {
        let game = &self.game;
        let moves = (!game.moves().is_empty())
            .then(|| Export::text(&words::MOVE_LIST, "txt", game.to_text()));
        let others = [
            Export::text(&words::POSITION, "obf", game.board_string()),
            Export::text(&"PGN", "pgn", game.to_pgn_with(resigned)),
            Export::text(&"GGF", "ggf", game.to_ggf_with(resigned)),
            Export::text(&"SGF", "sgf", game.to_sgf_with(resigned)),
        ];
        moves.into_iter().chain(others).collect()
    }
}
