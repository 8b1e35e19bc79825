//! A board as the searches hold it.

use hanpan_rules::slide::Board;
use hanpan_rules::{Direction, Size};

/// Room for the largest board, and a power of two so that an index needs no check.
pub(super) const ROOM: usize = 128;
pub(super) const NOWHERE: u8 = u8::MAX;

/// Each tile goes by the cell where it belongs, so the gap is the last.
#[derive(Clone)]
pub(super) struct Puzzle {
    pub size: Size,
    pub tiles: Vec<u8>,
}

/// For each cell of the gap and each direction, the cell whose tile would travel that way.
pub(super) type Feeders = [[u8; 4]; ROOM];

pub(super) fn feeders(size: Size) -> Feeders {
    let mut feeders = [[NOWHERE; 4]; ROOM];
    for index in 0..4 * size.cells() {
        let from = size.offset(index / 4, Direction::ALL[index % 4].opposite().step());
        feeders[index / 4][index % 4] = from.map_or(NOWHERE, |from| from as u8);
    }
    feeders
}

pub(super) fn distance(size: Size, one: usize, other: usize) -> usize {
    let (one, other) = (size.xy(one), size.xy(other));
    one.0.abs_diff(other.0) + one.1.abs_diff(other.1)
}

impl Puzzle {
    pub(super) fn new(board: &Board) -> Puzzle {
        let gap = board.size().cells() as u8 - 1;
        let tiles = board.tiles().iter().map(|tile| tile.checked_sub(1).unwrap_or(gap)).collect();
        Puzzle { size: board.size(), tiles }
    }

    /// The cell of each tile.
    pub(super) fn places(&self) -> Vec<u8> {
        let mut places = self.tiles.clone();
        for (&tile, cell) in self.tiles.iter().zip(0..) {
            places[usize::from(tile)] = cell;
        }
        places
    }

    pub(super) fn gap(&self) -> usize {
        self.places()[self.tiles.len() - 1].into()
    }

    /// The moves must be possible.
    pub(super) fn play(&mut self, moves: &[Direction]) {
        let (feeders, mut gap) = (feeders(self.size), self.gap());
        for &direction in moves {
            let from = feeders[gap][direction as usize].into();
            self.tiles.swap(gap, from);
            gap = from;
        }
    }

    /// The line to solve next: the top row, or the left column if that is shorter.
    pub(super) fn next_line(&self) -> Vec<u8> {
        let Size { width, height } = self.size;
        let (length, step) = if height >= width { (width, 1) } else { (height, width) };
        (0..length).map(|index| (index * step) as u8).collect()
    }

    /// The smaller puzzle that is left once the next line is solved.
    pub(super) fn rest(&self) -> Puzzle {
        let (line, Size { width, height }) = (self.next_line(), self.size);
        let mut tiles = self.tiles.clone();
        tiles.retain(|tile| !line.contains(tile));
        for tile in &mut tiles {
            *tile -= line.partition_point(|solved| solved < tile) as u8;
        }
        let size = if height >= width { (width, height - 1) } else { (width - 1, height) };
        Puzzle { size: Size::new(size.0, size.1), tiles }
    }
}
