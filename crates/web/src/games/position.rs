//! The one place where a game's types are erased, so that the modes are written once for all games.

use super::analysis::analyst::Analyst;
use super::coaching::advice::{Advice, Scores, Verdict};
use super::duel::sides;
use super::link_error::LinkError;
use super::params::Params;
use super::question::Asking;
use super::traits::{
    Adviser, Contest, Controls, Editable, Fallback, Game, Linked, Opened, OpeningTurn, Refusal,
    Solution, Surface, Yardstick,
};
use super::view::Hand;
use crate::board::input::Input;
use crate::ui::settings::Settings;
use hanpan_play::{Actor, Level, Ms, Rules, Seat, Status};
use hanpan_rules::Color;
use std::any::Any;
use std::fmt::{self, Display};
use std::ops::Deref;
use std::rc::Rc;

/// A position of any game.
pub(crate) struct Position(Box<dyn AnyGame>);

/// A move of any game. A position refuses that of another.
#[derive(Clone)]
pub(crate) struct Move(Rc<dyn AnyMove>);

trait AnyMove: Any + Display {
    fn equals(&self, other: &Move) -> bool;
}

impl<M: Any + Display + PartialEq> AnyMove for M {
    fn equals(&self, other: &Move) -> bool {
        other.typed() == Some(self)
    }
}

impl Move {
    fn new(typed: impl AnyMove) -> Move {
        Move(Rc::new(typed))
    }

    fn typed<M: Any>(&self) -> Option<&M> {
        (&*self.0 as &dyn Any).downcast_ref()
    }
}

impl PartialEq for Move {
    fn eq(&self, other: &Move) -> bool {
        (*self.0).equals(other)
    }
}

impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// `Game` without its types. A question is `None` in a game that lacks the trait for it.
pub(crate) trait AnyGame: Surface + Controls + Linked {
    fn respond(
        &self,
        input: Input,
        hand: &mut Hand,
        settings: &Settings,
        seed: u64,
    ) -> Option<Move>;
    fn ask_move(&self, level: Level, seed: u64, within: Option<Ms>) -> Option<Asking<Move>>;
    fn warm_up(&self) -> Option<Asking<()>>;
    fn fallback(&self, has_declined: bool) -> Option<Fallback>;
    fn ask_hint(&self) -> Option<Asking<Advice>>;
    fn ask_verdict(&self, played: &Move) -> Option<Asking<Verdict>>;
    fn ask_scores(&self) -> Option<Asking<Scores>>;
    fn ask_solution(&self) -> Option<Asking<Solution<Move>>>;
    fn adviser(&self) -> Option<&dyn Adviser>;
    fn analyst(&self) -> Option<&dyn Analyst>;
    fn editor(&self) -> Option<&dyn Editable>;
    fn yardstick(&self) -> Option<&dyn Yardstick>;
    fn contest(&self) -> Option<&dyn Contest>;
    fn rules(&self) -> &dyn AnyRules;
    fn rules_mut(&mut self) -> &mut dyn AnyRules;
}

/// `Rules` without its types. It is used through `Position`, which is `Rules` itself.
pub(crate) trait AnyRules {
    fn copy(&self) -> Position;
    fn read(&self, text: &str) -> Option<Move>;
    fn to_act(&self) -> Option<Actor>;
    fn standing(&self) -> Status;
    fn color(&self, seat: Seat) -> Option<Color>;
    fn make(&mut self, next: &Move) -> Result<(), Refusal>;
}

impl<G: Game> AnyGame for G {
    fn respond(
        &self,
        input: Input,
        hand: &mut Hand,
        settings: &Settings,
        seed: u64,
    ) -> Option<Move> {
        Game::respond(self, input, hand, settings, seed).map(Move::new)
    }

    fn ask_move(&self, level: Level, seed: u64, within: Option<Ms>) -> Option<Asking<Move>> {
        Some(self.engine()?.ask_move(level, seed, within).map(|answer| answer.map(Move::new)))
    }

    fn warm_up(&self) -> Option<Asking<()>> {
        Some(self.engine()?.warm_up())
    }

    fn fallback(&self, has_declined: bool) -> Option<Fallback> {
        self.engine()?.fallback(has_declined)
    }

    fn ask_hint(&self) -> Option<Asking<Advice>> {
        self.coach()?.ask_hint()
    }

    fn ask_verdict(&self, played: &Move) -> Option<Asking<Verdict>> {
        self.coach()?.ask_verdict(played.typed()?)
    }

    fn ask_scores(&self) -> Option<Asking<Scores>> {
        self.coach()?.ask_scores()
    }

    fn ask_solution(&self) -> Option<Asking<Solution<Move>>> {
        let erase = |Solution { moves, is_shortest }: Solution<G::Move>| Solution {
            moves: moves.into_iter().map(Move::new).collect(),
            is_shortest,
        };
        Some(self.solver()?.ask_solution().map(move |answer| answer.map(erase)))
    }

    fn adviser(&self) -> Option<&dyn Adviser> {
        Game::adviser(self)
    }

    fn analyst(&self) -> Option<&dyn Analyst> {
        Game::analyst(self)
    }

    fn editor(&self) -> Option<&dyn Editable> {
        Game::editor(self)
    }

    fn yardstick(&self) -> Option<&dyn Yardstick> {
        Game::yardstick(self)
    }

    fn contest(&self) -> Option<&dyn Contest> {
        Game::contest(self)
    }

    fn rules(&self) -> &dyn AnyRules {
        self
    }

    fn rules_mut(&mut self) -> &mut dyn AnyRules {
        self
    }
}

impl<G: Game> AnyRules for G {
    fn copy(&self) -> Position {
        Position(Box::new(self.clone()))
    }

    fn read(&self, text: &str) -> Option<Move> {
        self.read_move(text).map(Move::new)
    }

    fn to_act(&self) -> Option<Actor> {
        self.actor()
    }

    fn standing(&self) -> Status {
        self.status()
    }

    fn color(&self, seat: Seat) -> Option<Color> {
        self.color_of(seat)
    }

    fn make(&mut self, next: &Move) -> Result<(), Refusal> {
        self.play(next.typed().ok_or(Refusal::Silent)?)
    }
}

impl Rules for Position {
    type Move = Move;
    type Illegal = Refusal;

    fn read_move(&self, text: &str) -> Option<Move> {
        self.rules().read(text)
    }

    fn actor(&self) -> Option<Actor> {
        self.rules().to_act()
    }

    fn status(&self) -> Status {
        self.rules().standing()
    }

    /// Until an opening has settled the colours, a seat goes by the one that links name it by.
    fn color_of(&self, seat: Seat) -> Option<Color> {
        self.rules().color(seat).or_else(|| self.contest().map(|_| sides::color(seat)))
    }

    fn play(&mut self, next: &Move) -> Result<(), Refusal> {
        self.0.rules_mut().make(next)
    }
}

impl Position {
    pub(crate) fn last_cell(&self) -> Option<usize> {
        self.last_move(&|_| String::new()).map(|last| last.cell)
    }

    /// Whether it is known who has which colour.
    pub(crate) fn has_colors(&self) -> bool {
        self.rules().color(Seat::First).is_some()
    }

    pub(crate) fn opening_turn(&self) -> Option<OpeningTurn> {
        self.contest()?.opening_turn()
    }

    /// The move that a record calls so.
    pub(crate) fn move_named(&self, name: &str) -> Option<Move> {
        self.read_move(&self.analyst()?.spell(name))
    }
}

impl Clone for Position {
    fn clone(&self) -> Position {
        self.rules().copy()
    }
}

impl Deref for Position {
    type Target = dyn AnyGame;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

/// `Game::open`, for a game's entry in the list.
pub(crate) fn open<G: Game>(params: &Params, seed: u64) -> Result<Opened<Position>, LinkError> {
    let Opened { position, start, moves, given } = G::open(params, seed)?;
    let moves = moves.into_iter().map(Move::new).collect();
    Ok(Opened { position: Position(Box::new(position)), start, moves, given })
}
