//! The engine against itself, from random openings.

use hanpan_ai::omok_lab::{self as ai, Cell, Goal, Table, Weights};
use hanpan_rules::omok::{Game, Point, Rule, Setup};
use hanpan_rules::{Color, Outcome};

/// Longer games are nearly all draws, and teach little.
const MOST_MOVES: usize = 110;
/// An opening is drawn again, a few times, if one side leads by more.
const MOST_LEAD: i16 = 200;
const OPENING_TRIES: usize = 8;
const OPENING_NODES: u64 = 300;
// A search looks at many poor moves, so the network must have seen some, and their answers.
const BRANCHES_PER_HUNDRED: u32 = 70;
const LAST_BRANCH: usize = 50;
const MOST_LEAD_AT_A_BRANCH: i16 = 500;
const SIDE_LINE_WHIM: i32 = 500;
const SIDE_LINE_MOVES: usize = 4;

/// A game or a side line, with the score of each move that was searched.
#[derive(Debug, PartialEq)]
pub(super) struct Played {
    pub rule: Rule,
    pub opening: Vec<Cell>,
    pub moves: Vec<(Cell, i16)>,
    pub winner: Option<Color>,
}

/// So many stones at random, within `reach` of a point that is itself within `wander` of the centre.
pub(super) fn scatter(
    rule: Rule,
    stones: usize,
    wander: i32,
    reach: i32,
    rng: &mut fastrand::Rng,
) -> Game {
    let mut game = Game::new(Setup::EMPTY, rule).expect("nobody has five");
    let centre = [(); 2].map(|()| 7 + rng.i32(-wander..=wander));
    while game.moves().len() < stones {
        let [x, y] = centre.map(|middle| (middle + rng.i32(-reach..=reach)) as usize);
        if let Some(point) = Point::at(x, y) {
            // A refused stone changes nothing, and is drawn again.
            let _ = game.play(point);
        }
    }
    game
}

struct Player<'a> {
    weights: &'a Weights,
    table: &'a mut Table,
    nodes: u64,
    rng: fastrand::Rng,
}

/// A game, and the side lines that branch from it.
pub(super) fn play(weights: &Weights, table: &mut Table, nodes: u64, seed: u64) -> Vec<Played> {
    let mut player = Player { weights, table, nodes, rng: fastrand::Rng::with_seed(seed) };
    let rule = match player.rng.u32(..100) {
        0..45 => Rule::Freestyle,
        45..50 => Rule::Standard,
        50..65 => Rule::Korean,
        _ => Rule::Renju,
    };
    let mut game = player.opening(rule);
    let mut lines = vec![player.play_on(game.clone(), MOST_MOVES)];
    for (cell, score) in lines[0].moves.clone().into_iter().take(LAST_BRANCH) {
        if score.abs() < MOST_LEAD_AT_A_BRANCH && player.rng.u32(..100) < BRANCHES_PER_HUNDRED {
            lines.extend(player.side_line(game.clone(), cell));
        }
        game.play(ai::point(cell)).expect("it was played before");
    }
    lines
}

impl Player<'_> {
    fn best(&mut self, game: &Game, goal: Goal) -> Option<(Cell, i16)> {
        let board = ai::board(game).ok()?;
        let choices = ai::choose(self.weights, self.table, board, &goal, &|| false).choices;
        Some((choices[0].cell, choices[0].score as i16))
    }

    fn opening(&mut self, rule: Rule) -> Game {
        let draw =
            |rng: &mut fastrand::Rng| scatter(rule, rng.u32(1..8) as usize, 4, rng.i32(2..5), rng);
        let mut game = draw(&mut self.rng);
        for _ in 0..OPENING_TRIES {
            let best = self.best(&game, Goal::of_nodes(OPENING_NODES));
            if best.is_some_and(|(_, lead)| lead.abs() < MOST_LEAD) {
                break;
            }
            game = draw(&mut self.rng);
        }
        game
    }

    /// A move or two that are plausible but not the best, and what comes of them.
    fn side_line(&mut self, mut game: Game, best: Cell) -> Option<Played> {
        for _ in 0..self.rng.u32(1..=2) {
            let seed = self.rng.u64(..);
            let goal =
                Goal { depth: 1, whim: SIDE_LINE_WHIM, seed, ..Goal::of_nodes(OPENING_NODES) };
            let (cell, _) = self.best(&game, goal).filter(|&(cell, _)| cell != best)?;
            game.play(ai::point(cell)).expect("the engine's moves are legal");
        }
        Some(self.play_on(game, SIDE_LINE_MOVES))
    }

    fn play_on(&mut self, mut game: Game, most_moves: usize) -> Played {
        let opening = game.moves().iter().map(|&(point, _)| ai::cell(point)).collect();
        let mut moves = Vec::new();
        while moves.len() < most_moves
            && let Some((cell, score)) = self.best(&game, Goal::of_nodes(self.nodes))
        {
            game.play(ai::point(cell)).expect("the engine's moves are legal");
            moves.push((cell, score));
        }
        let winner = match game.position().outcome() {
            Some(Outcome::Win(winner)) => Some(winner),
            _ => None,
        };
        Played { rule: game.position().rule(), opening, moves, winner }
    }
}

impl Played {
    /// Appends a few bytes of heading, then the opening, then three bytes a move.
    pub(super) fn write(&self, bytes: &mut Vec<u8>) {
        let winner = self.winner.map_or(2, |winner| winner as u8);
        bytes.extend([self.rule as u8, winner, self.opening.len() as u8, self.moves.len() as u8]);
        bytes.extend(&self.opening);
        for &(cell, score) in &self.moves {
            bytes.push(cell);
            bytes.extend(score.to_le_bytes());
        }
    }

    /// The games of a file.
    pub(super) fn read_all(mut bytes: &[u8]) -> impl Iterator<Item = Played> {
        std::iter::from_fn(move || Played::read(&mut bytes))
    }

    /// Takes one game off the front.
    fn read(bytes: &mut &[u8]) -> Option<Played> {
        let [rule, winner, stones, moves] = bytes.split_off(..4)?.first_chunk()?.map(usize::from);
        let opening = bytes.split_off(..stones)?.to_vec();
        let moves = bytes.split_off(..3 * moves)?.as_chunks().0;
        Some(Played {
            rule: *Rule::ALL.get(rule)?,
            opening,
            moves: moves
                .iter()
                .map(|&[cell, low, high]| (cell, i16::from_le_bytes([low, high])))
                .collect(),
            winner: Color::BOTH.get(winner).copied(),
        })
    }
}
