use super::foul::Judge;
use super::row::{AXES, Row};
use super::{Foul, FoulKind, Point, Rule, Setup};
use crate::{Color, Outcome};

/// A position under a rule. Unless the game is over, the side to move has a legal point.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    setup: Setup,
    rule: Rule,
    outcome: Option<Outcome>,
}

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// A stone is there already.
    #[error("the point is taken")]
    Taken,
    /// The rule forbids it.
    #[error("it is a forbidden {0}")]
    Forbidden(FoulKind),
    /// The game has been won or drawn.
    #[error("the game is over")]
    GameOver,
}

/// A set-up that has no single winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("both sides have five in a row")]
pub struct BothHaveFive;

impl Position {
    /// The position of a set-up. It passes for the stated side if that has no legal point.
    pub fn new(setup: Setup, rule: Rule) -> Result<Position, BothHaveFive> {
        let mut position = Position { setup, rule, outcome: None };
        let has_won = |color| position.setup.stones(color).any(|stone| position.wins(stone, color));
        match Color::BOTH.map(has_won) {
            [true, true] => return Err(BothHaveFive),
            [true, false] => position.outcome = Some(Outcome::Win(Color::Black)),
            [false, true] => position.outcome = Some(Outcome::Win(Color::White)),
            [false, false] => position.find_a_mover(),
        }
        Ok(position)
    }

    /// The stones and the side to move.
    pub const fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The rule that it is played under.
    pub const fn rule(&self) -> Rule {
        self.rule
    }

    /// The side to move, or `None` once the game is over.
    pub fn turn(&self) -> Option<Color> {
        self.outcome.is_none().then_some(self.setup.turn)
    }

    /// The result, once the game is over.
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Why the side to move may not play on an empty point, if it may not.
    pub fn foul(&self, point: Point) -> Option<Foul> {
        let color = self.turn().filter(|_| self.setup.stone(point).is_none())?;
        Judge { setup: self.setup.clone(), rule: self.rule, color }.foul(point)
    }

    /// The points that are forbidden to the side to move, by index.
    pub fn forbidden(&self) -> impl Iterator<Item = Point> {
        Point::all().filter(|&point| self.foul(point).is_some())
    }

    /// Places a stone and returns its colour. The opponent passes if it then has no legal point.
    /// A refused move changes nothing.
    pub fn play(&mut self, point: Point) -> Result<Color, IllegalMove> {
        let color = self.turn().ok_or(IllegalMove::GameOver)?;
        if self.setup.stone(point).is_some() {
            return Err(IllegalMove::Taken);
        }
        if let Some(foul) = self.foul(point) {
            return Err(IllegalMove::Forbidden(foul.kind));
        }
        self.setup.put(point, Some(color));
        self.setup.turn = !color;
        if self.wins(point, color) {
            self.outcome = Some(Outcome::Win(color));
        } else {
            self.find_a_mover();
        }
        Ok(color)
    }

    /// Plays a forbidden move, which loses. Any other move changes nothing.
    pub(super) fn lose_by_foul(&mut self, point: Point) -> Option<Foul> {
        let foul = self.foul(point)?;
        self.setup.put(point, Some(self.setup.turn));
        self.outcome = Some(Outcome::Win(!self.setup.turn));
        Some(foul)
    }

    /// Each row that won the game, from end to end. One move can complete several.
    pub fn winning_lines(&self) -> Vec<Vec<Point>> {
        let Some(Outcome::Win(winner)) = self.outcome else { return Vec::new() };
        let mut lines = Vec::new();
        for stone in self.setup.stones(winner) {
            for axis in AXES {
                let row = Row::through(&self.setup, stone, axis, winner);
                if row.first == 0 && self.rule.wins(winner, row.length()) {
                    lines.push(row.points(stone, axis));
                }
            }
        }
        lines
    }

    fn wins(&self, stone: Point, color: Color) -> bool {
        let length = |axis| Row::through(&self.setup, stone, axis, color).length();
        AXES.into_iter().any(|axis| self.rule.wins(color, length(axis)))
    }

    /// Gives the turn to the first side that can move. If neither can, the game is drawn.
    fn find_a_mover(&mut self) {
        for _ in Color::BOTH {
            if Point::all().any(|p| self.setup.stone(p).is_none() && self.foul(p).is_none()) {
                return;
            }
            self.setup.turn = !self.setup.turn;
        }
        self.outcome = Some(Outcome::Draw);
    }
}
