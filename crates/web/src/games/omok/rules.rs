//! Omok's position and moves, for a match.

use super::{opening, rule, words};
use crate::games::duel::sides;
use crate::games::traits::Refusal;
use hanpan_play::{Actor, Rules, Seat, Status};
use hanpan_rules::Color;
use hanpan_rules::omok::opening::{Choice, Decision, Opening, Player, Stage};
use hanpan_rules::omok::{Game, IllegalMove, Point, Rule, Setup};
use std::cell::OnceCell;
use std::fmt;

const FOUL_MARK: char = '!';

#[derive(Clone)]
pub(super) struct Omok {
    pub game: Game,
    pub awaits_opening: bool,
    /// Under Swap2 or Taraguchi-10. It is kept once it is over, since it says who has Black.
    pub opening: Option<Opening>,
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
    Choose(Choice),
    Offer(Point),
}

impl From<Decision> for Move {
    fn from(decision: Decision) -> Move {
        match decision {
            Decision::Stone(point) => Move::Place(point),
            Decision::Choose(choice) => Move::Choose(choice),
            Decision::Offer(point) => Move::Offer(point),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Place(point) => point.fmt(f),
            Move::Foul(point) => write!(f, "{point}{FOUL_MARK}"),
            Move::Opening(points) => points.iter().try_for_each(|point| point.fmt(f)),
            Move::Choose(choice) => Decision::Choose(*choice).fmt(f),
            Move::Offer(point) => Decision::Offer(*point).fmt(f),
        }
    }
}

impl Omok {
    pub(super) fn new(game: Game, awaits_opening: bool) -> Omok {
        Omok { game, awaits_opening, opening: None, forbidden: OnceCell::new() }
    }

    pub(super) fn of_opening(opening: Opening) -> Omok {
        let omok = Omok::new(opening.game().clone(), false);
        Omok { opening: Some(opening), ..omok }
    }

    /// The opening, until ordinary play begins.
    pub(super) fn under_way(&self) -> Option<&Opening> {
        self.opening.as_ref().filter(|opening| opening.stage() != Stage::Over)
    }

    /// What a tap on a point asks for.
    pub(super) fn move_at(&self, point: Point) -> Move {
        self.under_way().map_or(Move::Place(point), |opening| opening.decision_at(point).into())
    }

    pub(super) fn rule(&self) -> Rule {
        self.game.position().rule()
    }

    pub(super) fn forbidden(&self) -> &[Point] {
        self.forbidden.get_or_init(|| self.game.position().forbidden().collect())
    }

    pub(super) fn is_free(&self, point: Point) -> bool {
        if let Some(opening) = self.under_way() {
            return opening.check(opening.decision_at(point)).is_ok();
        }
        self.game.position().setup().stone(point).is_none() && !self.forbidden().contains(&point)
    }
}

fn seat(player: Player) -> Seat {
    match player {
        Player::First => Seat::First,
        Player::Second => Seat::Second,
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
            None => text.parse::<Decision>().ok().map(Move::from),
        }
    }

    fn actor(&self) -> Option<Actor> {
        let turn = self.game.position().turn();
        match (self.under_way(), &self.opening) {
            (Some(opening), _) => Some(Actor::Seat(seat(opening.actor()))),
            (None, Some(_)) => self.seat_of(turn?).map(Actor::Seat),
            (None, None) => sides::actor(turn, self.awaits_opening),
        }
    }

    fn status(&self) -> Status {
        sides::status(self.game.position().outcome())
    }

    fn color_of(&self, own: Seat) -> Option<Color> {
        let black = self.opening.as_ref().map_or(Some(Player::First), Opening::black)?;
        Some(if own == seat(black) { Color::Black } else { Color::White })
    }

    fn play(&mut self, next: &Move) -> Result<(), Refusal> {
        self.forbidden = OnceCell::new();
        if let Some(opening) = self.opening.as_mut().filter(|it| it.stage() != Stage::Over) {
            let decision = match *next {
                Move::Place(point) => Decision::Stone(point),
                Move::Choose(choice) => Decision::Choose(choice),
                Move::Offer(point) => Decision::Offer(point),
                Move::Foul(_) | Move::Opening(_) => return Err(Refusal::Silent),
            };
            opening
                .decide(decision)
                .map_err(|why| opening::wording::refusal(opening, decision, why))?;
            self.game = opening.game().clone();
            return Ok(());
        }
        match (next, self.awaits_opening) {
            (Move::Place(point), false) => {
                self.game.play(*point).map(drop).map_err(|why| match why {
                    IllegalMove::Taken => Refusal::at(point.index(), words::TAKEN),
                    IllegalMove::Forbidden(kind) => {
                        Refusal::at(point.index(), rule::foul_refusal(kind))
                    }
                    _ => Refusal::Silent,
                })
            }
            (Move::Foul(point), false) if self.game.lose_by_foul(*point) => Ok(()),
            (Move::Opening(points), true) => {
                let mut opened = Omok::new(self.game.clone(), false);
                points.iter().try_for_each(|&point| opened.play(&Move::Place(point)))?;
                *self = opened;
                Ok(())
            }
            _ => Err(Refusal::Silent),
        }
    }
}
