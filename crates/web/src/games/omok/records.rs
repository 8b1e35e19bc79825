//! Omok as a link, and in other programs' formats.

use super::rules::Omok;
use super::{link, rule};
use crate::games::exchange::{Export, Imported};
use crate::games::params::Params;
use crate::games::question::{Asking, ask};
use crate::games::traits::Linked;
use crate::ui::words;
use hanpan_protocol::{Record, omok as wire};
use hanpan_rules::Color;
use hanpan_rules::omok::Setup;
use hanpan_rules::record::Note;

/// The rule is the one that the record names, as SGF's `RU` can, or else the one on the screen.
pub(super) fn read(record: Record, notes: &[Note], present: &Params) -> Asking<Imported> {
    let stated =
        notes.iter().filter(|note| note.label == "RU").find_map(|note| rule::named(&note.text));
    let rule = stated.unwrap_or(rule::read(present).unwrap_or_default());
    ask(wire::Read { position: wire::Position { record, rule } }, move |read| {
        let start = rule::params(rule).and(&link::of_setup(&read.start));
        Imported::duel(start, &read.moves, read.resigned, read.variations)
    })
}

impl Linked for Omok {
    fn link(&self) -> Params {
        self.again().and(&link::of_setup(self.game.start())).with("moves", &self.game.move_string())
    }

    fn again(&self) -> Params {
        rule::params(self.rule())
    }

    fn exports(&self, resigned: Option<Color>) -> Vec<Export> {
        let game = &self.game;
        let sgf = Export::text(&"SGF", "sgf", game.to_sgf_with(resigned));
        // Only SGF can hold a set-up.
        if *game.start() != Setup::EMPTY || game.moves().is_empty() {
            return vec![sgf];
        }
        let moves = Export::text(&words::MOVE_LIST, "txt", game.move_string());
        vec![moves, sgf, Export::text(&"psq", "psq", game.to_psq())]
    }
}
