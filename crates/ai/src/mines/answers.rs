//! Minesweeper's requests.

use super::clues::{Clues, State};
use super::frontier::Failure;
use super::grid::Cell;
use super::odds::Odds;
use super::{guess, position};
use crate::records;
use hanpan_coach::mines::View;
use hanpan_protocol::{Answer, Error, ErrorKind, List, Request};
use hanpan_rules::Size;
use hanpan_rules::mines::{self, Field, Mode};

pub(crate) fn read(request: &Request) -> Result<Answer, Error> {
    let (field, notes) = mines::read(&records::source(request)?).map_err(records::refuse)?;
    let (spec, about) = (field.spec(), records::about(&notes, 0));
    let about = about.with("width", &spec.size().width).with("height", &spec.size().height);
    Ok(with_rows(about.with("mines", &spec.mines()).with("bbbv", &field.bbbv()), &field))
}

fn with_rows(answer: Answer, field: &Field) -> Answer {
    answer.with("rows", &List::of(&field.rows(), String::as_str))
}

pub(crate) fn deal(request: &Request) -> Result<Answer, Error> {
    let size = Size::new(request.whole("width")?, request.whole("height")?);
    let (spec, mode) = (position::spec(size, request.whole("mines")?)?, mode(request)?);
    let first = request.cell("first", size.width, size.height)?;
    let Some(field) = super::deal::deal(spec, mode, first, request.seed) else {
        let (mines, mode) = (spec.mines(), mode.name());
        let message =
            format!("no {mode} deal of {mines} mines on {size} was found that needs no guess");
        return Err(Error::new(ErrorKind::NoDeal, &message));
    };
    Ok(with_rows(Answer::default(), &field))
}

pub(crate) fn odds(request: &Request) -> Result<Answer, Error> {
    let Weighed { covered, odds, .. } = weigh(request)?;
    Ok(Answer::of("odds", &List::of(&covered, |&cell| odds.of[cell]))
        .with("exact", &odds.layouts.is_some()))
}

pub(crate) fn best_move(request: &Request) -> Result<Answer, Error> {
    let Weighed { clues, mut covered, odds, .. } = in_play(request)?;
    covered.retain(|&cell| odds.of[cell] == 0.0);
    let best = covered.first().copied().unwrap_or_else(|| guess::best(&clues, &odds));
    let xy = |&cell: &Cell| clues.grid.xy(cell);
    Ok(Answer::of("safe", &List::of(&covered, xy)).with("cell", &xy(&best)))
}

pub(crate) fn coach(request: &Request) -> Result<Answer, Error> {
    let Weighed { clues, symbols, odds, .. } = in_play(request)?;
    let (size, mut by_index) = (clues.grid.size, Vec::new());
    clues.grid.cells().into_iter().for_each(|cell| by_index.push(odds.of[cell]));
    let view = View {
        size,
        mines: mines_in_all(&clues) as usize,
        is_cave: mode(request)? == Mode::Cave,
        symbols,
        odds: by_index,
        is_exact: odds.layouts.is_some(),
    };
    hanpan_coach::mines::answer(request, &view, &|| {
        let (x, y) = clues.grid.xy(guess::best(&clues, &odds));
        y * size.width + x
    })
}

#[inline(never)]
fn mines_in_all(clues: &Clues) -> isize {
    clues.mines_left + clues.all(State::Mine).len() as isize
}

#[inline(never)]
fn in_play(request: &Request) -> Result<Weighed, Error> {
    let weighed = weigh(request)?;
    if weighed.covered.iter().all(|&cell| weighed.odds.of[cell] == 1.0) {
        return Err(Error::new(ErrorKind::GameOver, "the game is over: every safe cell is open"));
    }
    Ok(weighed)
}

#[inline(never)]
fn mode(request: &Request) -> Result<Mode, Error> {
    Ok(Mode::BOTH[request.choice("mode", &Mode::BOTH.map(Mode::name))?])
}

struct Weighed {
    clues: Clues,
    symbols: Vec<u8>,
    covered: Vec<Cell>,
    odds: Odds,
}

fn weigh(request: &Request) -> Result<Weighed, Error> {
    let source = records::source(request)?;
    let (mut clues, symbols) =
        position::read(source.text().map_err(records::refuse)?, mode(request)?)?;
    let mut covered = clues.grid.cells();
    covered.retain(|&cell| !clues.is(cell, State::Open));
    let message = match super::odds::odds(&mut clues) {
        Ok(odds) => return Ok(Weighed { clues, symbols, covered, odds }),
        Err(Failure::Number(cell)) => {
            let (x, y) = clues.grid.xy(cell);
            format!("no layout of mines fits both the number at [{x},{y}] and what is around it")
        }
        Err(_) => format!("no layout of exactly {} mines fits the numbers", mines_in_all(&clues)),
    };
    Err(Error::new(ErrorKind::Impossible, &message))
}
