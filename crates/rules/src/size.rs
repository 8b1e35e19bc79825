use std::fmt;
use std::ops::RangeInclusive;

/// The shape of a rectangular board. Its cells are numbered row by row from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
}

/// A board whose sides the game does not allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the size {size} is not allowed: each side must be from {least} to {most}")]
pub struct SizeError {
    /// The size that was asked for.
    pub size: Size,
    /// The shortest side allowed.
    pub least: usize,
    /// The longest side allowed.
    pub most: usize,
}

/// One of the four ways along rows and columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    /// All four directions.
    pub const ALL: [Direction; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The change of column and of row in one step.
    pub const fn step(self) -> (isize, isize) {
        match self {
            Self::Up => (0, -1),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
        }
    }

    /// The way back.
    pub const fn opposite(self) -> Direction {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// The direction that has a letter, in either case.
    #[doc(hidden)]
    pub fn from_letter(letter: char) -> Option<Direction> {
        Self::ALL.into_iter().find(|way| way.letter() == letter.to_ascii_uppercase())
    }

    /// `U`, `D`, `L` or `R`.
    pub const fn letter(self) -> char {
        match self {
            Self::Up => 'U',
            Self::Down => 'D',
            Self::Left => 'L',
            Self::Right => 'R',
        }
    }
}

impl Size {
    /// A board `width` cells wide and `height` tall.
    pub const fn new(width: usize, height: usize) -> Size {
        Size { width, height }
    }

    /// The number of cells.
    pub const fn cells(self) -> usize {
        self.width * self.height
    }

    /// The column and row of a cell.
    pub const fn xy(self, cell: usize) -> (usize, usize) {
        (cell % self.width, cell / self.width)
    }

    /// The cell in column `x` of row `y`, if that is on the board.
    pub fn cell(self, x: usize, y: usize) -> Option<usize> {
        (x < self.width && y < self.height).then(|| y * self.width + x)
    }

    /// The cell so many columns and rows away, if that is on the board.
    pub fn offset(self, cell: usize, (dx, dy): (isize, isize)) -> Option<usize> {
        let (x, y) = self.xy(cell);
        self.cell(x.checked_add_signed(dx)?, y.checked_add_signed(dy)?)
    }

    /// The cells around a cell, diagonals included, row by row.
    pub fn around(self, cell: usize) -> impl Iterator<Item = usize> {
        const STEPS: &[(isize, isize)] =
            &[(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
        STEPS.iter().filter_map(move |&step| self.offset(cell, step))
    }

    /// The cells that share an edge with a cell.
    pub fn beside(self, cell: usize) -> impl Iterator<Item = usize> {
        Direction::ALL.into_iter().filter_map(move |way| self.offset(cell, way.step()))
    }

    pub(crate) fn within(self, sides: RangeInclusive<usize>) -> Result<Size, SizeError> {
        if sides.contains(&self.width) && sides.contains(&self.height) {
            Ok(self)
        } else {
            Err(SizeError { size: self, least: *sides.start(), most: *sides.end() })
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
