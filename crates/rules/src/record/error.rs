use super::{MAX_BYTES, MAX_GAMES, MAX_LINES, MAX_NESTING};
use crate::{SizeError, mines, omok, reversi, slide};
use std::fmt::Display;

/// What is wrong with a move of a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// It names no place on the board.
    #[error("it is not on the board")]
    OffBoard,
    /// The place is occupied.
    #[error("that place is taken")]
    Taken,
    /// A reversi move that encloses nothing.
    #[error("it turns no disc")]
    TurnsNothing,
    /// It comes after the end.
    #[error("the game is already over")]
    GameOver,
    /// The record gives it to the side that is not to move.
    #[error("it is the other side's turn")]
    OutOfTurn,
    /// A pass by a side that can move.
    #[error("that side has a move, so it cannot pass")]
    NeedlessPass,
    /// In omok, under a rule that forbids it.
    #[error("it is a forbidden double three")]
    DoubleThree,
    /// In omok, under a rule that forbids it.
    #[error("it is a forbidden double four")]
    DoubleFour,
    /// In omok, under a rule that forbids it.
    #[error("it is a forbidden overline")]
    Overline,
}

/// Why a record cannot be read. Lines and moves are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum RecordError {
    #[error("the record is larger than {MAX_BYTES} bytes")]
    TooLarge,
    #[error("the variations are nested more than {MAX_NESTING} deep")]
    TooDeep,
    #[error("the record has more than {MAX_LINES} lines")]
    TooManyLines,
    #[error("the record has more than {MAX_GAMES} games")]
    TooManyGames,
    #[error("the record is empty")]
    Empty,
    #[error("the file is neither text nor a record of this game")]
    NotText,
    #[error("\"{0}\" is not a record of this game")]
    Unrecognised(String),
    #[error("line {line}: \"{text}\" cannot be read")]
    Unexpected { line: usize, text: String },
    #[error("the record is cut short: \"{0}\" is never closed")]
    Unclosed(char),
    #[error("the file should have {expected} bytes, but has {found}")]
    Length { expected: u64, found: usize },
    #[error("the record is of another game: {0}")]
    OtherGame(String),
    #[error("the board size {0} is not supported")]
    OtherSize(String),
    #[error("move {number}, \"{name}\": {fault}")]
    Move { number: usize, name: String, fault: Fault },
    #[error("\"{0}\" in the set-up is not on the board")]
    OffBoard(String),
    #[error("\"{0}\" is in the set-up twice")]
    Repeated(String),
    #[error("{0} changes the board in mid-game")]
    LateSetup(String),
    #[error("the 64 squares must be followed by the side to move, X or O")]
    NoTurn,
    #[error("\"{0}\" is not a side: use B or W")]
    NotASide(String),
    #[error("row {row} has {found} cells, but the first has {expected}")]
    Ragged { row: usize, found: usize, expected: usize },
    #[error("a flat list of {0} tiles makes no square board: write it in rows")]
    NotSquare(usize),
    #[error(transparent)]
    Discs(#[from] reversi::BoardError),
    #[error(transparent)]
    Stones(#[from] omok::BothHaveFive),
    #[error(transparent)]
    Mines(#[from] mines::SpecError),
    #[error(transparent)]
    Tiles(#[from] slide::BoardError),
}

impl RecordError {
    /// A name for the cause and the values of its message, from which it can be translated.
    pub fn cause(&self) -> (&'static str, Vec<String>) {
        let cause =
            |name, values: &[&dyn Display]| (name, values.iter().map(|v| v.to_string()).collect());
        match self {
            Self::TooLarge => cause("too_large", &[&(MAX_BYTES >> 20)]),
            Self::TooDeep => cause("too_deep", &[&MAX_NESTING]),
            Self::TooManyLines => cause("too_many_lines", &[&MAX_LINES]),
            Self::TooManyGames => cause("too_many_games", &[&MAX_GAMES]),
            Self::Empty => cause("empty", &[]),
            Self::NotText => cause("not_text", &[]),
            Self::Unrecognised(text) => cause("unrecognised", &[text]),
            Self::Unexpected { line, text } => cause("unexpected", &[line, text]),
            Self::Unclosed(bracket) => cause("unclosed", &[bracket]),
            Self::Length { expected, found } => cause("length", &[expected, found]),
            Self::OtherGame(game) => cause("other_game", &[game]),
            Self::OtherSize(size) => cause("other_size", &[size]),
            Self::Move { number, name, fault } => cause(fault.cause(), &[number, name]),
            Self::OffBoard(name) => cause("off_board", &[name]),
            Self::Repeated(name) => cause("repeated", &[name]),
            Self::LateSetup(property) => cause("late_setup", &[property]),
            Self::NoTurn => cause("no_turn", &[]),
            Self::NotASide(side) => cause("not_a_side", &[side]),
            Self::Ragged { row, found, expected } => cause("ragged", &[row, found, expected]),
            Self::NotSquare(tiles) => cause("not_square", &[tiles]),
            Self::Discs(reversi::BoardError::Symbol(symbol)) => cause("board_symbol", &[symbol]),
            Self::Discs(reversi::BoardError::Length(length)) => cause("board_length", &[length]),
            Self::Stones(_) => cause("both_have_five", &[]),
            Self::Mines(mines::SpecError::Size(SizeError { size, least, most }))
            | Self::Tiles(slide::BoardError::Size(SizeError { size, least, most })) => {
                cause("size", &[size, least, most])
            }
            Self::Mines(mines::SpecError::NoSafeCell { size, mines }) => {
                cause("no_safe_cell", &[mines, size, &(size.cells() - 1)])
            }
            Self::Tiles(slide::BoardError::Count(size, count)) => {
                cause("tile_count", &[size, &size.cells(), count])
            }
            Self::Tiles(slide::BoardError::NoSuchTile(size, tile)) => {
                cause("no_such_tile", &[size, tile])
            }
            Self::Tiles(slide::BoardError::Repeated(tile)) => cause("tile_repeated", &[tile]),
        }
    }
}

impl Fault {
    fn cause(self) -> &'static str {
        match self {
            Fault::OffBoard => "move_off_board",
            Fault::Taken => "move_taken",
            Fault::TurnsNothing => "move_turns_nothing",
            Fault::GameOver => "move_after_end",
            Fault::OutOfTurn => "move_out_of_turn",
            Fault::NeedlessPass => "move_needless_pass",
            Fault::DoubleThree => "move_double_three",
            Fault::DoubleFour => "move_double_four",
            Fault::Overline => "move_overline",
        }
    }
}
