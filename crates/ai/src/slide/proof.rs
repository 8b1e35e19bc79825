//! Iterative-deepening A*, which finds a shortest solution or proves that none is so short.

use super::patterns::Patterns;
use super::puzzle::{Feeders, NOWHERE, Puzzle, ROOM, feeders};
use crate::budget::{Budget, Stopped};
use hanpan_rules::Direction;

pub(super) struct Proof<'a> {
    patterns: &'a Patterns,
    feeders: Feeders,
    tiles: [u8; ROOM],
    gap: u8,
    /// In each view: each group's place among the tables, and their sum.
    indices: [[u32; ROOM]; 2],
    sums: [i32; 2],
    /// A solution, from its end.
    moves: Vec<Direction>,
}

impl Proof<'_> {
    pub(super) fn new<'a>(puzzle: &Puzzle, patterns: &'a Patterns) -> Proof<'a> {
        let (feeders, gap, places) = (feeders(puzzle.size), puzzle.gap() as u8, puzzle.places());
        let (tiles, indices, sums, moves) = ([0; ROOM], [[0; ROOM]; 2], [0; 2], Vec::new());
        let mut proof = Proof { patterns, feeders, tiles, gap, indices, sums, moves };
        proof.tiles[..places.len()].copy_from_slice(&puzzle.tiles);
        for (side, view) in patterns.views.iter().enumerate() {
            for group in 0..view.groups() {
                let index = view.index(group, &places);
                proof.indices[side][group] = index as u32;
                proof.sums[side] += i32::from(patterns.moves[index]);
            }
        }
        proof
    }

    /// No solution is shorter. Every solution's length differs from it by an even number.
    pub(super) fn fewest_moves(&self) -> usize {
        self.sums[0].max(self.sums[1]) as usize
    }

    /// A solution of at most so many moves, which must not be 0, if there is one.
    pub(super) fn within(
        &mut self,
        most: usize,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Direction>>, Stopped> {
        let is_found = self.descend(self.gap, NOWHERE, most as i32, self.sums, budget)?;
        Ok(is_found.then(|| self.moves.drain(..).rev().collect()))
    }

    fn descend(
        &mut self,
        gap: u8,
        came_from: u8,
        left: i32,
        sums: [i32; 2],
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        budget.nodes += 1;
        budget.check()?;
        for direction in 0..4 {
            let from = self.feeders[usize::from(gap) % ROOM][direction];
            if from == NOWHERE || from == came_from {
                continue;
            }
            let tile = self.tiles[usize::from(from) % ROOM];
            let Some(plain) = self.step(0, tile, [from, gap], sums[0], left) else { continue };
            let Some(mirrored) = self.step(1, tile, [from, gap], sums[1], left) else { continue };
            self.tiles[usize::from(gap) % ROOM] = tile;
            (self.indices[0][plain.group], self.indices[1][mirrored.group]) =
                (plain.new, mirrored.new);
            let is_found = match plain.sum {
                0 => Ok(true),
                _ => self.descend(from, gap, left - 1, [plain.sum, mirrored.sum], budget),
            };
            (self.indices[0][plain.group], self.indices[1][mirrored.group]) =
                (plain.old, mirrored.old);
            self.tiles[usize::from(from) % ROOM] = tile;
            if is_found? {
                self.moves.push(Direction::ALL[direction]);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// What a move changes in one view, unless it leaves more to do than there are moves for.
    #[inline(always)]
    fn step(
        &self,
        side: usize,
        tile: u8,
        [from, to]: [u8; 2],
        sum: i32,
        left: i32,
    ) -> Option<Step> {
        let Patterns { views, moves, .. } = self.patterns;
        let group = usize::from(views[side].tiles[usize::from(tile) % ROOM].0) % ROOM;
        let old = self.indices[side][group];
        let new = old as usize + views[side].part(tile, to) - views[side].part(tile, from);
        let sum = sum + i32::from(moves[new]) - i32::from(moves[old as usize]);
        (sum < left).then_some(Step { group, old, new: new as u32, sum })
    }
}

struct Step {
    group: usize,
    old: u32,
    new: u32,
    sum: i32,
}
