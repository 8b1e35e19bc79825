//! The ten levels. They are set by work and not by time, so they are the same on every device.
//!
//! No level moves at random. The lowest want what beginners want, many discs and the edges, and
//! that leads them into a beginner's mistakes. The middle ones think, but now and then lapse into
//! a beginner's move, as people do.

use super::board::{Board, CORNERS, squares};
use super::root::Goal;
use super::table;
use super::weights::DISC;

const EDGES: u64 = 0xff81_8181_8181_81ff;

struct Level {
    depth: u32,
    nodes: u64,
    /// From how many empty squares it tries to play the end perfectly.
    solves_from: u32,
    /// What it thinks each disc turned is worth, in discs at the end.
    greed: i32,
    /// Whether it counts an edge as one more disc turned, and a corner as three.
    likes_edges: bool,
    /// How far its liking for a move wanders, in the evaluation's units.
    whim: i32,
    /// In how many moves of a hundred it plays as `LAPSE` does.
    lapses: u32,
}

const fn beginner(greed: i32, whim: i32) -> Level {
    Level {
        depth: 1,
        nodes: 1_000,
        solves_from: 1,
        greed,
        likes_edges: true,
        whim: whim * DISC,
        lapses: 0,
    }
}

const fn amateur(depth: u32, solves_from: u32, lapses: u32) -> Level {
    Level { depth, nodes: 200_000, solves_from, greed: 0, likes_edges: false, whim: DISC, lapses }
}

const fn expert(nodes: u64, lapses: u32) -> Level {
    Level {
        depth: 64,
        nodes,
        solves_from: 64,
        greed: 0,
        likes_edges: false,
        whim: DISC / 4,
        lapses,
    }
}

const LAPSE: Level = beginner(6, 13);

const LEVELS: [Level; 10] = [
    Level { likes_edges: false, ..beginner(100, 100) },
    beginner(16, 34),
    LAPSE,
    amateur(3, 6, 58),
    amateur(4, 10, 34),
    amateur(6, 12, 19),
    expert(28_000, 9),
    expert(260_000, 3),
    expert(1_500_000, 0),
    expert(24_000_000, 0),
];

/// What a level from 1 to 10 looks for in a position, and the most nodes that it spends.
pub(super) fn goal(level: u8, board: Board, seed: u64) -> (Goal, u64) {
    // One seed serves a whole game, so the position is mixed in.
    let mut rng = fastrand::Rng::with_seed(seed ^ table::key(board));
    let level = &LEVELS[usize::from(level) - 1];
    let level = if rng.u32(..100) < level.lapses { &LAPSE } else { level };
    let mut taste = [0; 64];
    for square in squares(board.moves()) {
        let place = (EDGES >> square & 1) + 2 * (CORNERS >> square & 1);
        let lure = board.flips(square).count_ones() as i32
            + if level.likes_edges { place as i32 } else { 0 };
        taste[square as usize] = level.greed * DISC * lure + rng.i32(-level.whim..=level.whim);
    }
    let depth = if board.empties() <= level.solves_from { 64 } else { level.depth };
    (Goal { depth, count: 1, taste, exact_only: false }, level.nodes)
}
