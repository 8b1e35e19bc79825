//! Minefields in other programs' formats.

use super::link;
use crate::exchange::{Answer, Contents, Export};
use crate::params::Params;
use crate::words;
use hanpan_rules::mines::{Board, Status};

/// No format states a mode, so it is the one on the screen.
pub(super) fn terms(_: &str, present: &Params) -> Params {
    Params::default().with("mode", &present.get("mode").unwrap_or(""))
}

pub(super) fn imported(answer: Answer, terms: &Params) -> Params {
    let size = format!("{}x{}", answer("width"), answer("height"));
    terms.clone().with("size", &size).with("layout", &link::layout(answer))
}

pub(super) fn exports(board: &Board) -> Vec<Export> {
    let Some(field) = board.field() else { return Vec::new() };
    let gives_away = board.status() == Status::Playing;
    let contents = Contents::Binary(field.to_mbf());
    vec![
        Export {
            gives_away,
            ..Export::text(&words::ROWS, "txt", crate::text::join(field.rows(), "\n") + "\n")
        },
        Export { format: "MBF".to_owned(), extension: "mbf", contents, gives_away },
    ]
}
