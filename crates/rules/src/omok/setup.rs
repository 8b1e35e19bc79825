use super::{Point, SIZE};
use crate::Color;
use crate::record::{RecordError, move_list, text};

/// Stones and a side to move. They need not be reachable in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    stones: [Option<Color>; SIZE.cells()],
    /// The side to move.
    pub turn: Color,
}

impl Setup {
    /// No stones, and Black to move.
    pub const EMPTY: Setup = Setup { stones: [None; SIZE.cells()], turn: Color::Black };

    /// The stone on a point.
    pub const fn stone(&self, point: Point) -> Option<Color> {
        self.stones[point.index()]
    }

    /// One side's stones, by index.
    pub fn stones(&self, color: Color) -> impl Iterator<Item = Point> {
        Point::all().filter(move |&point| self.stone(point) == Some(color))
    }

    /// Puts a stone on a point, or empties it.
    pub const fn put(&mut self, point: Point, stone: Option<Color>) {
        self.stones[point.index()] = stone;
    }

    /// Adds a side's stones from a list such as `h8i9`.
    pub fn add_stones(&mut self, list: &str, color: Color) -> Result<(), RecordError> {
        move_list::read_bare(list)?.moves.iter().try_for_each(|written| {
            self.add(written.name.as_deref().unwrap_or("pass"), Some(color))
        })
    }

    /// Puts a stone on an empty point that a record names, or empties one.
    pub(super) fn add(&mut self, name: &str, stone: Option<Color>) -> Result<(), RecordError> {
        let point = name.parse().map_err(|_| RecordError::OffBoard(text::excerpt(name)))?;
        if stone.is_some() && self.stone(point).is_some() {
            return Err(RecordError::Repeated(name.to_owned()));
        }
        self.put(point, stone);
        Ok(())
    }

    /// The side that would be next had these stones been played in turn.
    pub fn natural_turn(&self) -> Color {
        let [black, white] = Color::BOTH.map(|color| self.stones(color).count());
        if black > white { Color::White } else { Color::Black }
    }
}
