//! Black and White.

use super::words;
use crate::board::readable::Description;
use crate::board::scene::Face;
use crate::ui;
use crate::ui::text::Phrase;
use hanpan_play::{Actor, Seat, Status};
use hanpan_rules::{Color, Outcome};

pub(crate) const KEYS: &[(&str, Phrase)] = &[
    ("← ↑ ↓ →", words::KEY_WALK),
    ("Enter, Space", words::KEY_PLAY),
    ("Z", ui::words::UNDO),
    ("Y", ui::words::REDO),
];

pub(crate) fn name(color: Color) -> Phrase {
    match color {
        Color::Black => words::BLACK,
        Color::White => words::WHITE,
    }
}

/// Links name colours, and in them the first seat is Black's.
pub(crate) fn color(seat: Seat) -> Color {
    Color::BOTH[seat as usize]
}

pub(crate) fn seat(color: Color) -> Seat {
    Seat::BOTH[color as usize]
}

pub(crate) fn actor(turn: Option<Color>, awaits_opening: bool) -> Option<Actor> {
    turn.map(|color| if awaits_opening { Actor::Dealer } else { Actor::Seat(seat(color)) })
}

pub(crate) fn status(outcome: Option<Outcome>) -> Status {
    outcome.map_or(Status::Playing, Status::Decided)
}

pub(crate) fn describe(piece: Option<Color>) -> Description {
    let pieces = [words::BLACK_PIECE, words::WHITE_PIECE];
    Description::new(
        &piece.map_or("empty", Color::name),
        &piece.map_or(words::EMPTY, |it| pieces[it as usize]),
    )
}

/// The face of an empty place is 0, and those of the two sides follow.
pub(crate) fn face(piece: Option<Color>) -> Face {
    piece.map_or(0, |color| 1 + color as Face)
}

pub(crate) fn piece(face: Face) -> Option<Color> {
    Color::BOTH.get(usize::from(face).checked_sub(1)?).copied()
}
