//! Solves the next line of a large board by beam search, while the other tiles drift towards home.

use super::beam::{self, Guide, Verdict};
use super::method;
use super::pace::Pace;
use super::puzzle::{Puzzle, distance};
use crate::budget::Budget;
use hanpan_rules::Direction;

/// What each step from home costs a tile of the line, and any other. Steps also cost their
/// square, so that the farthest are helped first.
const STEP_IN_LINE: i32 = 24;
const STEP_ELSEWHERE: i32 = 4;
/// For each step from the gap to the nearest tile of the line that is not yet home.
const STEP_OF_THE_GAP: i32 = 24;

struct LineGuide {
    cells: usize,
    line: Vec<u8>,
    /// For each tile, its cost on each cell.
    costs: Vec<i32>,
    /// Between each two cells.
    distances: Vec<u8>,
}

pub(super) fn solve_next(
    puzzle: &mut Puzzle,
    pace: &mut Pace,
    budget: &mut Budget,
) -> Vec<Direction> {
    let (cells, line) = (puzzle.tiles.len(), puzzle.next_line());
    let by_hand = method::next_line(&mut puzzle.clone());
    let (mut costs, mut distances) = (Vec::new(), Vec::new());

    for index in 0..cells * cells {
        let steps = distance(puzzle.size, index / cells, index % cells) as i32;

        let is_in_line = line.contains(&((index / cells) as u8));
        costs.push(steps * (steps + if is_in_line { STEP_IN_LINE } else { STEP_ELSEWHERE }));
        distances.push(steps as u8);
    }
    let guide = LineGuide { cells, line, costs, distances };
    let moves = beam::search(puzzle, &guide, pace, 2 * by_hand.len(), budget).unwrap_or(by_hand);
    puzzle.play(&moves);
    moves
}

impl Guide for LineGuide {
    fn cost(&self, places: &[u8]) -> i32 {
        let tiles = self.costs.chunks(self.cells).zip(&places[..self.cells - 1]);
        tiles.map(|(costs, &cell)| costs[usize::from(cell)]).sum()
    }

    fn judge(&self, places: &[u8], cost: i32, tile: u8, to: u8) -> Verdict {
        let (costs, gap) =
            (&self.costs[usize::from(tile) * self.cells..], usize::from(places[usize::from(tile)]));
        let cost = cost + costs[usize::from(to)] - costs[gap];
        let from_gap = &self.distances[gap * self.cells..];
        let mut nearest = u8::MAX;
        for &wanted in &self.line {
            let cell = if wanted == tile { to } else { places[usize::from(wanted)] };
            nearest =
                nearest.min(if cell == wanted { u8::MAX } else { from_gap[usize::from(cell)] });
        }
        Verdict {
            cost,
            rank: if nearest == u8::MAX { 0 } else { cost + STEP_OF_THE_GAP * i32::from(nearest) },
        }
    }
}
