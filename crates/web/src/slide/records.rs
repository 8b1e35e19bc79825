//! Scrambles as speed-solvers write them.

use super::link;
use crate::exchange::{Candidate, Export, Reader};
use crate::words;
use hanpan_rules::slide::{self, Board};

pub(super) const READER: Reader = Reader {
    likeness: slide::likeness,
    read: |source| {
        let (board, notes) = slide::read(source)?;
        Ok(vec![Candidate::of_deal(link::dealt(&board), &notes)])
    },
    unstated: &[],
};

pub(super) fn exports(start: &Board) -> Vec<Export> {
    vec![Export::text(&words::ROWS, "txt", start.to_string())]
}
