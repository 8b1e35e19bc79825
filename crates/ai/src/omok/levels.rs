//! The ten levels. They are set by work and not by time, so they are the same on every device.
//!
//! No level moves at random. The lowest play by *instinct*, the learned move order with no search,
//! and are often so taken up with their own row that they overlook the opponent's. The middle ones
//! search, but now and then lapse into instinct, as people do.

use super::board::Board;
use super::cells::{Cell, Cells};
use super::evaluator::Evaluator;
use super::network::Weights;
use super::root::Goal;
use super::tactics::Standing;
use super::taste::{BIT, Taste};
use fastrand::Rng;

struct Level {
    nodes: u64,
    /// In how many moves of a hundred it plays by instinct.
    lapses: u32,
    /// In how many of those it sees nothing of the opponent's but a four, and in how many not even that.
    overlooks: [u32; 2],
    /// How far instinct wanders, in bits.
    spread: i32,
}

const fn beginner(overlooks: [u32; 2], spread: i32) -> Level {
    Level { nodes: 30, lapses: 100, overlooks, spread }
}

const fn thinker(nodes: u64, lapses: u32) -> Level {
    Level { nodes, lapses, overlooks: [0, 0], spread: 10 }
}

const LEVELS: [Level; 10] = [
    beginner([76, 26], 15),
    beginner([50, 8], 9),
    beginner([20, 0], 9),
    thinker(30, 92),
    thinker(30, 36),
    thinker(110, 7),
    thinker(380, 0),
    thinker(1_450, 0),
    thinker(7_200, 0),
    thinker(300_000, 0),
];

/// What a level from 1 to 10 looks for when it searches.
pub(super) fn goal(level: u8, seed: u64) -> Goal {
    let nodes = LEVELS[usize::from(level) - 1].nodes;
    Goal { whim: if level > 8 { 8 } else { 20 }, seed, ..Goal::of_nodes(nodes) }
}

/// Whether a level makes one of an opening's choices without thinking, as often as it moves so.
pub(super) fn lapses(level: u8, rng: &mut Rng) -> bool {
    rng.u32(..100) < LEVELS[usize::from(level) - 1].lapses
}

/// The level's move and its score at a glance, if it is not going to search.
pub(super) fn instinct(
    level: u8,
    weights: &Weights,
    board: &mut Board,
    seed: u64,
) -> Option<(Cell, i32)> {
    // One seed serves a whole game, so the position is mixed in.
    let mut rng = Rng::with_seed(seed ^ board.key);
    let level = &LEVELS[usize::from(level) - 1];
    let is_first_stone = board.empty == Cells::BOARD;
    if !is_first_stone && rng.u32(..100) >= level.lapses {
        return None;
    }
    let attention = rng.u32(..100);
    let [overlooks_threes, overlooks_fours] = level.overlooks.map(|often| attention < often);
    let cells = match board.standing() {
        Standing::Wins(_, 1) => return None,
        Standing::MustBlock(_) | Standing::Loses(_) if !overlooks_fours => return None,
        Standing::Wins(..) if !overlooks_threes => return None,
        _ if is_first_stone => {
            let is_central =
                |cell: &Cell| (cell % 16).abs_diff(7) < 2 && (cell / 16).abs_diff(7) < 2;
            Cells::BOARD.filter(is_central).collect()
        }
        _ if overlooks_threes => board.candidates(),
        _ => board.sensible_moves(),
    };
    let side = board.mover;
    let cells: Cells = cells.filter(|&cell| !board.is_foul(cell, side)).collect();
    let network = weights.under(board.rule);
    let score = Evaluator::new(network, board).look(board).score;
    let unseeing = overlooks_threes.then(|| board.without_rows_of(side ^ 1));
    let seen = unseeing.as_ref().unwrap_or(board);
    let mut evaluator = Evaluator::new(network, seen);
    let impression = evaluator.look(seen);
    let taste = Taste::new(&evaluator, seen, &impression);
    let liking = |cell| (taste.of(seen, cell) + rng.i32(0..level.spread * BIT), cell);
    cells.map(liking).max().map(|(_, cell)| (cell, score))
}
