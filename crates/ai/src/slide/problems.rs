//! Makes the puzzle's problems, by walking away from a board on which the errand is done. A rating
//! grows with the moves and the turns of the shortest way.

use super::errand::{Errand, is_home};
use super::solver::Solver;
use crate::problems::{nearest, rating_of, theme_for};
use fastrand::Rng;
use hanpan_coach::slide as coach;
use hanpan_protocol::Failure;
use hanpan_protocol::coach::Slide;
use hanpan_protocol::problem::{Problem, ProblemAnswer, ProblemId};
use hanpan_protocol::slide::{Start, Theme};
use hanpan_rules::slide::Board;
use hanpan_rules::{Direction, Size};
use std::ops::RangeInclusive;

const MOST_WALKS: usize = 3000;
const MOST_CANDIDATES: usize = 20;
const MOVES_TO_SHUFFLE: usize = 60;
const MOST_TILES_TO_BRING: usize = 4;
const RATING_OF_A_MOVE: usize = 60;
const RATING_OF_A_TURN: usize = 80;

/// Where each theme comes up unasked.
const RATINGS: [(Theme, RangeInclusive<u16>); 8] = [
    (Theme::Tile, 400..=1500),
    (Theme::FinalTurn, 400..=1000),
    (Theme::Runs, 500..=1500),
    (Theme::Row, 700..=2200),
    (Theme::RowEnd, 600..=2200),
    (Theme::Column, 600..=2200),
    (Theme::Fringe, 900..=2400),
    (Theme::Ahead, 1300..=2400),
];

pub(super) fn problem(
    ask: &Problem<Slide>,
    solver: &Solver,
) -> Result<ProblemAnswer<Slide>, Failure> {
    let mut rng = Rng::with_seed(ask.seed);
    let theme = ask.theme.unwrap_or_else(|| theme_for(ask.rating, &RATINGS, &mut rng));
    let moves = usize::from(ask.rating - 400) / (RATING_OF_A_MOVE + RATING_OF_A_TURN) + 1;
    let boards = (0..MOST_WALKS).filter_map(|walk| scramble(theme, moves + walk / 100, &mut rng));
    let made = boards.filter_map(|board| set(board, theme, solver));
    let problem = nearest(ask, made, MOST_CANDIDATES)?;
    let (board, errand) = (&problem.start.0, Errand::new(theme, &problem.start.0));
    let answers = errand.first_moves(board, errand.way(board).map_or(1, |way| way.len()));
    Ok(ProblemAnswer::new(problem, answers))
}

/// About so many moves from done.
fn scramble(theme: Theme, moves: usize, rng: &mut Rng) -> Option<Board> {
    // Drawn as u8, because a usize is drawn differently on 32-bit wasm.
    let mut below = |count: usize| usize::from(rng.u8(..count as u8));
    let (width, height) = match theme {
        Theme::Ahead => (3, 3),
        Theme::Runs | Theme::Fringe => (4, 4),
        Theme::FinalTurn => (3 + below(3), 3 + below(2)),
        _ => [(3, 3), (4, 3), (4, 4)][below(3)],
    };
    let (size, upper) = (Size::new(width, height), width * (height - 2));
    let (row, column) = (below(height - 2) * width, below(width - 2));
    // Which cells stay as they are, and which are home when the errand is done.
    let part = |cell: usize| match theme {
        Theme::Tile => (cell < row + column, cell <= row + column),
        Theme::Row => (cell < row, cell < row + width),
        Theme::RowEnd => (cell < row + width - 2, cell < row + width),
        Theme::Column => {
            (cell < upper || cell % width < column, cell < upper || cell % width <= column)
        }
        Theme::Fringe => (false, cell < width || cell.is_multiple_of(width)),
        Theme::FinalTurn => (cell < upper || cell % width + 2 < width, true),
        Theme::Runs | Theme::Ahead => (false, true),
    };
    let (shuffle, length) =
        (MOVES_TO_SHUFFLE + below(8), moves.min(18) + below(moves.min(18) / 2 + 2));
    let mut board = Board::solved(size).ok()?;
    walk(&mut board, shuffle, 1, &|cell| !part(cell).1, rng);
    match theme {
        Theme::Runs => walk(&mut board, length / 2 + 1, width - 1, &|_| true, rng),
        _ => walk(&mut board, length, 1, &|cell| !part(cell).0, rng),
    }
    Some(board).filter(|board| !board.is_solved())
}

/// Makes so many runs of up to so many tiles each, among some cells, and never straight back.
fn walk(
    board: &mut Board,
    runs: usize,
    tiles: usize,
    may_move: &dyn Fn(usize) -> bool,
    rng: &mut Rng,
) {
    let mut last = None;
    for _ in 0..runs {
        let is_open = |board: &Board, way| board.feeder(way).is_some_and(may_move);
        let mut ways = Direction::ALL.to_vec();
        ways.retain(|&way| last != Some(way.opposite()) && is_open(board, way));
        let Some(&way) = ways.get(usize::from(rng.u8(..)) % ways.len().max(1)) else { return };
        for _ in 0..if tiles > 1 { rng.u8(2..=tiles as u8) } else { 1 } {
            if is_open(board, way) {
                board.slide(way).expect("it has a feeder");
            }
        }
        last = Some(way);
    }
}

/// `None` unless the board is of the theme, and the coach's own hint is right.
fn set(board: Board, theme: Theme, solver: &Solver) -> Option<ProblemId<Slide>> {
    let (errand, Size { width, height }) = (Errand::new(theme, &board), board.size());
    let (x, y) = board.size().xy(*errand.tiles.first()?);
    let has_rows_below = y + 2 < height;
    let is_of_theme = match theme {
        Theme::Tile => has_rows_below && x + 2 < width,
        Theme::Row => has_rows_below && x + 2 < width && errand.tiles.len() > 1,
        Theme::RowEnd => has_rows_below && (0..errand.tiles[0]).all(|tile| is_home(&board, tile)),
        Theme::Column => x + 2 < width,
        Theme::Fringe => {
            errand.tiles.len() <= MOST_TILES_TO_BRING && errand.tiles.iter().any(|&it| it >= width)
        }
        Theme::FinalTurn | Theme::Runs | Theme::Ahead => true,
    };
    let way = is_of_theme.then(|| errand.way(&board))?.filter(|way| !way.is_empty())?;
    let (answers, runs) =
        (errand.first_moves(&board, way.len()), way.chunk_by(|a, b| a == b).count());
    let tidies = |&first: &Direction| {
        let mut next = board.clone();
        next.slide(first).is_ok() && errand.disorder(&next) < errand.disorder(&board)
    };
    let is_fit = match theme {
        Theme::Runs => way.len() >= 2 * runs,
        Theme::Ahead => !answers.iter().any(tidies) && Direction::ALL.iter().any(tidies),
        _ => true,
    };
    let choices = Direction::ALL.into_iter().filter_map(|way| board.feeder(way)).count();
    (is_fit && answers.len() < choices && answers.contains(&coach::hint(&board, solver).best)).then(
        || {
            let rating =
                rating_of(400 + RATING_OF_A_MOVE * (way.len() - 1) + RATING_OF_A_TURN * (runs - 1));
            ProblemId { start: Start(board), theme, rating }
        },
    )
}
