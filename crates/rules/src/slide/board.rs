use crate::{Direction, Size, SizeError};
use std::fmt;

/// What stands for the gap among the tiles.
pub const GAP: u8 = 0;

/// An arrangement of tiles, solvable or not, with sides from 2 to 10.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    tiles: Vec<u8>,
    gap: usize,
}

/// Why tiles make no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    /// A side is too short or too long.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// A size, and the number of tiles given for it with the gap.
    #[error("{1} tiles do not fill {0}")]
    Count(Size, usize),
    /// A size, and a number too high for it.
    #[error("there is no tile {1} on {0}")]
    NoSuchTile(Size, usize),
    /// A tile that appears again.
    #[error("tile {0} appears twice")]
    Repeated(usize),
}

/// The tiles that one move slid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    /// The way they travelled.
    pub direction: Direction,
    /// How many they were.
    pub tiles: usize,
}

/// The cell holds no tile in the gap's row or column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no tile there can slide")]
pub struct Stuck;

impl Board {
    /// The shortest side of a board.
    pub const SHORTEST_SIDE: usize = 2;
    /// The longest side of a board.
    pub const LONGEST_SIDE: usize = 10;

    /// A board from its tiles, row by row, with 0 for the gap.
    pub fn new(size: Size, tiles: &[usize]) -> Result<Board, BoardError> {
        let mut board = Board::solved(size)?;
        if tiles.len() != size.cells() {
            return Err(BoardError::Count(size, tiles.len()));
        }
        for (cell, &tile) in tiles.iter().enumerate() {
            if tile >= size.cells() {
                return Err(BoardError::NoSuchTile(size, tile));
            }
            if tiles[..cell].contains(&tile) {
                return Err(BoardError::Repeated(tile));
            }
            board.tiles[cell] = tile as u8;
            if tile == usize::from(GAP) {
                board.gap = cell;
            }
        }
        Ok(board)
    }

    /// The solved board of a size.
    pub fn solved(size: Size) -> Result<Board, SizeError> {
        let cells = size.within(Self::SHORTEST_SIDE..=Self::LONGEST_SIDE)?.cells();
        Ok(Board { size, tiles: (1..cells as u8).chain([GAP]).collect(), gap: cells - 1 })
    }

    /// The board's size.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The tiles row by row, with [`GAP`] among them.
    pub fn tiles(&self) -> &[u8] {
        &self.tiles
    }

    /// The cell of the gap.
    pub const fn gap(&self) -> usize {
        self.gap
    }

    /// Whether every tile is in its place.
    pub fn is_solved(&self) -> bool {
        (0..self.tiles.len()).all(|cell| self.home(cell) == cell)
    }

    /// Whether any series of moves solves the board.
    pub fn is_solvable(&self) -> bool {
        // A move is one swap, and takes the gap one step. So the parity of the arrangement and
        // that of the gap's distance from home change together, and must agree.
        let cells = self.tiles.len();
        let passed = |cell| (0..cell).filter(|&before| self.home(before) > self.home(cell)).count();
        let inversions: usize = (0..cells).map(passed).sum();
        let (x, y) = self.size.xy(self.gap);
        let distance = (self.size.width - 1 - x) + (self.size.height - 1 - y);
        inversions % 2 == distance % 2
    }

    /// What pushing the tile on `cell` towards the gap would slide.
    pub fn run_from(&self, cell: usize) -> Result<Run, Stuck> {
        let ((x, y), (gap_x, gap_y)) = (self.size.xy(cell), self.size.xy(self.gap));
        let direction = match (x == gap_x, y == gap_y) {
            _ if cell >= self.tiles.len() => return Err(Stuck),
            (true, false) if y > gap_y => Direction::Up,
            (true, false) => Direction::Down,
            (false, true) if x > gap_x => Direction::Left,
            (false, true) => Direction::Right,
            _ => return Err(Stuck),
        };
        Ok(Run { direction, tiles: x.abs_diff(gap_x) + y.abs_diff(gap_y) })
    }

    /// Slides the tile on `cell`, and those between it and the gap, one cell along.
    pub fn push(&mut self, cell: usize) -> Result<Run, Stuck> {
        let run = self.run_from(cell)?;
        for _ in 0..run.tiles {
            self.slide(run.direction)?;
        }
        Ok(run)
    }

    /// The cell whose tile would enter the gap by travelling in `direction`.
    pub fn feeder(&self, direction: Direction) -> Option<usize> {
        self.size.offset(self.gap, direction.opposite().step())
    }

    /// Slides one tile into the gap; `direction` is the way the tile travels.
    pub fn slide(&mut self, direction: Direction) -> Result<(), Stuck> {
        let from = self.feeder(direction).ok_or(Stuck)?;
        self.swap(from, self.gap);
        Ok(())
    }

    pub(super) fn swap(&mut self, one: usize, other: usize) {
        self.tiles.swap(one, other);
        if let Some(gap) = [one, other].into_iter().find(|&cell| self.tiles[cell] == GAP) {
            self.gap = gap;
        }
    }

    /// Where the tile now on `cell` belongs.
    fn home(&self, cell: usize) -> usize {
        (usize::from(self.tiles[cell]) + self.tiles.len() - 1) % self.tiles.len()
    }
}

impl fmt::Display for Board {
    /// As speed-solvers write a scramble: `1 2 3/4 5 6/7 8 0`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tiles.iter().enumerate().try_for_each(|(cell, tile)| match self.size.xy(cell) {
            (0, 0) => write!(f, "{tile}"),
            (0, _) => write!(f, "/{tile}"),
            _ => write!(f, " {tile}"),
        })
    }
}
