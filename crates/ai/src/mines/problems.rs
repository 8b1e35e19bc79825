//! Makes minesweeper's problems: small random boards are played by logic, and a problem is a moment
//! at which the next step is of the theme. Its rating grows with the clues that the step needs.

use super::ideas;
use super::referee::Seen;
use crate::problems::{nearest, rating_of, theme_for};
use fastrand::Rng;
use hanpan_protocol::coach::{Mines, Reason};
use hanpan_protocol::mines::{Kind, Start, Theme};
use hanpan_protocol::problem::{Problem, ProblemAnswer, ProblemId};
use hanpan_protocol::{Failure, Xy};
use hanpan_rules::Size;
use hanpan_rules::mines::{Board, Cover, Field, Mode, Spec, Status};
use std::ops::RangeInclusive;

const MOST_BOARDS: usize = 4000;
const MOST_CANDIDATES: usize = 24;
const MOST_CELLS_TO_DIG: usize = 5;
/// How much riskier than the best guesses every other cell must be.
const CLEARLY_RISKIER: f64 = 0.1;

/// Where each theme comes up unasked. A guess never does, since it is not proven, nor a cave, with its own rule.
const RATINGS: [(Theme, RangeInclusive<u16>); 10] = [
    (Theme::Numbers, 400..=750),
    (Theme::Flags, 400..=700),
    (Theme::Chord, 450..=800),
    (Theme::OneOne, 750..=1000),
    (Theme::OneTwo, 750..=1050),
    (Theme::OneTwoOne, 800..=1050),
    (Theme::OneTwoTwoOne, 850..=950),
    (Theme::Reduce, 900..=1300),
    (Theme::Count, 1300..=2400),
    (Theme::Chain, 1250..=2400),
];

pub(super) fn problem(ask: &Problem<Mines>) -> Result<ProblemAnswer<Mines>, Failure> {
    let mut rng = Rng::with_seed(ask.seed);
    let theme = ask.theme.unwrap_or_else(|| theme_for(ask.rating, &RATINGS, &mut rng));
    let boards = (0..MOST_BOARDS).filter_map(|_| deal(theme, ask.rating, &mut rng));
    let problem = nearest(ask, boards.filter_map(|it| find(it, theme)), MOST_CANDIDATES)?;
    let answers = Seen::new(&problem.start.0)?.right_moves(theme);
    Ok(ProblemAnswer::new(problem, answers))
}

/// A board after its first click. It is the larger, the higher the rating.
fn deal(theme: Theme, rating: u16, rng: &mut Rng) -> Option<Board> {
    let (mode, percent) = match theme {
        Theme::Wall => (Mode::Cave, rng.u8(36..44)),
        _ => (Mode::Classic, rng.u8(14..25)),
    };
    let least = if theme == Theme::OneTwoTwoOne { 6 } else { 5 };
    let side = usize::from(4 + rating / 450 + rng.u16(..2)).clamp(least, 8);
    let size = Size::new(side, side);
    let spec = Spec::new(size, size.cells() * usize::from(percent) / 100).ok()?;
    let first = usize::from(rng.u8(..size.cells() as u8));
    let mut board = Board::dealt(Field::random(spec, mode, first, rng.u64(..)), mode);
    (board.open(first).ok()? > side).then_some(board)
}

/// Plays on until the theme comes up, or a guess is needed.
fn find(mut board: Board, theme: Theme) -> Option<ProblemId<Mines>> {
    let is_single = matches!(theme, Theme::Numbers | Theme::Flags | Theme::Chord | Theme::Wall);
    while board.status() == Status::Playing {
        let step = single_step(&board);
        if step.is_some() && !is_single {
            take(&mut board, &step?);
            continue;
        }
        let seen = Seen::new(&board).ok()?;
        let reason = seen.hint().reason;
        if theme_of(&seen, &reason) == Some(theme) {
            let rating = rating(&seen, &reason);
            return Some(ProblemId { start: Start(board), theme, rating });
        }
        let decided = reason.goals.iter().chain(&reason.dangers);
        let decided: Vec<usize> = decided.filter_map(|it| it.index(board.spec().size())).collect();
        take(&mut board, Some(&decided).filter(|cells| !cells.is_empty())?);
    }
    None
}

/// The covered cells of a number that decides them all by itself.
fn single_step(board: &Board) -> Option<Vec<usize>> {
    let (size, covers) = (board.spec().size(), board.covers());
    (0..size.cells()).find_map(|cell| {
        let Cover::Open(number) = covers[cell] else { return None };
        let around = |cover| size.around(cell).filter(move |&near| covers[near] == cover);
        let room = around(Cover::Covered).count();
        let need = usize::from(number) - around(Cover::Flag).count();
        (room > 0 && (need == 0 || need == room)).then(|| around(Cover::Covered).collect())
    })
}

/// Flags the mines among cells that are decided, and digs the rest.
fn take(board: &mut Board, cells: &[usize]) {
    for &cell in cells {
        let is_mine = board.field().is_some_and(|field| field.is_mine(cell));
        // An earlier one's flood may have opened it, or won the game.
        let _ = if is_mine { board.mark(cell, false) } else { board.open(cell) };
    }
}

/// Of the simplest deduction, if that makes a fair problem.
fn theme_of(seen: &Seen, reason: &Reason<Mines>) -> Option<Theme> {
    let (to_dig, is_bare) = (seen.to_dig(), reason.given.is_empty());
    let has_pattern = |theme| ideas::pattern(&seen.board, theme).is_some();
    let theme = match (reason.kind, &reason.values[..]) {
        (Kind::Guess, _) => return is_a_clear_guess(seen).then_some(Theme::Guess),
        _ if seen.covered(|risk| risk == 0.0).is_empty() => return None,
        (Kind::NeedsAll, _) => return Some(Theme::Flags),
        (Kind::Satisfied, _) if to_dig.len() > 1 && to_dig.len() == reason.goals.len() => {
            Theme::Chord
        }
        (Kind::Satisfied, _) => Theme::Numbers,
        (Kind::SatisfiedByWall, _) => Theme::Wall,
        (Kind::OverlapSafe, [1, 1, _]) if is_bare => Theme::OneOne,
        (Kind::OneTwoOne, _) if has_pattern(Theme::OneTwoOne) => Theme::OneTwoOne,
        (Kind::OverlapMine | Kind::OverlapBoth, [1, 2, _]) if is_bare => {
            if has_pattern(Theme::OneTwoTwoOne) { Theme::OneTwoTwoOne } else { Theme::OneTwo }
        }
        (Kind::OverlapSafe | Kind::OverlapMine | Kind::OverlapBoth, _) if !is_bare => Theme::Reduce,
        (Kind::CasesSafe | Kind::CasesMine, _) => Theme::Chain,
        (Kind::CountSafe | Kind::CountMine, _) => Theme::Count,
        _ => return None,
    };
    let is_fair = to_dig.len() <= MOST_CELLS_TO_DIG
        && to_dig.len() < seen.covered(|_| true).len()
        && (!reason.goals.is_empty() || frees_a_cell(seen, &reason.dangers));
    is_fair.then_some(theme)
}

/// Whether flags on these mines let a single number show a safe cell.
fn frees_a_cell(seen: &Seen, mines: &[Xy]) -> bool {
    let mut board = seen.board.clone();
    let size = board.spec().size();
    take(&mut board, &mines.iter().filter_map(|mine| mine.index(size)).collect::<Vec<_>>());
    Seen::new(&board).is_ok_and(|seen| seen.hint().reason.kind == Kind::Satisfied)
}

/// A few cells are the safest by far, and are in fact safe.
fn is_a_clear_guess(seen: &Seen) -> bool {
    let best = seen.to_dig();
    let near_best = seen.covered(|risk| risk < seen.odds[best[0]] + CLEARLY_RISKIER);
    let is_safe = |&cell: &usize| seen.board.field().is_some_and(|field| !field.is_mine(cell));
    best.len() <= 3
        && near_best == best
        && best.len() < seen.covered(|_| true).len()
        && best.iter().all(is_safe)
}

/// By the clues that the step needs, the mines that it takes as given, and the numbers to look through.
fn rating(seen: &Seen, reason: &Reason<Mines>) -> u16 {
    let (size, covers) = (seen.board.spec().size(), seen.board.covers());
    let is_live = |&cell: &usize| {
        matches!(covers[cell], Cover::Open(_))
            && size.around(cell).any(|near| covers[near] == Cover::Covered)
    };
    let clues = match reason.kind {
        Kind::Guess => 3,
        Kind::CountSafe | Kind::CountMine => reason.cells.len() + 2,
        _ => reason.cells.len(),
    };
    let numbers = (0..size.cells()).filter(is_live).count();
    rating_of(450 * clues + 60 * reason.given.len().min(4) + 18 * numbers - 140)
}
