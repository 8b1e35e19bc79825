//! A position that has been read and given its odds, which most requests start from.

use super::clues::{Clues, State};
use super::grid::Cell;
use super::odds::Odds;
use super::{frontier, guess, position};
use hanpan_coach::mines::View;
use hanpan_protocol::mines::Position;
use hanpan_protocol::{ErrorKind, Failure};
use hanpan_rules::mines::Mode;
use hanpan_rules::record::Source;

fn mines_in_all(clues: &Clues) -> isize {
    clues.mines_left + clues.all(State::Mine).len() as isize
}

pub(super) fn in_play(position: &Position) -> Result<Weighed, Failure> {
    let weighed = weigh(position)?;
    if weighed.covered.iter().all(|&cell| weighed.odds.of[cell] == 1.0) {
        return Err(Failure::new(ErrorKind::GameOver, "the game is over: every safe cell is open"));
    }
    Ok(weighed)
}

/// A position, with each cell's chance of a mine.
pub(super) struct Weighed {
    mode: Mode,
    pub clues: Clues,
    symbols: Vec<u8>,
    pub covered: Vec<Cell>,
    pub odds: Odds,
}

impl Weighed {
    pub(super) fn view(&self) -> View {
        View {
            size: self.clues.grid.size,
            mines: mines_in_all(&self.clues) as usize,
            is_cave: self.mode == Mode::Cave,
            symbols: self.symbols.clone(),
            odds: self.clues.grid.cells().into_iter().map(|cell| self.odds.of[cell]).collect(),
            is_exact: self.odds.layouts.is_some(),
        }
    }

    /// By its number, row by row.
    pub(super) fn best_guess(&self) -> usize {
        let (x, y) = self.clues.grid.xy(guess::best(&self.clues, &self.odds));
        y * self.clues.grid.size.width + x
    }
}

pub(super) fn weigh(&Position { ref record, mode, .. }: &Position) -> Result<Weighed, Failure> {
    let (mut clues, symbols) = position::read(Source::new(&record.bytes)?.text()?, mode)?;
    let mut covered = clues.grid.cells();
    covered.retain(|&cell| !clues.is(cell, State::Open));
    let message = match super::odds::odds(&mut clues) {
        Ok(odds) => return Ok(Weighed { mode, clues, symbols, covered, odds }),
        Err(frontier::Failure::Number(cell)) => {
            let (x, y) = clues.grid.xy(cell);
            format!("no layout of mines fits both the number at [{x},{y}] and what is around it")
        }
        Err(_) => format!("no layout of exactly {} mines fits the numbers", mines_in_all(&clues)),
    };
    Err(Failure::new(ErrorKind::Impossible, message))
}
