//! Reversi's requests.

use super::board::Board;
use super::levels;
use super::midgame::Search;
use super::root::{Choice, Goal};
use super::table::Table;
use super::weights::{DISC, Weights};
use crate::budget::Budget;
use crate::records;
use crate::weights_file::WeightsError;
use hanpan_protocol::{Answer, Error, ErrorKind, Limit, List, Request, Text};
use hanpan_rules::reversi::{self as rules, Game, Setup, Square};

const OPENINGS: &str = include_str!("../../data/reversi-openings.txt");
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

/// A balanced start of eight moves.
pub(crate) fn opening(request: &Request) -> Answer {
    records::opening(OPENINGS, "", request.seed)
}

#[inline(never)]
fn game(request: &Request) -> Result<(Game, Answer), Error> {
    let Some((draft, about)) = records::draft(request, rules::read)? else {
        return Ok((Game::new(Setup::START), Answer::default()));
    };
    Ok((Game::replay(&draft).map_err(records::refuse)?, about))
}

/// The position to search. With no moves it keeps its stated side, who may have to pass.
fn board(request: &Request) -> Result<Board, Error> {
    let (game, _) = game(request)?;
    if game.position().outcome().is_some() {
        return Err(Error::new(ErrorKind::GameOver, "the game is over: neither side can move"));
    }
    Ok(Board::from(if game.moves().is_empty() { game.start() } else { game.position().setup() }))
}

fn name(square: u32) -> String {
    Square::new(square as usize).map(|square| square.to_string()).unwrap_or_default()
}

/// What a search found for one move, or for a pass.
struct Found {
    name: String,
    choice: Choice,
    line: Vec<String>,
}

impl Found {
    fn to_answer(&self) -> Answer {
        let Choice { score, exact, .. } = self.choice;
        let discs = f64::from(score * 100 / DISC) / 100.0;
        Answer::of("move", &self.name).with("score", &discs).with("exact", &exact)
    }
}

impl Engine {
    pub(crate) fn new(weights: &[u8]) -> Result<Engine, WeightsError> {
        Ok(Engine { weights: Weights::decode(weights)?, table: Table::new() })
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
        Ok(found[0].to_answer().with("nodes", &nodes))
    }

    pub(crate) fn analyse(
        &mut self,
        request: &Request,
        elapsed: &dyn Fn() -> f64,
    ) -> Result<Answer, Error> {
        let wanted = Wanted::Best(request.count);
        let (found, nodes) =
            self.think(board(request)?, request.required_limit()?, request.seed, wanted, elapsed);
        let with_line =
            |found: &Found| found.to_answer().with("line", &List::of(&found.line, String::as_str));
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
        if !found[0].choice.exact {
            let message = format!("{} empty squares were not solved in {ms} ms", board.empties());
            return Err(Error::new(ErrorKind::Timeout, &message));
        }
        Ok(found[0].to_answer().with("nodes", &nodes))
    }

    /// At least one result, and the nodes that it took.
    fn think(
        &mut self,
        board: Board,
        limit: Limit,
        seed: u64,
        wanted: Wanted,
        elapsed: &dyn Fn() -> f64,
    ) -> (Vec<Found>, u64) {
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
        let found = |mut choice: Choice| {
            let mut line: Vec<String> =
                search.line(board, choice.square).into_iter().map(name).collect();
            if must_pass {
                choice.score = -choice.score;
                line.insert(0, "pass".to_owned());
            }
            Found { name: line[0].clone(), choice, line }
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
