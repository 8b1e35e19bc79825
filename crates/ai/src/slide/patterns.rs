//! Additive pattern databases.
//!
//! The tiles are split into groups. For each placement of a group, a table has the fewest moves of
//! its own tiles that bring them home, so the groups' sum never overestimates. A square board is
//! also looked at in a mirror along its diagonal, which gives a second sum from the same tables.

use super::beam::{Guide, Verdict};
use super::puzzle::{ROOM, distance};
use super::table;
use hanpan_rules::Size;

/// On a larger board each tile is a group of its own, which gives the Manhattan distance.
pub(super) const MOST_CELLS: usize = 25;

/// The tiles in the order in which they are split, where that beats the general one.
const FOUR_BY_FOUR: [u8; 15] = [0, 1, 2, 3, 6, 4, 5, 8, 9, 12, 7, 10, 11, 13, 14];
const FIVE_BY_FIVE: [u8; 24] =
    [0, 1, 2, 6, 3, 4, 9, 14, 5, 10, 11, 15, 7, 8, 12, 13, 16, 17, 20, 21, 18, 19, 22, 23];

/// One way to look at the board.
pub(super) struct View {
    /// Where each cell is seen.
    pub cells: [u8; ROOM],
    /// For each tile its group, and what a step of its cell's number adds to the group's index.
    pub tiles: [(u8, u32); ROOM],
    /// For each group, where its table starts, and its tiles.
    groups: Vec<(usize, Vec<u8>)>,
}

pub(super) struct Patterns {
    pub size: Size,
    /// The tables, end to end.
    pub moves: Vec<u8>,
    pub views: [View; 2],
}

impl Patterns {
    pub(super) fn new(size: Size) -> Patterns {
        let (cells, Size { width, height }) = (size.cells(), size);
        let order = match (width, height) {
            (4, 4) => FOUR_BY_FOUR.to_vec(),
            (5, 5) => FIVE_BY_FIVE.to_vec(),
            // Across the short way, so that a group's tiles lie together.
            _ if width > height => {
                (0..cells - 1).map(|n| (n % height * width + n / height) as u8).collect()
            }
            _ => (0..cells as u8 - 1).collect(),
        };
        let mut views = [false, width == height].map(|is_mirrored| {
            let mut view = View { cells: [0; ROOM], tiles: [(0, 0); ROOM], groups: Vec::new() };
            for cell in 0..cells {
                view.cells[cell] =
                    if is_mirrored { cell % width * width + cell / width } else { cell } as u8;
            }
            view
        });
        let mut moves = Vec::new();
        let per_group = match cells {
            ..=16 => 5,
            17..=MOST_CELLS => 4,
            _ => 1,
        };
        for group in order.chunks(per_group) {
            for view in views.iter_mut() {
                view.add(group, moves.len(), cells as u32);
            }
            match *group {
                [tile] => {
                    moves.extend((0..cells).map(|cell| distance(size, cell, tile.into()) as u8))
                }
                _ => moves.append(&mut table::fewest_moves(size, group)),
            }
        }
        Patterns { size, moves, views }
    }
}

impl View {
    fn add(&mut self, seen: &[u8], start: usize, cells: u32) {
        let tiles: Vec<u8> = seen.iter().map(|&tile| self.cells[usize::from(tile)]).collect();
        for (&tile, power) in tiles.iter().zip(0..) {
            self.tiles[usize::from(tile)] = (self.groups.len() as u8, cells.pow(power));
        }
        self.groups.push((start, tiles));
    }

    pub(super) fn groups(&self) -> usize {
        self.groups.len()
    }

    /// Where a group's placement is among the tables.
    #[inline(always)]
    pub(super) fn index(&self, group: usize, places: &[u8]) -> usize {
        let (start, tiles) = &self.groups[group];
        let part = |&tile: &u8| self.part(tile, places[usize::from(tile)]);
        start + tiles.iter().map(part).sum::<usize>()
    }

    /// What a tile on a cell adds to its group's index.
    #[inline(always)]
    pub(super) fn part(&self, tile: u8, cell: u8) -> usize {
        self.tiles[usize::from(tile) % ROOM].1 as usize
            * usize::from(self.cells[usize::from(cell) % ROOM])
    }
}

/// The cost is both sums together, which tells more positions apart than the greater one does.
impl Guide for Patterns {
    fn cost(&self, places: &[u8]) -> i32 {
        let mut cost = 0;
        for view in &self.views {
            for group in 0..view.groups() {
                cost += i32::from(self.moves[view.index(group, places)]);
            }
        }
        cost
    }

    fn judge(&self, places: &[u8], mut cost: i32, tile: u8, to: u8) -> Verdict {
        for view in &self.views {
            let old = view.index(view.tiles[usize::from(tile) % ROOM].0.into(), places);
            let new = old + view.part(tile, to) - view.part(tile, places[usize::from(tile)]);
            cost += i32::from(self.moves[new]) - i32::from(self.moves[old]);
        }
        Verdict { cost, rank: cost }
    }
}
