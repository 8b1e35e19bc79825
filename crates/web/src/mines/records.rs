//! Minefields in other programs' formats.

use super::link;
use crate::exchange::{Candidate, Contents, Export, Reader};
use crate::params::Params;
use crate::words;
use hanpan_rules::mines::{self, Board};

pub(super) const READER: Reader = Reader {
    likeness: mines::likeness,
    read: |source| {
        let (field, notes) = mines::read(source)?;
        let params = Params::default().with("size", &field.spec().size());
        Ok(vec![Candidate::of_deal(params.with("layout", &link::encode(&field)), &notes)])
    },
    unstated: &["mode"],
};

pub(super) fn exports(board: &Board) -> Vec<Export> {
    let Some(field) = board.field() else { return Vec::new() };
    let contents = Contents::Binary(field.to_mbf());
    vec![
        Export::text(&words::ROWS, "txt", field.rows().join("\n") + "\n"),
        Export { format: "MBF".to_owned(), extension: "mbf", contents },
    ]
}
