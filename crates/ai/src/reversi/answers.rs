//! Reversi's requests.

use super::board::Board;
use super::midgame::Search;
use super::root::{Choice, Goal};
use super::table::Table;
use super::weights::{DISC, Weights};
use super::{levels, stability};
use crate::budget::Budget;
use crate::records;
use crate::weights_file::WeightsError;
use hanpan_coach::Line;
use hanpan_protocol::{Answer, Error, ErrorKind, Limit, List, Request, Text};
use hanpan_rules::reversi::{self as rules, Game, Setup, Square};

const DEFAULT_SOLVE_MS: u64 = 60_000;
/// No device searches faster. It only sizes the table.
const MOST_NODES_PER_MS: u64 = 40_000;

pub(crate) struct Engine {
    weights: Weights,
    table: Table,
}

pub(crate) fn read(request: &Request) -> Result<Answer, Error> {
    let (game, about) = game(request)?;
    let position = game.position();
    let legal: Vec<Square> = position.legal_moves().collect();
    Ok(records::standing(position.turn(), position.outcome(), about)
        .with("moves", &game.transcript())
        .with("board", &position.setup().board())
        .with("legal", &List::of(&legal, Text))
        .with(
            "start",
            &Answer::of("board", &game.start().board()).with("turn", &game.start().turn.name()),
        ))
}

#[inline(never)]
fn game(request: &Request) -> Result<(Game, Answer), Error> {
    let Some((draft, about)) = records::draft(request, rules::read)? else {
        return Ok((Game::new(Setup::START), Answer::default()));
    };
    Ok((Game::replay(&draft).map_err(records::refuse)?, about))
}

/// The position to search. With no moves it keeps its stated side, who may have to pass.
#[inline(never)]
fn setup(request: &Request) -> Result<Setup, Error> {
    let (game, _) = game(request)?;
    if game.position().outcome().is_some() {
        return Err(Error::new(ErrorKind::GameOver, "the game is over: neither side can move"));
    }
    Ok(*if game.moves().is_empty() { game.start() } else { game.position().setup() })
}

fn board(request: &Request) -> Result<Board, Error> {
    Ok(Board::from(&setup(request)?))
}

/// In a line of play.
const PASS: usize = 64;

fn name(square: &usize) -> String {
    Square::new(*square).map_or("pass".to_owned(), |square| square.to_string())
}

/// A line's score is in hundredths of a disc.
fn scored(found: &Line) -> Answer {
    Answer::of("move", &name(&found.moves[0]))
        .with("score", &(f64::from(found.score) / 100.0))
        .with("exact", &found.is_exact)
}

impl hanpan_coach::reversi::Engine for Engine {
    fn rank(&mut self, setup: &Setup, nodes: u64) -> Vec<Line> {
        self.think(setup.into(), Limit::Nodes(nodes), 0, Wanted::Best(64), &|| 0.0).0
    }

    fn stable(&self, own: u64, other: u64) -> u64 {
        stability::stable_discs(Board { own: other, other: own })
    }
}

impl Engine {
    pub(crate) fn new(weights: &[u8]) -> Result<Engine, WeightsError> {
        Ok(Engine { weights: Weights::decode(weights)?, table: Table::new() })
    }

    pub(crate) fn coach(&mut self, request: &Request) -> Result<Answer, Error> {
        hanpan_coach::reversi::answer(request, &setup(request)?, self)
    }

    pub(crate) fn best_move(
        &mut self,
        request: &Request,
        elapsed: &dyn Fn() -> f64,
    ) -> Result<Answer, Error> {
        let (found, nodes) = self.think(
            board(request)?,
            request.required_limit()?,
            request.seed,
            Wanted::Move,
            elapsed,
        );
        Ok(scored(&found[0]).with("nodes", &nodes))
    }

    pub(crate) fn analyse(
        &mut self,
        request: &Request,
        elapsed: &dyn Fn() -> f64,
    ) -> Result<Answer, Error> {
        let wanted = Wanted::Best(request.count);
        let (found, nodes) =
            self.think(board(request)?, request.required_limit()?, request.seed, wanted, elapsed);
        let with_line = |found: &Line| scored(found).with("line", &List::of(&found.moves, name));
        Ok(Answer::of("moves", &List::of(&found, with_line)).with("nodes", &nodes))
    }

    pub(crate) fn solve(
        &mut self,
        request: &Request,
        elapsed: &dyn Fn() -> f64,
    ) -> Result<Answer, Error> {
        let ms = match request.limit {
            None => DEFAULT_SOLVE_MS,
            Some(Limit::Ms(ms)) => ms,
            Some(_) => {
                return Err(Error::new(
                    ErrorKind::BadRequest,
                    "\"solve\" takes no limit but \"ms\"",
                ));
            }
        };
        let board = board(request)?;
        let (found, nodes) = self.think(board, Limit::Ms(ms), 0, Wanted::Solution, elapsed);
        if !found[0].is_exact {
            let message = format!("{} empty squares were not solved in {ms} ms", board.empties());
            return Err(Error::new(ErrorKind::Timeout, &message));
        }
        Ok(scored(&found[0]).with("nodes", &nodes))
    }

    /// At least one result, and the nodes that it took.
    fn think(
        &mut self,
        board: Board,
        limit: Limit,
        seed: u64,
        wanted: Wanted,
        elapsed: &dyn Fn() -> f64,
    ) -> (Vec<Line>, u64) {
        let must_pass = board.moves() == 0;
        let board = if must_pass { board.passed() } else { board };
        let plain = |depth| Goal {
            depth,
            count: 1,
            taste: [0; 64],
            exact_only: wanted == Wanted::Solution,
        };
        let (mut goal, most_nodes, expected_nodes) = match limit {
            Limit::Level(level) => {
                let (goal, nodes) = levels::goal(level, board, seed);
                (goal, nodes, nodes)
            }
            Limit::Depth(depth) => (plain(depth), u64::MAX, 500 << depth.min(32)),
            Limit::Nodes(nodes) => (plain(64), nodes, nodes),
            Limit::Ms(ms) => (plain(64), u64::MAX, ms.saturating_mul(MOST_NODES_PER_MS)),
        };
        if let (Wanted::Best(count), false) = (wanted, must_pass) {
            (goal.count, goal.taste) = (count, [0; 64]);
        }
        // A player with one move makes it at once, though a level's score for it is then shallow.
        if wanted == Wanted::Move
            && matches!(limit, Limit::Level(_))
            && board.moves().is_power_of_two()
            && board.empties() > 14
        {
            goal.depth = goal.depth.min(6);
        }
        let is_time_up = || matches!(limit, Limit::Ms(ms) if elapsed() >= ms as f64);
        self.table.reset(expected_nodes);
        let budget = Budget::new(most_nodes, &is_time_up);
        let mut search =
            Search { weights: &self.weights, table: &mut self.table, budget, guesses: 0 };
        let choices = search.choose(board, &goal);
        let found = |Choice { square, score, exact }| {
            let mut moves = search.line(board, square);
            if must_pass {
                moves.insert(0, PASS);
            }
            let score = if must_pass { -score } else { score };
            Line { moves, score: score * 100 / DISC, is_exact: exact }
        };
        (choices.into_iter().map(found).collect(), search.budget.nodes)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    Move,
    Best(usize),
    Solution,
}
