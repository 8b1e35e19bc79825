//! Minefields in other programs' formats.

use super::link;
use crate::exchange::{Answer, Contents, Export};
use crate::params::Params;
use crate::words;
use hanpan_rules::mines::{Board, Status};

pub(super) fn imported(answer: Answer, present: &Params) -> Params {
    let cells = answer("rows").replace(',', "");
    let size = format!("{}x{}", answer("width"), answer("height"));
    let params =
        Params::default().with("mode", &present.get("mode").unwrap_or("")).with("size", &size);
    params
        .with("layout", &link::pack(cells.len(), &|cell| cells.as_bytes().get(cell) == Some(&b'*')))
}

pub(super) fn exports(board: &Board) -> Vec<Export> {
    let Some(field) = board.field() else { return Vec::new() };
    let gives_away = board.status() == Status::Playing;
    let contents = Contents::Binary(field.to_mbf());
    vec![
        Export { gives_away, ..Export::text(&words::ROWS, "txt", field.rows().join("\n") + "\n") },
        Export { format: "MBF".to_owned(), extension: "mbf", contents, gives_away },
    ]
}
