//! Omok's position and moves, for a match.

use super::{rule, words};
use crate::games::duel::sides;
use crate::games::traits::Refusal;
use hanpan_play::{Actor, Rules, Seat, Status};
use hanpan_rules::Color;
use hanpan_rules::omok::{Game, IllegalMove, Point, Rule, Setup};
use std::cell::OnceCell;
use std::fmt;

const FOUL_MARK: char = '!';

#[derive(Clone)]
pub(super) struct Omok {
    pub game: Game,
    pub awaits_opening: bool,
    /// Worked out once, and only for a position that is shown.
    forbidden: OnceCell<Vec<Point>>,
}

#[derive(Clone, PartialEq)]
pub(super) enum Move {
    Place(Point),
    /// The forbidden move that lost an imported game. No tap can play one.
    Foul(Point),
    /// A balanced opening is one move to a match, so that it cannot be half taken back.
    Opening(Vec<Point>),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Place(point) => point.fmt(f),
            Move::Foul(point) => write!(f, "{point}{FOUL_MARK}"),
            Move::Opening(points) => points.iter().try_for_each(|point| point.fmt(f)),
        }
    }
}

impl Omok {
    pub(super) fn new(game: Game, awaits_opening: bool) -> Omok {
        Omok { game, awaits_opening, forbidden: OnceCell::new() }
    }

    pub(super) fn rule(&self) -> Rule {
        self.game.position().rule()
    }

    pub(super) fn forbidden(&self) -> &[Point] {
        self.forbidden.get_or_init(|| self.game.position().forbidden().collect())
    }

    pub(super) fn is_free(&self, point: Point) -> bool {
        self.game.position().setup().stone(point).is_none() && !self.forbidden().contains(&point)
    }
}

impl Rules for Omok {
    type Move = Move;
    type Illegal = Refusal;

    fn read_move(&self, text: &str) -> Option<Move> {
        if self.awaits_opening {
            let opened = Game::from_move_string(Setup::EMPTY, text, self.rule()).ok()?;
            return Some(Move::Opening(opened.moves().iter().map(|(point, _)| *point).collect()));
        }
        match text.strip_suffix(FOUL_MARK) {
            Some(point) => point.parse().ok().map(Move::Foul),
            None => text.parse().ok().map(Move::Place),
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
        self.forbidden = OnceCell::new();
        match (next, self.awaits_opening) {
            (Move::Place(point), false) => {
                self.game.play(*point).map(drop).map_err(|why| match why {
                    IllegalMove::Taken => Refusal::at(point.index(), words::TAKEN),
                    IllegalMove::Forbidden(kind) => {
                        Refusal::at(point.index(), rule::foul_words(kind).1)
                    }
                    _ => Refusal::default(),
                })
            }
            (Move::Foul(point), false) if self.game.lose_by_foul(*point) => Ok(()),
            (Move::Opening(points), true) => {
                let mut opened = Omok::new(self.game.clone(), false);
                points.iter().try_for_each(|&point| opened.play(&Move::Place(point)))?;
                *self = opened;
                Ok(())
            }
            _ => Err(Refusal::default()),
        }
    }
}
