//! The sliding puzzle's position and moves, for a match.

use super::style::Style;
use super::words;
use crate::games::traits::Refusal;
use hanpan_play::{Actor, Rules, Seat, Status};
use hanpan_rules::Direction;
use hanpan_rules::slide::{Board, GAP, Run};
use std::fmt;

#[derive(Clone)]
pub(super) struct Slide {
    pub start: Board,
    pub board: Board,
    pub style: Style,
    /// Every tile that slides counts as one.
    pub moves: usize,
    /// Tiles that slide the same way, one after another, count as one.
    pub runs: usize,
    /// The tile last pushed, and the run that it led.
    pub last: Option<(u8, Run)>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Move {
    /// The tile on this cell, and all between it and the gap.
    Push(usize),
    /// The one tile that can travel this way.
    Arrow(Direction),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Push(cell) => cell.fmt(f),
            Move::Arrow(way) => way.letter().fmt(f),
        }
    }
}

impl Slide {
    pub(super) fn new(board: Board, style: Style) -> Slide {
        Slide { start: board.clone(), board, style, moves: 0, runs: 0, last: None }
    }

    pub(super) fn pushed_cell(&self, next: Move) -> Option<usize> {
        match next {
            Move::Push(cell) => Some(cell),
            Move::Arrow(way) => self.board.feeder(way),
        }
    }
}

impl Rules for Slide {
    type Move = Move;
    type Illegal = Refusal;

    fn read_move(&self, text: &str) -> Option<Move> {
        let arrow = text.parse().ok().and_then(Direction::from_letter);
        arrow.map(Move::Arrow).or(text.parse().ok().map(Move::Push))
    }

    fn actor(&self) -> Option<Actor> {
        (!self.board.is_solved()).then_some(Actor::Seat(Seat::First))
    }

    fn status(&self) -> Status {
        if self.board.is_solved() { Status::Won } else { Status::Playing }
    }

    fn play(&mut self, next: &Move) -> Result<(), Refusal> {
        let cell = self.pushed_cell(*next).ok_or(Refusal::at(self.board.gap(), words::EDGE))?;
        let tile = *self.board.tiles().get(cell).filter(|&&t| t != GAP).ok_or(Refusal::Silent)?;
        let run = self.board.push(cell).map_err(|_| Refusal::at(cell, words::STUCK))?;
        self.moves += run.tiles;
        self.runs += usize::from(self.last.is_none_or(|(_, last)| last.direction != run.direction));
        self.last = Some((tile, run));
        Ok(())
    }
}
