//! Solves the next line of a large board by beam search, while the other tiles drift towards home.

use super::beam::{self, Guide, Verdict};
use super::method;
use super::puzzle::{Puzzle, distance};
use crate::budget::Budget;
use hanpan_rules::Direction;

fn t(i: usize, d: i32) -> i32 {
    std::env::var(format!("T{i}")).map_or(d, |v| v.parse().unwrap())
}

struct LineGuide {
    cells: usize,
    line: Vec<u8>,
    /// For each tile, its cost on each cell.
    costs: Vec<i32>,
    /// Between each two cells.
    distances: Vec<u8>,
    gap_cost: i32,
}

pub(super) fn solve_next(puzzle: &mut Puzzle, width: usize, budget: &mut Budget) -> Vec<Direction> {
    let (cells, line) = (puzzle.tiles.len(), puzzle.next_line());
    let by_hand = method::next_line(&mut puzzle.clone());
    let (mut costs, mut distances) = (Vec::new(), Vec::new());
    let (a, b, c, d, e) = (t(0, 16), t(1, 4), t(2, 4), t(3, 0), t(5, 0));
    for index in 0..cells * cells {
        let steps = distance(puzzle.size, index / cells, index % cells) as i32;
        let (x, y) = puzzle.size.xy(index / cells);
        let is_in_line = line.contains(&((index / cells) as u8));
        costs.push(
            if is_in_line {
                a * steps + d * steps.min(1)
            } else {
                (b + e / (x.min(y) as i32 + 1)) * steps
            } + c * steps * steps / 8,
        );
        distances.push(steps as u8);
    }
    let guide = LineGuide { cells, line, costs, distances, gap_cost: t(4, 4) };
    let moves = beam::search(puzzle, &guide, width, 2 * by_hand.len(), budget).unwrap_or(by_hand);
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
            rank: if nearest == u8::MAX { 0 } else { cost + self.gap_cost * i32::from(nearest) },
        }
    }
}
