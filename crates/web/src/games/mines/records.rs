//! A minefield as a link, and in other programs' formats.

use super::rules::Mines;
use super::{link, words};
use crate::games::exchange::{Answer, Contents, Doubt, Export, Import, Imported, Terms};
use crate::games::params::Params;
use crate::games::question::{Asking, ask};
use crate::games::traits::Linked;
use crate::ui;
use hanpan_protocol::{Record, mines as wire};
use hanpan_rules::mines::{Mode, Spec, Status};
use hanpan_rules::record::Annotations;

/// Between the densest classic preset, 21%, and the caves' 40%.
const LEAST_CAVE_PERCENT: usize = 30;
/// On a smaller board the share of mines tells nothing.
const FEWEST_CELLS_TO_GUESS_MODE: usize = 50;

/// The mode is the record's. Failing that it is the one on the screen, unless the board looks like
/// the other's: then the player is asked.
pub(super) fn read(record: Record, terms: Terms) -> Asking<Import> {
    ask(wire::Read { record }, move |read| {
        let (Terms::Present(params) | Terms::Chosen(params)) = &terms;
        let given = link::read_mode(params).unwrap_or(Mode::Classic);
        let stated = read.mode.or(matches!(terms, Terms::Chosen(_)).then_some(given));
        if stated.is_none() && likely_mode(read.field.spec()).is_some_and(|likely| likely != given)
        {
            let answers = Mode::BOTH.map(answer).into();
            return Import::Doubt(Doubt {
                question: words::WHICH_MODE,
                why: words::WHICH_MODE_WHY,
                answers,
            });
        }
        let remarks = Vec::from_iter(
            stated.is_none().then(|| words::MODE_ASSUMED.with(&[&answer(given).name])),
        );
        Import::Read(Imported {
            link: link::dealt(stated.unwrap_or(given), &read.field, None),
            remarks,
            ..Imported::default()
        })
    })
}

fn likely_mode(spec: Spec) -> Option<Mode> {
    let cells = spec.size().cells();
    let is_dense = 100 * spec.mines() >= LEAST_CAVE_PERCENT * cells;
    (cells >= FEWEST_CELLS_TO_GUESS_MODE).then_some(if is_dense {
        Mode::Cave
    } else {
        Mode::Classic
    })
}

fn answer(mode: Mode) -> Answer {
    let (name, meaning) = match mode {
        Mode::Classic => (words::CLASSIC, words::CLASSIC_MEANS),
        Mode::Cave => (words::CAVE, words::CAVE_MEANS),
    };
    Answer {
        name,
        detail: meaning.to_string(),
        terms: Params::default().with("mode", &mode.name()),
    }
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

    fn exports(&self, _: &Annotations<String>) -> Vec<Export> {
        let Some(field) = self.board.field() else { return Vec::new() };
        let gives_away = self.board.status() == Status::Playing;
        let mbf = Export::new(&"MBF", "mbf", Contents::Binary(field.to_mbf()));
        vec![
            Export {
                gives_away,
                ..Export::text(&ui::words::ROWS, "txt", field.to_text(self.board.mode()))
            },
            Export { gives_away, left_out: vec![words::OMITS_MODE], ..mbf },
        ]
    }
}
