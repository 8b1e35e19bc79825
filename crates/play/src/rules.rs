//! All that a match needs of a game.

use crate::seat::Seat;
use hanpan_rules::{Color, Outcome};
use serde::{Deserialize, Serialize};
use std::fmt::Display;

/// A position, and the moves from it.
pub trait Rules: Clone {
    /// Saves hold what it displays: one word, which must stay readable once it is released.
    type Move: Clone + PartialEq + Display;
    type Illegal;

    fn read_move(&self, text: &str) -> Option<Self::Move>;

    /// Whose decision it is. `None` once the game is over.
    fn actor(&self) -> Option<Actor>;

    fn status(&self) -> Status;

    /// A refused move changes nothing.
    fn play(&mut self, next: &Self::Move) -> Result<(), Self::Illegal>;

    /// `None` in a solo game, or while an opening rule has yet to settle the colours.
    fn color_of(&self, _seat: Seat) -> Option<Color> {
        None
    }

    fn seat_of(&self, color: Color) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.color_of(seat) == Some(color))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    Seat(Seat),
    /// Chance: a deal of mines, or a random opening.
    Dealer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub enum Status {
    Playing,
    /// The end of a game for two.
    Decided(Outcome),
    Won,
    Lost,
}

impl Status {
    pub const ENDINGS: [Status; 5] = [
        Status::Won,
        Status::Lost,
        Status::Decided(Outcome::Win(Color::Black)),
        Status::Decided(Outcome::Win(Color::White)),
        Status::Decided(Outcome::Draw),
    ];

    /// As saves and `data-status` spell it.
    pub fn name(self) -> &'static str {
        match self {
            Status::Playing => "playing",
            Status::Decided(Outcome::Win(color)) => color.name(),
            Status::Decided(Outcome::Draw) => "draw",
            Status::Won => "won",
            Status::Lost => "lost",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Status> {
        Status::ENDINGS.into_iter().chain([Status::Playing]).find(|status| status.name() == name)
    }

    pub fn winner(self) -> Option<Color> {
        match self {
            Status::Decided(Outcome::Win(color)) => Some(color),
            _ => None,
        }
    }
}

impl From<Status> for &str {
    fn from(status: Status) -> &'static str {
        status.name()
    }
}

impl TryFrom<String> for Status {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Status, &'static str> {
        Status::named(&name).ok_or("there is no such status")
    }
}
