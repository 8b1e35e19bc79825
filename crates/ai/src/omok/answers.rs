//! Omok's requests.

use super::board::Board;
use super::cells::{Cell, NO_CELL, cell, point};
use super::levels;
use super::network::Weights;
use super::root::{self, Goal};
use super::search::{LEAST_WIN, WIN};
use super::table::Table;
use crate::records;
use crate::weights_file::WeightsError;
use hanpan_coach::Line;
use hanpan_protocol::{Answer, Error, ErrorKind, Limit, List, Request, Text};
use hanpan_rules::Color;
use hanpan_rules::omok::{self as rules, Game, Point, Rule, Setup};

/// A desktop's speed. It only sizes the table and shares out the work.
const NODES_PER_MS: u64 = 1000;
const WORK_FOR_A_PROOF: u64 = 100_000;

pub(crate) struct Engine {
    weights: Weights,
    table: Table,
}

pub(crate) fn read(request: &Request) -> Result<Answer, Error> {
    let (game, about) = game(request)?;
    let stones = |color| game.start().stones(color).map(|point| point.to_string()).collect();
    let [black, white]: [String; 2] = Color::BOTH.map(stones);
    let forbidden: Vec<_> = game.position().forbidden().collect();
    Ok(records::standing(game.position().turn(), game.position().outcome(), about)
        .with("moves", &game.move_string())
        .with("forbidden", &List::of(&forbidden, Text))
        .with(
            "start",
            &Answer::of("black", &black)
                .with("white", &white)
                .with("turn", &game.start().turn.name()),
        ))
}

/// A start of a few moves that is balanced under the rule. Each line is a rule's name and the moves.
pub(crate) fn opening(lines: &str, request: &Request) -> Result<Answer, Error> {
    records::opening(lines, rule(request)?.name(), request.seed)
}

fn rule(request: &Request) -> Result<Rule, Error> {
    Ok(Rule::ALL[request.choice("rule", &Rule::ALL.map(Rule::name))?])
}

fn game(request: &Request) -> Result<(Game, Answer), Error> {
    let rule = rule(request)?;
    let (game, about) = match records::draft(request, rules::read)? {
        Some((draft, about)) => (Game::replay(&draft, rule), about),
        None => (Game::from_move_string(Setup::EMPTY, "", rule), Answer::default()),
    };
    Ok((game.map_err(records::refuse)?, about))
}

/// The position to search, in which the mover has a legal point.
#[inline(never)]
pub fn board(game: &Game) -> Result<Board, Error> {
    let position = game.position();
    if position.outcome().is_some() {
        return Err(Error::new(ErrorKind::GameOver, "the game is over: there is no move to make"));
    }
    let recent =
        |back| game.moves().iter().nth_back(back).map_or(NO_CELL, |&(point, _)| cell(point));
    Ok(Board::new(position.setup(), position.rule(), [0, 1].map(recent)))
}

fn scored(cell: Cell, score: i32) -> Answer {
    let win_in = (score > LEAST_WIN).then_some((WIN - score + 1) / 2);
    Answer::of("move", &Text(point(cell))).with("score", &score).with("win_in", &win_in)
}

impl hanpan_coach::omok::Engine for Engine {
    fn rank(&mut self, game: &Game, count: usize, nodes: u64) -> Vec<Line> {
        let goal = Goal { count, ..Goal::of_nodes(nodes) };
        let mut lines = Vec::new();
        let Ok(board) = board(game) else { return lines };
        for choice in root::choose(&self.weights, &mut self.table, board, &goal, &|| false).0 {
            let mut moves = Vec::new();
            choice.line.iter().for_each(|&cell| moves.push(point(cell).index()));
            lines.push(Line {
                moves,
                score: choice.score,
                is_exact: choice.score.abs() > LEAST_WIN,
            });
        }
        lines
    }

    fn prove(&mut self, game: &Game, first: Option<usize>) -> Option<(usize, i32)> {
        let first = first.and_then(Point::new).map(cell);
        let win =
            root::prove(&self.weights, &mut self.table, board(game).ok()?, first, WORK_FOR_A_PROOF);
        win.map(|(cell, plies)| (point(cell).index(), plies))
    }
}

impl Engine {
    pub(crate) fn coach(&mut self, request: &Request) -> Result<Answer, Error> {
        let (game, _) = game(request)?;
        board(&game)?;
        hanpan_coach::omok::answer(request, &game, self)
    }

    pub(crate) fn new(weights: &[u8]) -> Result<Engine, WeightsError> {
        Ok(Engine { weights: Weights::decode(weights)?, table: Table::default() })
    }

    pub(crate) fn best_move(
        &mut self,
        request: &Request,
        elapsed: &dyn Fn() -> f64,
    ) -> Result<Answer, Error> {
        let mut board = board(&game(request)?.0)?;
        let (cell, score, nodes) = if let Limit::Level(level) = request.required_limit()?
            && let Some((cell, score)) =
                levels::instinct(level, &self.weights, &mut board, request.seed)
        {
            (cell, score, 0)
        } else {
            let (choices, nodes) = self.think(board, request, None, elapsed)?;
            (choices[0].cell, choices[0].score, nodes)
        };
        Ok(scored(cell, score).with("nodes", &nodes))
    }

    pub(crate) fn analyse(
        &mut self,
        request: &Request,
        elapsed: &dyn Fn() -> f64,
    ) -> Result<Answer, Error> {
        let (choices, nodes) =
            self.think(board(&game(request)?.0)?, request, Some(request.count), elapsed)?;
        let with_line = |choice: &root::Choice| {
            scored(choice.cell, choice.score)
                .with("exact", &(choice.score.abs() > LEAST_WIN))
                .with("line", &List::of(&choice.line, |&cell| Text(point(cell))))
        };
        Ok(Answer::of("moves", &List::of(&choices, with_line)).with("nodes", &nodes))
    }

    fn think(
        &mut self,
        board: Board,
        request: &Request,
        analysed: Option<usize>,
        elapsed: &dyn Fn() -> f64,
    ) -> Result<(Vec<root::Choice>, u64), Error> {
        let limit = request.required_limit()?;
        let unlimited = |expected_nodes| Goal { nodes: u64::MAX, ..Goal::of_nodes(expected_nodes) };
        let mut goal = match limit {
            Limit::Level(level) => levels::goal(level, request.seed),
            Limit::Depth(depth) => Goal { depth, ..unlimited(100 << depth.min(16)) },
            Limit::Nodes(nodes) => Goal::of_nodes(nodes),
            Limit::Ms(ms) => unlimited(ms.saturating_mul(NODES_PER_MS)),
        };
        if let Some(count) = analysed {
            (goal.count, goal.whim) = (count, 0);
        }
        let is_time_up = || matches!(limit, Limit::Ms(ms) if elapsed() >= ms as f64);
        Ok(root::choose(&self.weights, &mut self.table, board, &goal, &is_time_up))
    }
}
