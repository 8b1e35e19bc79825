//! What a cell shows. Faces 0 to 8 are open cells. Mines show only once the game is lost.

use super::words;
use crate::game::Face;
use hanpan_rules::mines::{Board, Cover, Status};

pub(super) const COVERED: Face = 9;
pub(super) const FLAG: Face = 10;
pub(super) const QUESTION: Face = 11;
pub(super) const WRONG_FLAG: Face = 12;
pub(super) const MINE: Face = 13;
pub(super) const EXPLODED: Face = 14;

pub(super) fn all(board: &Board) -> Vec<Face> {
    let revealed = board.field().filter(|_| board.status() == Status::Lost);
    let face = |(cell, cover): (usize, &Cover)| match (*cover, revealed.map(|f| f.is_mine(cell))) {
        (Cover::Open(number), _) => number,
        (Cover::Exploded, _) => EXPLODED,
        (Cover::Flag, Some(false)) => WRONG_FLAG,
        (Cover::Flag, _) => FLAG,
        (_, Some(true)) => MINE,
        (Cover::Question, _) => QUESTION,
        (Cover::Covered, _) => COVERED,
    };
    board.covers().iter().enumerate().map(face).collect()
}

pub(super) fn describe(face: Face) -> (String, String) {
    let (state, phrase) = match face {
        0 => ("0", words::CLEAR),
        COVERED => ("covered", words::COVERED),
        FLAG => ("flag", words::FLAG),
        QUESTION => ("question", words::QUESTION),
        WRONG_FLAG => ("flag", words::WRONG_FLAG),
        MINE => ("mine", words::MINE),
        EXPLODED => ("mine", words::EXPLODED),
        number => return (number.to_string(), number.to_string()),
    };
    (state.to_owned(), phrase.to_string())
}
