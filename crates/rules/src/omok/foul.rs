//! Forbidden moves, as the Renju International Federation defines them.
//!
//! - A *four* can be completed to exactly five. Two can share a line, as in `X.XXX.X`.
//! - A *straight four* is four in a row that can be completed at either end.
//! - A *three* can be made a straight four, by a move that is itself allowed and makes no five.

use super::row::{AXES, Axis, Row};
use super::{Point, Rule, Setup};
use crate::Color;

/// What makes a move forbidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FoulKind {
    /// Two threes at once.
    #[error("double three")]
    DoubleThree,
    /// Two fours at once.
    #[error("double four")]
    DoubleFour,
    /// Six or more in a row.
    #[error("overline")]
    Overline,
}

/// A forbidden move, with what shows it to be one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Foul {
    /// Which kind it is.
    pub kind: FoulKind,
    /// The stones of each three, four or overline from end to end, the move among them.
    pub lines: Vec<Vec<Point>>,
}

/// Tries stones of one colour on a board, and takes them off again.
pub(super) struct Judge {
    pub setup: Setup,
    pub rule: Rule,
    pub color: Color,
}

impl Judge {
    /// Why a move on an empty point is forbidden, if it is. A winning move never is.
    pub(super) fn foul(&mut self, point: Point) -> Option<Foul> {
        if !self.rule.forbids_double_three(self.color) || self.makes_five(point) {
            return None;
        }
        self.setup.put(point, Some(self.color));
        let foul = self.foul_of_stone(point);
        self.setup.put(point, None);
        foul
    }

    fn foul_of_stone(&mut self, stone: Point) -> Option<Foul> {
        let foul = |kind, lines: Vec<Vec<Point>>, fewest| {
            (lines.len() >= fewest).then_some(Foul { kind, lines })
        };
        let fours = AXES.map(|axis| self.fours(stone, axis));
        if self.rule.forbids_double_four_and_overline(self.color) {
            let rows = AXES.into_iter().map(|axis| self.row(stone, axis).points(stone, axis));
            let overline = foul(FoulKind::Overline, rows.filter(|row| row.len() > 5).collect(), 1);
            if let Some(foul) = overline.or_else(|| foul(FoulKind::DoubleFour, fours.concat(), 2)) {
                return Some(foul);
            }
        }
        // Only where two lines look like threes is the recursive test worth its cost.
        let mut axes: Vec<Axis> =
            AXES.into_iter().zip(&fours).filter(|(_, f)| f.is_empty()).map(|(a, _)| a).collect();
        axes.retain(|&axis| self.three(stone, axis, false).is_some());
        if axes.len() < 2 {
            return None;
        }
        let threes = axes.into_iter().filter_map(|axis| self.three(stone, axis, true)).collect();
        foul(FoulKind::DoubleThree, threes, 2)
    }

    fn row(&self, point: Point, axis: Axis) -> Row {
        Row::through(&self.setup, point, axis, self.color)
    }

    fn makes_five(&self, point: Point) -> bool {
        AXES.into_iter().any(|axis| self.row(point, axis).length() == 5)
    }

    /// The empty points just past the two ends of a stone's row, each with the row that a stone
    /// there would make. Only these can join the stone to a longer row.
    fn extensions(&self, stone: Point, axis: Axis) -> impl Iterator<Item = (Point, Row)> {
        let row = self.row(stone, axis);
        let ends = [row.first - 1, row.last + 1].map(|steps| stone.along(axis, steps));
        let empty = ends.into_iter().flatten().filter(|&end| self.setup.stone(end).is_none());
        empty.map(move |end| (end, self.row(end, axis)))
    }

    fn is_straight_four(&self, stone: Point, axis: Axis) -> bool {
        let fives = self.extensions(stone, axis).filter(|(_, row)| row.length() == 5);
        self.row(stone, axis).length() == 4 && fives.count() == 2
    }

    fn fours(&self, stone: Point, axis: Axis) -> Vec<Vec<Point>> {
        let fives = self.extensions(stone, axis).filter(|(_, row)| row.length() == 5);
        let most = if self.is_straight_four(stone, axis) { 1 } else { 2 };
        fives.take(most).map(|(gap, row)| stones_around(gap, row, axis)).collect()
    }

    /// The stones of a three through `stone`. Unless `strictly`, the move that would make it a
    /// straight four is not itself judged.
    fn three(&mut self, stone: Point, axis: Axis, strictly: bool) -> Option<Vec<Point>> {
        let fours: Vec<_> =
            self.extensions(stone, axis).filter(|(_, row)| row.length() == 4).collect();
        let (gap, row) = fours.into_iter().find(|&(gap, _)| {
            self.setup.put(gap, Some(self.color));
            let is_straight = self.is_straight_four(gap, axis);
            self.setup.put(gap, None);
            is_straight && !(strictly && (self.makes_five(gap) || self.foul(gap).is_some()))
        })?;
        Some(stones_around(gap, row, axis))
    }
}

fn stones_around(gap: Point, row: Row, axis: Axis) -> Vec<Point> {
    let mut stones = row.points(gap, axis);
    stones.retain(|&point| point != gap);
    stones
}
