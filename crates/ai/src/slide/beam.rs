//! Beam search: after each move only the most promising positions are kept.

use super::pace::{NARROWEST, Pace};
use super::puzzle::{NOWHERE, Puzzle, feeders};
use crate::budget::Budget;
use hanpan_rules::Direction;

/// Ranks that are this far behind the best are all alike.
const RANKS: usize = 256;
/// Positions that are remembered as seen, for each that is kept.
const SEEN_PER_WIDTH: usize = 6;
const FEWEST_SEEN: usize = 1 << 14;

/// A beam that has kept so many positions in all, 8 MB of links, goes on narrowly.
const MOST_KEPT: usize = 4_000_000;

pub(super) struct Verdict {
    /// Whatever the guide keeps up move by move.
    pub cost: i32,
    /// Lower is better, and 0 is the goal.
    pub rank: i32,
}

/// Judges positions, given as the cell of each tile.
pub(super) trait Guide {
    fn cost(&self, places: &[u8]) -> i32;

    /// The position after a tile moves to the gap.
    fn judge(&self, places: &[u8], cost: i32, tile: u8, to: u8) -> Verdict;
}

#[derive(Clone, Copy)]
struct Node {
    hash: u64,
    cost: i32,
    rank: i32,
    /// Its parent's place in the level before, times four, plus the direction.
    link: u16,
    /// Where the gap was before.
    came_from: u8,
}

#[inline(always)]
fn key(tile: u8, cell: u8) -> u64 {
    let bits = (u64::from(tile) << 8 | u64::from(cell)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (bits ^ bits >> 32).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}

/// A way to the guide's goal in fewer than `to_beat` moves, unless none is found in time.
pub(super) fn search(
    puzzle: &Puzzle,
    guide: &dyn Guide,
    pace: &mut Pace,
    to_beat: usize,
    budget: &mut Budget,
) -> Option<Vec<Direction>> {
    let (cells, feeders) = (puzzle.tiles.len(), feeders(puzzle.size));
    // For each node of the level: the tile on each cell, and then the cell of each tile.
    let (mut boards, mut next_boards) = (puzzle.tiles.clone(), Vec::new());
    boards.append(&mut puzzle.places());
    let start =
        Node { hash: 0, cost: guide.cost(&boards[cells..]), rank: 0, link: 0, came_from: NOWHERE };
    let (mut level, mut children) = (vec![start], Vec::new());
    let mut links: Vec<Vec<u16>> = Vec::new();
    let (mut seen, mut kept) = (Vec::new(), 0);
    while links.len() + 1 < to_beat && !level.is_empty() {
        for (place, (node, board)) in level.iter().zip(boards.chunks_exact(2 * cells)).enumerate() {
            budget.nodes += 1;
            budget.check().ok()?;
            let (tiles, places) = board.split_at(cells);
            let gap = places[cells - 1];
            for (direction, &from) in feeders[usize::from(gap)].iter().enumerate() {
                if from == NOWHERE || from == node.came_from {
                    continue;
                }
                let (tile, link) = (tiles[usize::from(from)], (4 * place + direction) as u16);
                let hash = node.hash ^ key(tile, from) ^ key(tile, gap);
                let Verdict { cost, rank } = guide.judge(places, node.cost, tile, gap);
                if rank == 0 {
                    return Some(trace(&links, link));
                }
                children.push(Node { hash, cost, rank, link, came_from: gap });
            }
        }
        let width = if kept < MOST_KEPT { pace.next(budget.nodes) } else { NARROWEST };
        if seen.len() < SEEN_PER_WIDTH * level.len() {
            seen =
                vec![0u32; (2 * SEEN_PER_WIDTH * level.len()).max(FEWEST_SEEN).next_power_of_two()];
        }
        let mask = seen.len() - 1;
        children.retain(|node| {
            let check = node.hash as u32;
            std::mem::replace(&mut seen[(node.hash >> 40) as usize & mask], check) != check
        });
        keep_best(&mut children, width);
        next_boards.clear();
        for node in &children {
            let start = next_boards.len();
            next_boards
                .extend_from_slice(&boards[node.link as usize / 4 * 2 * cells..][..2 * cells]);
            let (tiles, places) = next_boards[start..].split_at_mut(cells);
            let (gap, direction) = (usize::from(node.came_from), node.link as usize % 4);
            tiles.swap(gap, feeders[gap][direction].into());
            places.swap(cells - 1, tiles[gap].into());
        }
        kept += children.len();
        links.push(children.iter().map(|node| node.link).collect());
        std::mem::swap(&mut boards, &mut next_boards);
        std::mem::swap(&mut level, &mut children);
        children.clear();
    }
    None
}

/// Counts the nodes of each rank, to find where to cut without sorting.
fn keep_best(nodes: &mut Vec<Node>, width: usize) {
    let best = nodes.iter().fold(i32::MAX, |best, node| best.min(node.rank));
    let behind = |node: &Node| ((node.rank - best) as usize).min(RANKS - 1);
    let mut places = [0; RANKS];
    for node in nodes.iter() {
        places[behind(node)] += 1;
    }
    let mut left = width;
    for places in &mut places {
        *places = left.min(*places);
        left -= *places;
    }
    nodes.retain(|node| {
        let places = &mut places[behind(node)];
        std::mem::replace(places, places.saturating_sub(1)) > 0
    });
}

fn trace(links: &[Vec<u16>], mut link: u16) -> Vec<Direction> {
    let mut moves = vec![Direction::ALL[link as usize % 4]];
    for level in links.iter().rev() {
        link = level[link as usize / 4];
        moves.insert(0, Direction::ALL[link as usize % 4]);
    }
    moves
}
