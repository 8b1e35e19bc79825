//! Minesweeper's themes, and how a problem's position is written.

use super::{Dealt, Mines, Position};
use crate::Record;
use crate::problem::{self, Taught};
use hanpan_rules::Size;
use hanpan_rules::mines::{Board, Cover, Field, Mode, Status};
use std::fmt;
use strum::{IntoStaticStr, VariantArray};

/// Counting the layouts of a larger board may take too long.
const LONGEST_SIDE: usize = 10;

impl Taught for Mines {
    type Start = Start;
    type Theme = Theme;
}

/// What a problem is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    /// Digging beside a number that has its mines.
    Numbers,
    /// Flagging what a number needs.
    Flags,
    /// Digging all around a number at once.
    Chord,
    /// Two ones side by side.
    OneOne,
    /// A one beside a two.
    OneTwo,
    /// 1, 2, 1 along a wall of covers.
    OneTwoOne,
    /// 1, 2, 2, 1 along a wall of covers.
    OneTwoTwoOne,
    /// Two numbers, less the flags around them.
    Reduce,
    /// Three numbers or more.
    Chain,
    /// The number of mines that are left.
    Count,
    /// The least risk, where nothing is safe.
    Guess,
    /// A number whose mines are a cave's wall.
    Wall,
}

/// The mode, and then the rows with dashes between. A cell is `o` if it is open, `h` if it is
/// covered and safe, `m` if it is a covered mine, and `f` if that has a flag.
#[derive(Clone, Debug, PartialEq)]
pub struct Start(pub Board);

impl Start {
    /// A field with the same cells dug and flagged as in `covers`, unless that ends the game.
    pub fn showing(field: Field, mode: Mode, covers: &[Cover]) -> Option<Start> {
        let mut board = Board::dealt(field, mode);
        for (cell, cover) in covers.iter().enumerate() {
            match (cover, board.covers()[cell]) {
                (Cover::Open(_), Cover::Covered) => _ = board.open(cell).ok()?,
                (Cover::Flag, _) => _ = board.mark(cell, false).ok()?,
                _ => {}
            }
        }
        (board.status() == Status::Playing).then_some(Start(board))
    }
}

impl problem::Start<Mines> for Start {
    fn read(word: &str) -> Option<Start> {
        let (mode, rows) = word.split_once('-')?;
        let mode = Mode::BOTH.into_iter().find(|it| it.name() == mode)?;
        let size = Size::new(rows.find('-')?, rows.split('-').count());
        let cells = rows.replace('-', "").into_bytes();
        if cells.len() != size.cells() || size.width.max(size.height) > LONGEST_SIDE {
            return None;
        }
        let field = Field::new(size, &|cell| matches!(cells[cell], b'm' | b'f')).ok()?;
        let cover = |symbol: &u8| match symbol {
            b'o' => Cover::Open(0),
            b'f' => Cover::Flag,
            _ => Cover::Covered,
        };
        let start = Start::showing(field, mode, &cells.iter().map(cover).collect::<Vec<_>>())?;
        // A flood may have opened more than the word says.
        (cells.contains(&b'o') && start.to_string() == word).then_some(start)
    }

    fn position(&self) -> Position {
        let (spec, covers) = (self.0.spec(), self.0.covers());
        let mut text = format!("{}x{}", spec.size(), spec.mines());
        for row in covers.chunks(spec.size().width) {
            text.push('\n');
            text.extend(row.iter().map(|cover| match cover {
                Cover::Open(number) => char::from(b'0' + number),
                Cover::Flag => 'F',
                _ => 'H',
            }));
        }
        Position { record: Record::new(text), mode: self.0.mode(), deal: Dealt::Done }
    }
}

impl fmt::Display for Start {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.mode().name())?;
        for (cell, cover) in self.0.covers().iter().enumerate() {
            if cell.is_multiple_of(self.0.spec().size().width) {
                f.write_str("-")?;
            }
            f.write_str(match cover {
                Cover::Open(_) => "o",
                Cover::Flag => "f",
                _ if self.0.field().is_some_and(|field| field.is_mine(cell)) => "m",
                _ => "h",
            })?;
        }
        Ok(())
    }
}
