//! The sliding puzzle's requests.

use super::puzzle::Puzzle;
use super::{Solver, method};
use crate::budget::Budget;
use crate::records;
use hanpan_protocol::{Answer, Error, ErrorKind, Limit, List, Request};
use hanpan_rules::Direction;
use hanpan_rules::slide::{self, Board};

const DEFAULT_MS: u64 = 1000;
/// The search stops at this share of its time, so that the answer is out by the end of it.
const SHARE_TO_SEARCH: f64 = 0.95;
const NODES_FOR_A_DISTANCE: u64 = 300_000;

pub(crate) fn read(request: &Request) -> Result<Answer, Error> {
    let (board, notes) = slide::read(&records::source(request)?).map_err(records::refuse)?;
    Ok(records::about(&notes, 0)
        .with("width", &board.size().width)
        .with("tiles", &List::of(board.tiles(), |&tile| tile))
        .with("solvable", &board.is_solvable()))
}

#[inline(never)]
fn solvable(request: &Request) -> Result<Board, Error> {
    let (board, _) = slide::read(&records::source(request)?).map_err(records::refuse)?;
    if !board.is_solvable() {
        let message = format!("no series of slides solves {board}");
        return Err(Error::new(ErrorKind::Impossible, &message));
    }
    Ok(board)
}

pub(crate) fn coach(solver: &mut Solver, request: &Request) -> Result<Answer, Error> {
    let board = solvable(request)?;
    if board.is_solved() {
        return Err(Error::new(ErrorKind::GameOver, "the game is over: the puzzle is solved"));
    }
    hanpan_coach::slide::answer(request, &board, solver)
}

impl hanpan_coach::slide::Engine for Solver {
    fn bring(&self, board: &Board, tiles: [usize; 2], locked: &[usize]) -> Vec<Direction> {
        let (mut moves, mut cells) = (Vec::new(), Vec::new());
        locked.iter().for_each(|&cell| cells.push(cell as u8));
        method::bring(
            &mut Puzzle::new(board),
            [tiles[0] as u8, tiles[1] as u8],
            0,
            &cells,
            &mut moves,
        );
        moves
    }

    fn distance(&mut self, board: &Board) -> usize {
        let budget = Budget::new(NODES_FOR_A_DISTANCE, &|| false);
        self.solve(&Puzzle::new(board), budget, &|nodes| nodes as f64 / NODES_FOR_A_DISTANCE as f64)
            .0
            .len()
    }
}

pub(crate) fn solve(
    solver: &mut Solver,
    request: &Request,
    elapsed: &dyn Fn() -> f64,
) -> Result<Answer, Error> {
    let board = solvable(request)?;
    let (ms, most_nodes) = match request.limit.unwrap_or(Limit::Ms(DEFAULT_MS)) {
        Limit::Ms(ms) => (SHARE_TO_SEARCH * ms as f64, u64::MAX),
        Limit::Nodes(nodes) => (f64::INFINITY, nodes),
        _ => {
            let message = "\"solve\" takes no limit but \"ms\" or \"nodes\"";
            return Err(Error::new(ErrorKind::BadRequest, message));
        }
    };
    let is_time_up = || elapsed() >= ms;
    let share_used = |nodes| elapsed() / ms + nodes as f64 / most_nodes as f64;
    let (moves, is_shortest) =
        solver.solve(&Puzzle::new(&board), Budget::new(most_nodes, &is_time_up), &share_used);
    let letters: String = moves.into_iter().map(|direction| direction.letter()).collect();
    Ok(Answer::of("moves", &letters).with("optimal", &is_shortest))
}
