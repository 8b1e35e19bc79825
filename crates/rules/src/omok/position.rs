use super::{Point, Setup};
use crate::{Color, Outcome};
use std::iter::successors;

const AXES: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];
const FIVE: usize = 5;

/// A position in play, or at its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    setup: Setup,
    outcome: Option<Outcome>,
}

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// A stone is there already.
    #[error("the point is taken")]
    Taken,
    /// The game has been won or drawn.
    #[error("the game is over")]
    GameOver,
}

/// A set-up that has no single winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("both sides have five in a row")]
pub struct BothHaveFive;

impl TryFrom<Setup> for Position {
    type Error = BothHaveFive;

    fn try_from(setup: Setup) -> Result<Position, BothHaveFive> {
        let mut position = Position { setup, outcome: None };
        let has_five = |color| position.setup.stones(color).any(|stone| position.in_five(stone));
        position.outcome = match Color::BOTH.map(has_five) {
            [true, true] => return Err(BothHaveFive),
            [true, false] => Some(Outcome::Win(Color::Black)),
            [false, true] => Some(Outcome::Win(Color::White)),
            [false, false] => position.draw_if_full(),
        };
        Ok(position)
    }
}

impl Position {
    /// The empty board, with Black to move.
    pub const START: Position = Position { setup: Setup::EMPTY, outcome: None };

    /// The stones and the side to move.
    pub const fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The side to move, or `None` once the game is over.
    pub fn turn(&self) -> Option<Color> {
        self.outcome.is_none().then_some(self.setup.turn)
    }

    /// The result, once the game is over.
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Places a stone and returns its colour. A refused move changes nothing.
    pub fn play(&mut self, point: Point) -> Result<Color, IllegalMove> {
        let color = self.turn().ok_or(IllegalMove::GameOver)?;
        if self.setup.stone(point).is_some() {
            return Err(IllegalMove::Taken);
        }
        self.setup.put(point, Some(color));
        self.setup.turn = !color;
        self.outcome =
            if self.in_five(point) { Some(Outcome::Win(color)) } else { self.draw_if_full() };
        Ok(color)
    }

    /// Each row that won the game, from end to end. One move can complete several.
    pub fn winning_lines(&self) -> Vec<Vec<Point>> {
        let Some(Outcome::Win(winner)) = self.outcome else { return Vec::new() };
        let mut lines = Vec::new();
        for stone in self.setup.stones(winner) {
            for (dx, dy) in AXES {
                let line: Vec<Point> = self.run(stone, (dx, dy)).collect();
                if line.len() >= FIVE && self.run(stone, (-dx, -dy)).count() == 1 {
                    lines.push(line);
                }
            }
        }
        lines
    }

    fn in_five(&self, stone: Point) -> bool {
        AXES.iter().any(|&(dx, dy)| {
            // Both runs count `stone` itself.
            self.run(stone, (dx, dy)).count() + self.run(stone, (-dx, -dy)).count() > FIVE
        })
    }

    /// `from` and the stones of its colour that follow it without a gap.
    fn run(&self, from: Point, step: (isize, isize)) -> impl Iterator<Item = Point> {
        let color = self.setup.stone(from);
        successors(Some(from), move |point| point.offset(step))
            .take_while(move |&point| self.setup.stone(point) == color)
    }

    fn draw_if_full(&self) -> Option<Outcome> {
        Point::all().all(|point| self.setup.stone(point).is_some()).then_some(Outcome::Draw)
    }
}
