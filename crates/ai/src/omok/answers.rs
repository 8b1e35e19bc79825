//! Omok's requests.

use super::board::Board;
use super::cells::{NO_CELL, cell, point};
use super::deepening::Deepening;
use super::network::Weights;
use super::reading::game;
use super::root::{self, Goal, Searched};
use super::search::{LEAST_WIN, WIN};
use super::table::Table;
use super::{levels, referee};
use crate::budget;
use crate::files::Trained;
use crate::openings;
use crate::problems::Pieces;
use crate::weights_file::WeightsError;
use hanpan_coach::{Line, omok as coach};
use hanpan_protocol::coach::{Hint, Judge, Omok, Scores};
use hanpan_protocol::omok::{
    Analyse, AnalyseAnswer, Candidate, Move, MoveAnswer, Opening, OpeningAnswer, Position,
};
use hanpan_protocol::{ErrorKind, Failure, Incoming, Limit, Op};
use hanpan_rules::omok::{Game, Point};

/// A desktop's speed. It only sizes the table and shares out the work.
pub(super) const NODES_PER_MS: u64 = 1000;
/// The work that the coach gives a search for a forced win.
pub const WORK_FOR_A_PROOF: u64 = 100_000;

pub(crate) struct Engine {
    pub(super) weights: Weights,
    pub(super) table: Table,
    pub(super) deepening: Option<Deepening>,
}

/// Each line is a rule's name, and a few moves that are balanced under it.
pub(crate) fn opening(lines: &str, ask: &Opening) -> Result<OpeningAnswer, Failure> {
    Ok(OpeningAnswer { moves: openings::draw(lines, ask.rule.name(), ask.seed)? })
}

/// A game in which the mover has a legal point.
pub(crate) fn in_play(position: &Position) -> Result<Game, Failure> {
    let (game, _) = game(position)?;
    check_is_on(&game).map(|()| game)
}

fn check_is_on(game: &Game) -> Result<(), Failure> {
    if game.position().outcome().is_some() {
        return Err(Failure::new(
            ErrorKind::GameOver,
            "the game is over: there is no move to make",
        ));
    }
    Ok(())
}

/// The position to search, unless the game is over.
pub fn board(game: &Game) -> Result<Board, Failure> {
    check_is_on(game)?;
    let position = game.position();
    let recent =
        |back| game.moves().iter().nth_back(back).map_or(NO_CELL, |&(point, _)| cell(point));
    Ok(Board::new(position.setup(), position.rule(), [0, 1].map(recent)))
}

fn win_in(score: i32) -> Option<u32> {
    (score > LEAST_WIN).then(|| WIN.abs_diff(score).div_ceil(2))
}

fn line(choice: root::Choice) -> Line<Point> {
    let moves = choice.line.into_iter().map(point).collect();
    Line { moves, score: choice.score, is_exact: choice.score.abs() > LEAST_WIN }
}

pub(super) fn candidate(choice: root::Choice) -> Candidate {
    let first = point(choice.cell);
    let Line { moves, score, is_exact } = line(choice);
    let (win_in, loss_in) = (win_in(score), win_in(-score));
    let prospects = coach::prospects_of(score);
    Candidate { first, score, prospects, win_in, loss_in, exact: is_exact, line: moves }
}

impl coach::Engine for Engine {
    fn rank(&mut self, game: &Game, count: usize, nodes: u64) -> Vec<Line<Point>> {
        let goal = Goal { count, ..Goal::of_nodes(nodes) };
        let Ok(board) = board(game) else { return Vec::new() };
        let Searched { choices, .. } =
            root::choose(&self.weights, &mut self.table, board, &goal, &|| false);
        choices.into_iter().map(line).collect()
    }

    fn prove(&mut self, game: &Game, first: Option<Point>) -> Option<(Point, i32)> {
        let (board, first) = (board(game).ok()?, first.map(cell));
        let win = root::prove(&self.weights, &mut self.table, board, first, WORK_FOR_A_PROOF);
        win.map(|win| (point(win.first), win.plies))
    }
}

impl Trained for Engine {
    type Game = Omok;
    const WEIGHTS: &str = "omok";
    const OPENINGS: &str = "omok-openings";
    const PROBLEMS: Pieces = [
        "omok-problems-1",
        "omok-problems-2",
        "omok-problems-3",
        "omok-problems-4",
        "omok-problems-5",
    ];
    const SEARCHES: &[Op] = &[
        Op::Move,
        Op::Analyse,
        Op::Deepen,
        Op::Hint,
        Op::Judge,
        Op::Scores,
        Op::Attempt,
        Op::Decide,
    ];

    fn new(weights: &[u8]) -> Result<Engine, WeightsError> {
        Ok(Engine { weights: Weights::decode(weights)?, table: Table::default(), deepening: None })
    }
}

impl Engine {
    pub(crate) fn serve(
        &mut self,
        request: &Incoming,
        elapsed: &dyn Fn() -> f64,
    ) -> Result<String, Failure> {
        match request.op {
            Op::Move => request.answer(|ask| self.best_move(ask, elapsed)),
            Op::Analyse => request.answer(|ask| self.analyse(ask, elapsed)),
            Op::Deepen => request.answer(|ask| self.deepen(ask, elapsed)),
            Op::Decide => request.answer(|ask| self.decide(ask, elapsed)),
            Op::Hint => {
                request.answer(|ask: &Hint<Omok>| Ok(coach::hint(&in_play(&ask.position)?, self)))
            }
            Op::Judge => request.answer(|ask: &Judge<Omok>| {
                coach::judge(&in_play(&ask.position)?, ask.played, self)
                    .ok_or_else(|| request.illegal_move())
            }),
            Op::Scores => request
                .answer(|ask: &Scores<Omok>| Ok(coach::scores(&in_play(&ask.position)?, self))),
            Op::Attempt => request.answer(|ask| referee::attempt(ask, self)),
            _ => Err(request.no_such_op()),
        }
    }

    fn best_move(&mut self, ask: &Move, elapsed: &dyn Fn() -> f64) -> Result<MoveAnswer, Failure> {
        let mut board = board(&in_play(&ask.position)?)?;
        let (cell, score, nodes) = if let Limit::Level(level) = ask.limit
            && let Some((cell, score)) =
                levels::instinct(level, &self.weights, &mut board, ask.seed)
        {
            (cell, score, 0)
        } else {
            let is_time_up =
                || budget::is_time_up(ask.limit, elapsed) || budget::is_late(ask.within, elapsed);
            let Searched { choices, nodes, .. } =
                self.think(board, ask.limit, ask.seed, None, &is_time_up);
            (choices[0].cell, choices[0].score, nodes)
        };
        Ok(MoveAnswer { best: point(cell), score, win_in: win_in(score), nodes })
    }

    fn analyse(
        &mut self,
        ask: &Analyse,
        elapsed: &dyn Fn() -> f64,
    ) -> Result<AnalyseAnswer, Failure> {
        let board = board(&in_play(&ask.position)?)?;
        let is_time_up = || budget::is_time_up(ask.limit, elapsed);
        let Searched { choices, nodes, depth } =
            self.think(board, ask.limit, ask.seed, Some(ask.count), &is_time_up);
        Ok(AnalyseAnswer {
            moves: choices.into_iter().map(candidate).collect(),
            nodes,
            depth,
            done: false,
        })
    }

    fn think(
        &mut self,
        board: Board,
        limit: Limit,
        seed: u64,
        analysed: Option<usize>,
        is_time_up: &dyn Fn() -> bool,
    ) -> Searched {
        let unlimited = |expected_nodes| Goal { nodes: u64::MAX, ..Goal::of_nodes(expected_nodes) };
        let mut goal = match limit {
            Limit::Level(level) => levels::goal(level, seed),
            Limit::Depth(depth) => Goal { depth, ..unlimited(100 << depth.min(16)) },
            Limit::Nodes(nodes) => Goal::of_nodes(nodes),
            // By the clock no two searches are alike anyway, and the last move's is a head start.
            Limit::Ms(ms) => Goal { remembers: true, ..unlimited(ms.saturating_mul(NODES_PER_MS)) },
        };
        if let Some(count) = analysed {
            (goal.count, goal.whim) = (count, 0);
        }
        root::choose(&self.weights, &mut self.table, board, &goal, is_time_up)
    }
}
