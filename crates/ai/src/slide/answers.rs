//! The sliding puzzle's requests.

use super::method;
use super::puzzle::Puzzle;
use super::solver::Solver;
use crate::budget::Budget;
use hanpan_coach::slide as coach;
use hanpan_protocol::coach::{Hint, Judge, Scores, Slide};
use hanpan_protocol::slide::{Read, ReadAnswer, Slides, Solve, SolveAnswer};
use hanpan_protocol::{ErrorKind, Failure, Incoming, Limit, Op, Record};
use hanpan_rules::Direction;
use hanpan_rules::record::Source;
use hanpan_rules::slide::{self, Board};

const DEFAULT_MS: u64 = 1000;
/// The search stops at this share of its time, so that the answer is out by the end of it.
const SHARE_TO_SEARCH: f64 = 0.95;
const NODES_FOR_A_DISTANCE: u64 = 300_000;

pub(crate) fn serve(
    solver: &mut Solver,
    request: &Incoming,
    elapsed: &dyn Fn() -> f64,
) -> Result<String, Failure> {
    match request.op {
        Op::Read => request.answer(read),
        Op::Solve => request.answer(|ask| solve(solver, ask, elapsed)),
        Op::Hint => {
            request.answer(|ask: &Hint<Slide>| Ok(coach::hint(&in_play(&ask.position)?, solver)))
        }
        Op::Judge => request.answer(|ask: &Judge<Slide>| {
            coach::judge(&in_play(&ask.position)?, &ask.played.0, solver)
                .ok_or_else(|| request.illegal_move())
        }),
        Op::Scores => request
            .answer(|ask: &Scores<Slide>| Ok(coach::scores(&in_play(&ask.position)?, solver))),
        _ => Err(request.no_such_op()),
    }
}

fn read(ask: &Read) -> Result<ReadAnswer, Failure> {
    let (board, notes) = slide::read(&Source::new(&ask.record.bytes)?)?;
    let tiles = board.tiles().iter().map(|&tile| tile.into()).collect();
    Ok(ReadAnswer { notes, width: board.size().width, tiles, solvable: board.is_solvable() })
}

fn solvable(record: &Record) -> Result<Board, Failure> {
    let (board, _) = slide::read(&Source::new(&record.bytes)?)?;
    if !board.is_solvable() {
        let message = format!("no series of slides solves {board}");
        return Err(Failure::new(ErrorKind::Impossible, message));
    }
    Ok(board)
}

pub(crate) fn in_play(record: &Record) -> Result<Board, Failure> {
    let board = solvable(record)?;
    if board.is_solved() {
        return Err(Failure::new(ErrorKind::GameOver, "the game is over: the puzzle is solved"));
    }
    Ok(board)
}

impl coach::Engine for Solver {
    fn bring(&self, board: &Board, tiles: [usize; 2], locked: &[usize]) -> Vec<Direction> {
        let locked: Vec<u8> = locked.iter().map(|&cell| cell as u8).collect();
        let mut moves = Vec::new();
        method::bring(
            &mut Puzzle::new(board),
            tiles.map(|tile| tile as u8),
            0,
            &locked,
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

fn solve(
    solver: &mut Solver,
    ask: &Solve,
    elapsed: &dyn Fn() -> f64,
) -> Result<SolveAnswer, Failure> {
    let board = solvable(&ask.record)?;
    let (ms, most_nodes) = match ask.limit.unwrap_or(Limit::Ms(DEFAULT_MS)) {
        Limit::Ms(ms) => (SHARE_TO_SEARCH * ms as f64, u64::MAX),
        Limit::Nodes(nodes) => (f64::INFINITY, nodes),
        _ => {
            let message = "\"solve\" takes no limit but \"ms\" or \"nodes\"";
            return Err(Failure::bad_request(message));
        }
    };
    let is_time_up = || elapsed() >= ms;
    let share_used = |nodes| elapsed() / ms + nodes as f64 / most_nodes as f64;
    let (moves, optimal) =
        solver.solve(&Puzzle::new(&board), Budget::new(most_nodes, &is_time_up), &share_used);
    Ok(SolveAnswer { moves: Slides(moves), optimal })
}
