//! Minesweeper's position, for a match.

use super::notation::{Move, Verb};
use super::words;
use crate::games::traits::Refusal;
use hanpan_play::{Actor, Rules, Seat, Status};
use hanpan_protocol::mines::Logic;
use hanpan_rules::mines::{self as rules, Board, Cover, Mode};

#[derive(Clone)]
pub(super) struct Mines {
    pub board: Board,
    /// The first cell that was opened.
    pub first: Option<usize>,
    pub last: Option<Last>,
    /// The first click, while it waits for the engine's deal.
    pub dealing: Option<usize>,
    pub is_random: bool,
    /// The grade that the player asked for, and that the next game gets.
    pub chosen_logic: Option<Logic>,
    /// The grade of this deal, which is lower or none if the engine found no better.
    pub logic: Option<Logic>,
    /// How often the first click had to be made again, for another kind of deal.
    pub fallbacks: usize,
    /// The board before the move that lost.
    pub before_loss: Option<Board>,
    /// By cell, whether a cave's flood has shown it to be wall.
    pub walls: Vec<bool>,
}

#[derive(Clone, Copy)]
pub(super) struct Last {
    pub cell: usize,
    pub opened: usize,
    pub was_mark: bool,
}

impl Mines {
    pub(super) fn new(board: Board, logic: Option<Logic>) -> Mines {
        Mines {
            board,
            first: None,
            last: None,
            dealing: None,
            is_random: false,
            chosen_logic: logic,
            logic,
            fallbacks: 0,
            before_loss: None,
            walls: Vec::new(),
        }
    }

    /// Returns how many cells were opened.
    fn apply(&mut self, &Move { ref verb, cell }: &Move) -> Result<usize, rules::Refusal> {
        let opened = match verb {
            Verb::Chord => return self.board.chord(cell),
            Verb::Mark { question_marks } => return self.board.mark(cell, *question_marks),
            Verb::Open => self.board.open(cell)?,
            Verb::Request if self.board.field().is_some() => return Err(rules::Refusal::WrongDeal),
            Verb::Request => {
                self.dealing = Some(cell);
                return Ok(0);
            }
            Verb::Lower => {
                let lower =
                    self.logic.and_then(Logic::below).filter(|_| self.dealing == Some(cell));
                self.logic = Some(lower.ok_or(rules::Refusal::WrongDeal)?);
                self.fallbacks += 1;
                return Ok(0);
            }
            Verb::Deal { field, is_random } => {
                let mut dealt = self.board.clone();
                dealt.deal(field.clone())?;
                let opened = dealt.open(cell)?;
                self.fallbacks += usize::from(*is_random && self.dealing.is_some());
                self.logic = self.logic.filter(|_| !is_random);
                (self.board, self.dealing, self.is_random) = (dealt, None, *is_random);
                opened
            }
        };
        self.first.get_or_insert(cell);
        Ok(opened)
    }

    /// A cave's flood shows a wall by stopping at it with no flag there.
    fn note_walls(&mut self) {
        let (size, covers) = (self.board.spec().size(), self.board.covers());
        let is_open = |near: usize| matches!(covers[near], Cover::Open(_));
        self.walls.resize(size.cells(), false);
        for (cell, is_wall) in self.walls.iter_mut().enumerate() {
            *is_wall |= matches!(covers[cell], Cover::Covered | Cover::Question)
                && size.beside(cell).any(is_open);
        }
    }
}

impl Rules for Mines {
    type Move = Move;
    type Illegal = Refusal;

    fn read_move(&self, text: &str) -> Option<Move> {
        Move::parse(text, self.board.spec().size())
    }

    fn actor(&self) -> Option<Actor> {
        let actor = if self.dealing.is_some() { Actor::Dealer } else { Actor::Seat(Seat::First) };
        (self.status() == Status::Playing).then_some(actor)
    }

    fn status(&self) -> Status {
        match self.board.status() {
            rules::Status::Playing => Status::Playing,
            rules::Status::Won => Status::Won,
            rules::Status::Lost => Status::Lost,
        }
    }

    fn play(&mut self, next: &Move) -> Result<(), Refusal> {
        let (cell, before) = (next.cell, self.board.clone());
        let opened = self.apply(next).map_err(|refusal| match refusal {
            rules::Refusal::Flagged => Refusal::at(cell, words::FLAGGED),
            _ => Refusal::Silent,
        })?;
        self.last = Some(Last { cell, opened, was_mark: matches!(next.verb, Verb::Mark { .. }) });
        if self.status() == Status::Lost {
            self.before_loss = Some(before);
        } else if self.board.mode() == Mode::Cave {
            self.note_walls();
        }
        Ok(())
    }
}
