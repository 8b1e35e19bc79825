//! Reversi's requests.

use super::board::Board;
use super::deepening::Deepening;
use super::midgame::Search;
use super::reading::game;
use super::root::{Choice, Goal, Ranking};
use super::table::Table;
use super::weights::{DISC, Weights};
use super::{levels, referee, stability};
use crate::budget::{self, Budget};
use crate::files::Trained;
use crate::openings;
use crate::problems::Pieces;
use crate::weights_file::WeightsError;
use hanpan_coach::{Line, reversi as coach};
use hanpan_protocol::coach::{Hint, Judge, Reversi, Scores};
use hanpan_protocol::reversi::{
    Analyse, AnalyseAnswer, Candidate, Move, MoveAnswer, Opening, OpeningAnswer, Solve,
};
use hanpan_protocol::{ErrorKind, Failure, Incoming, Limit, Op, Ply, Record};
use hanpan_rules::reversi::{Setup, Square};

const DEFAULT_SOLVE_MS: u64 = 60_000;
/// No device searches faster. It only sizes the table.
const MOST_NODES_PER_MS: u64 = 40_000;
/// Before the ending, a level with one move makes it at once, though its score is then shallow.
const ONLY_MOVE_EMPTIES: u32 = 14;
const ONLY_MOVE_DEPTH: u32 = 6;

pub(crate) struct Engine {
    pub(super) weights: Weights,
    pub(super) table: Table,
    pub(super) deepening: Option<Deepening>,
}

pub(crate) fn opening(lines: &str, ask: &Opening) -> Result<OpeningAnswer, Failure> {
    Ok(OpeningAnswer { moves: openings::draw(lines, "", ask.seed)? })
}

/// The position to search. With no moves it keeps its stated side, who may have to pass.
pub(crate) fn in_play(record: &Record) -> Result<Setup, Failure> {
    let (game, _) = game(record)?;
    if game.position().outcome().is_some() {
        return Err(Failure::new(ErrorKind::GameOver, "the game is over: neither side can move"));
    }
    Ok(*if game.moves().is_empty() { game.start() } else { game.position().setup() })
}

/// What a search found.
pub(super) struct Thought {
    /// At least one, the best first. Their scores are in hundredths of a disc.
    lines: Vec<Line<Square>>,
    /// Whether a pass comes before them.
    must_pass: bool,
    nodes: u64,
    depth: u32,
}

impl Thought {
    /// `board` is the one that was searched, after any pass.
    pub(super) fn of(search: &Search, board: Board, must_pass: bool, ranking: &Ranking) -> Thought {
        let found = |&Choice { square, score, exact }: &Choice| {
            let moves = search.line(board, square).into_iter().filter_map(Square::new).collect();
            let score = if must_pass { -score } else { score };
            Line { moves, score: score * 100 / DISC, is_exact: exact }
        };
        let lines = ranking.best().iter().map(found).collect();
        Thought { lines, must_pass, nodes: search.budget.nodes, depth: ranking.depth }
    }

    pub(super) fn analysis(&self) -> AnalyseAnswer {
        let moves = self.lines.iter().map(|line| self.candidate(line)).collect();
        AnalyseAnswer { moves, nodes: self.nodes, depth: self.depth, done: false }
    }

    fn candidate(&self, found: &Line<Square>) -> Candidate {
        let pass = self.must_pass.then_some(Ply::Pass);
        let line: Vec<_> =
            pass.into_iter().chain(found.moves.iter().copied().map(Ply::Place)).collect();
        Candidate {
            first: line[0],
            score: f64::from(found.score) / 100.0,
            exact: found.is_exact,
            line,
        }
    }

    fn best(&self) -> MoveAnswer {
        let Candidate { first, score, exact, .. } = self.candidate(&self.lines[0]);
        MoveAnswer { best: first, score, exact, nodes: self.nodes }
    }
}

impl coach::Engine for Engine {
    fn rank(&mut self, setup: &Setup, nodes: u64) -> Vec<Line<Square>> {
        self.think(setup.into(), Limit::Nodes(nodes), 0, Wanted::Best(Goal::ALL_MOVES), &|| false)
            .lines
    }

    fn stable(&self, own: u64, other: u64) -> u64 {
        stability::stable_of(own, other)
    }
}

impl Trained for Engine {
    type Game = Reversi;
    const WEIGHTS: &str = "reversi";
    const OPENINGS: &str = "reversi-openings";
    const PROBLEMS: Pieces = [
        "reversi-problems-1",
        "reversi-problems-2",
        "reversi-problems-3",
        "reversi-problems-4",
        "reversi-problems-5",
    ];
    const SEARCHES: &[Op] = &[
        Op::Move,
        Op::Analyse,
        Op::Deepen,
        Op::Solve,
        Op::Hint,
        Op::Judge,
        Op::Scores,
        Op::Attempt,
    ];

    fn new(weights: &[u8]) -> Result<Engine, WeightsError> {
        Ok(Engine { weights: Weights::decode(weights)?, table: Table::new(), deepening: None })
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
            Op::Solve => request.answer(|ask| self.solve(ask, elapsed)),
            Op::Deepen => request.answer(|ask| self.deepen(ask, elapsed)),
            Op::Hint => request
                .answer(|ask: &Hint<Reversi>| Ok(coach::hint(&in_play(&ask.position)?, self))),
            Op::Judge => request.answer(|ask: &Judge<Reversi>| {
                coach::judge(&in_play(&ask.position)?, ask.played, self)
                    .ok_or_else(|| request.illegal_move())
            }),
            Op::Scores => request
                .answer(|ask: &Scores<Reversi>| Ok(coach::scores(&in_play(&ask.position)?, self))),
            Op::Attempt => request.answer(|ask| referee::attempt(ask, self)),
            _ => Err(request.no_such_op()),
        }
    }

    fn best_move(&mut self, ask: &Move, elapsed: &dyn Fn() -> f64) -> Result<MoveAnswer, Failure> {
        let board = Board::from(&in_play(&ask.record)?);
        let is_time_up =
            || budget::is_time_up(ask.limit, elapsed) || budget::is_late(ask.within, elapsed);
        Ok(self.think(board, ask.limit, ask.seed, Wanted::Move, &is_time_up).best())
    }

    fn analyse(
        &mut self,
        ask: &Analyse,
        elapsed: &dyn Fn() -> f64,
    ) -> Result<AnalyseAnswer, Failure> {
        let board = Board::from(&in_play(&ask.record)?);
        let is_time_up = || budget::is_time_up(ask.limit, elapsed);
        Ok(self.think(board, ask.limit, ask.seed, Wanted::Best(ask.count), &is_time_up).analysis())
    }

    fn solve(&mut self, ask: &Solve, elapsed: &dyn Fn() -> f64) -> Result<MoveAnswer, Failure> {
        let (board, ms) = (Board::from(&in_play(&ask.record)?), ask.ms.unwrap_or(DEFAULT_SOLVE_MS));
        let is_time_up = || budget::is_time_up(Limit::Ms(ms), elapsed);
        let answer = self.think(board, Limit::Ms(ms), 0, Wanted::Solution, &is_time_up).best();
        if !answer.exact {
            let message = format!("{} empty squares were not solved in {ms} ms", board.empties());
            return Err(Failure::new(ErrorKind::Timeout, message));
        }
        Ok(answer)
    }

    fn think(
        &mut self,
        board: Board,
        limit: Limit,
        seed: u64,
        wanted: Wanted,
        is_time_up: &dyn Fn() -> bool,
    ) -> Thought {
        let must_pass = board.moves() == 0;
        let board = if must_pass { board.passed() } else { board };
        let plain =
            |depth| Goal { exact_only: wanted == Wanted::Solution, ..Goal::plain(depth, 1) };
        let (mut goal, most_nodes, expected_nodes) = match limit {
            Limit::Level(level) => {
                let (goal, nodes) = levels::goal(level, board, seed);
                (goal, nodes, nodes)
            }
            Limit::Depth(depth) => (plain(depth), u64::MAX, 500 << depth.min(32)),
            Limit::Nodes(nodes) => (plain(Goal::TO_THE_END), nodes, nodes),
            Limit::Ms(ms) => {
                (plain(Goal::TO_THE_END), u64::MAX, ms.saturating_mul(MOST_NODES_PER_MS))
            }
        };
        if let (Wanted::Best(count), false) = (wanted, must_pass) {
            (goal.count, goal.taste) = (count, Goal::NO_TASTE);
        }
        if wanted == Wanted::Move
            && matches!(limit, Limit::Level(_))
            && board.moves().is_power_of_two()
            && board.empties() > ONLY_MOVE_EMPTIES
        {
            goal.depth = goal.depth.min(ONLY_MOVE_DEPTH);
        }
        self.table.reset(expected_nodes);
        let budget = Budget::new(most_nodes, is_time_up);
        let mut search = Search::new(&self.weights, &mut self.table, budget);
        let ranking = search.choose(board, &goal);
        Thought::of(&search, board, must_pass, &ranking)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    Move,
    Best(usize),
    Solution,
}
