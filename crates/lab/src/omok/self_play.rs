//! The engine against itself, from random openings.

use hanpan_ai::omok_lab::{self as ai, Cell, Goal, Table, Weights};
use hanpan_rules::omok::{Game, Point, Rule, Setup};
use hanpan_rules::{Color, Outcome};

/// Longer games are nearly all draws, and teach little.
const MOST_MOVES: usize = 110;
/// An opening is drawn again, a few times, if one side leads by more.
const MOST_LEAD: i32 = 200;
const OPENING_TRIES: usize = 8;
const OPENING_NODES: u64 = 300;

/// A game, with the score of each move that was searched.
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

pub(super) fn play(weights: &Weights, table: &mut Table, nodes: u64, seed: u64) -> Played {
    let mut rng = fastrand::Rng::with_seed(seed);
    let rule = match rng.u32(..100) {
        0..45 => Rule::Freestyle,
        45..50 => Rule::Standard,
        50..65 => Rule::Korean,
        _ => Rule::Renju,
    };
    let mut best = |game: &Game, goal: Goal| {
        let (choices, _) = ai::choose(weights, table, ai::board(game).ok()?, &goal, &|| false);
        Some((choices[0].cell, choices[0].score as i16))
    };
    let mut draw = || scatter(rule, rng.u32(1..8) as usize, 4, rng.i32(2..5), &mut rng);
    let mut game = draw();
    for _ in 0..OPENING_TRIES {
        if best(&game, Goal::of_nodes(OPENING_NODES))
            .is_some_and(|(_, lead)| i32::from(lead).abs() < MOST_LEAD)
        {
            break;
        }
        game = draw();
    }
    let opening = game.moves().iter().map(|&(point, _)| ai::cell(point)).collect();
    let mut moves = Vec::new();
    while moves.len() < MOST_MOVES
        && let Some((cell, score)) = best(&game, Goal::of_nodes(nodes))
    {
        game.play(ai::point(cell)).expect("the engine's moves are legal");
        moves.push((cell, score));
    }
    let winner = match game.position().outcome() {
        Some(Outcome::Win(winner)) => Some(winner),
        _ => None,
    };
    Played { rule, opening, moves, winner }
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

    /// Takes one game off the front.
    pub(super) fn read(bytes: &mut &[u8]) -> Option<Played> {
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
