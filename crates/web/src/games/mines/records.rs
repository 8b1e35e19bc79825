//! A minefield as a link, and in other programs' formats.

use super::link;
use super::rules::Mines;
use crate::games::exchange::{Contents, Export, Imported};
use crate::games::params::Params;
use crate::games::question::{Asking, ask};
use crate::games::traits::Linked;
use crate::ui::words;
use hanpan_protocol::{Record, mines as wire};
use hanpan_rules::Color;
use hanpan_rules::mines::{Mode, Status};
use hanpan_rules::record::Note;

/// No format states a mode, so it is the one on the screen.
pub(super) fn read(record: Record, _: &[Note], present: &Params) -> Asking<Imported> {
    let mode = link::read_mode(present).unwrap_or(Mode::Classic);
    ask(wire::Read { record }, move |read| Imported {
        link: link::dealt(mode, &read.field, None),
        variations: 0,
    })
}

impl Linked for Mines {
    fn link(&self) -> Params {
        let Some(field) = self.board.field() else { return self.again() };
        let first = self.first.filter(|&first| !field.is_mine(first));
        link::with_logic(link::dealt(self.board.mode(), field, first), self.logic)
    }

    fn again(&self) -> Params {
        link::undealt(self.board.mode(), self.board.spec(), self.chosen_logic)
    }

    fn variant(&self) -> Params {
        let board = link::undealt(self.board.mode(), self.board.spec(), self.logic);
        link::with_deal(board, self.is_random)
    }

    fn exports(&self, _: Option<Color>) -> Vec<Export> {
        let Some(field) = self.board.field() else { return Vec::new() };
        let gives_away = self.board.status() == Status::Playing;
        let contents = Contents::Binary(field.to_mbf());
        vec![
            Export {
                gives_away,
                ..Export::text(&words::ROWS, "txt", field.rows().join("\n") + "\n")
            },
            Export { format: "MBF".to_owned(), extension: "mbf", contents, gives_away },
        ]
    }
}
