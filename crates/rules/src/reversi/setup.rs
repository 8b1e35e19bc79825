use super::{Square, Squares};
use crate::Color;

/// Discs and a side to move, as a record states them. That side may have no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub(super) discs: [u64; 2],
    /// The side that is stated to move.
    pub turn: Color,
}

/// Why text is not a board of 64 squares.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    /// A character that stands for no square.
    #[error("\"{0}\" is not a square: use X, O or -")]
    Symbol(char),
    /// The number of squares found.
    #[error("a board has 64 squares, not {0}")]
    Length(usize),
}

impl Setup {
    /// The standard start.
    pub const START: Setup =
        Setup { discs: [1 << 28 | 1 << 35, 1 << 27 | 1 << 36], turn: Color::Black };

    /// Reads 64 squares from `a1` to `h8`, in any case: Black is `X`, `*` or `B`, White is `O`
    /// or `W`, and an empty square is `-` or `.`.
    pub fn from_board(board: &str, turn: Color) -> Result<Setup, BoardError> {
        let mut setup = Setup { discs: [0, 0], turn };
        let mut length = 0;
        for symbol in board.chars() {
            let disc = disc_of(symbol).ok_or(BoardError::Symbol(symbol))?;
            if let Some(square) = Square::new(length) {
                setup.put(square, disc);
            }
            length += 1;
        }
        if length == 64 { Ok(setup) } else { Err(BoardError::Length(length)) }
    }

    /// The 64 squares from `a1` to `h8`, as `X`, `O` and `-`.
    pub fn board(&self) -> String {
        let symbol = |square| match self.disc(square) {
            Some(Color::Black) => 'X',
            Some(Color::White) => 'O',
            None => '-',
        };
        Squares(u64::MAX).map(symbol).collect()
    }

    /// One side's discs.
    pub const fn discs(&self, color: Color) -> Squares {
        Squares(self.discs[color as usize])
    }

    /// The disc on a square.
    pub fn disc(&self, square: Square) -> Option<Color> {
        Color::BOTH.into_iter().find(|&color| self.discs(color).contains(square))
    }

    /// Puts a disc on a square, or empties it.
    pub fn put(&mut self, square: Square, disc: Option<Color>) {
        self.discs = self.discs.map(|discs| discs & !square.bit());
        if let Some(color) = disc {
            self.discs[color as usize] |= square.bit();
        }
    }
}

/// What a character of a board string stands for, if anything.
pub(super) fn disc_of(symbol: char) -> Option<Option<Color>> {
    match symbol.to_ascii_uppercase() {
        'X' | '*' | 'B' => Some(Some(Color::Black)),
        'O' | 'W' => Some(Some(Color::White)),
        '-' | '.' => Some(None),
        _ => None,
    }
}
