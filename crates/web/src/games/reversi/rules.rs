//! Reversi's position and moves, for a match.

use super::words;
use crate::games::duel::sides;
use crate::games::traits::Refusal;
use hanpan_play::{Actor, Rules, Seat, Status};
use hanpan_rules::Color;
use hanpan_rules::reversi::{Game, IllegalMove, Setup, Square};
use std::fmt;

#[derive(Clone)]
pub(super) struct Reversi {
    pub game: Game,
    pub awaits_opening: bool,
}

#[derive(Clone, PartialEq)]
pub(super) enum Move {
    Place(Square),
    /// A balanced opening is one move to a match, so that it cannot be half taken back.
    Opening(Vec<Square>),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Place(square) => square.fmt(f),
            Move::Opening(squares) => squares.iter().try_for_each(|square| square.fmt(f)),
        }
    }
}

pub(super) fn squares(game: &Game) -> impl Iterator<Item = Square> {
    game.moves().iter().map(|(square, _)| *square)
}

impl Rules for Reversi {
    type Move = Move;
    type Illegal = Refusal;

    fn read_move(&self, text: &str) -> Option<Move> {
        if self.awaits_opening {
            Some(Move::Opening(squares(&Game::from_transcript(Setup::START, text).ok()?).collect()))
        } else {
            text.parse().ok().map(Move::Place)
        }
    }

    fn actor(&self) -> Option<Actor> {
        sides::actor(self.game.position().turn(), self.awaits_opening)
    }

    fn status(&self) -> Status {
        sides::status(self.game.position().outcome())
    }

    fn color_of(&self, seat: Seat) -> Option<Color> {
        Some(sides::color(seat))
    }

    fn play(&mut self, next: &Move) -> Result<(), Refusal> {
        match (next, self.awaits_opening) {
            (Move::Place(square), false) => {
                self.game.play(*square).map(drop).map_err(|why| match why {
                    IllegalMove::Taken => Refusal::at(square.index(), words::TAKEN),
                    IllegalMove::TurnsNothing => Refusal::at(square.index(), words::TURNS_NOTHING),
                    IllegalMove::GameOver => Refusal::Silent,
                })
            }
            (Move::Opening(squares), true) => {
                let mut opened = Reversi { awaits_opening: false, ..self.clone() };
                squares.iter().try_for_each(|&square| opened.play(&Move::Place(square)))?;
                *self = opened;
                Ok(())
            }
            _ => Err(Refusal::Silent),
        }
    }
}
