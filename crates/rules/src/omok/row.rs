//! Unbroken rows of stones.

use super::{Point, Setup};
use crate::Color;

pub(super) type Axis = (isize, isize);

pub(super) const AXES: [Axis; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// A row, as steps along its axis from the point that it was found through.
#[derive(Clone, Copy)]
pub(super) struct Row {
    pub first: isize,
    pub last: isize,
}

impl Row {
    /// The row of `color` through a point, which counts as that colour whatever is on it.
    pub(super) fn through(setup: &Setup, point: Point, axis: Axis, color: Color) -> Row {
        let is_own =
            |steps| point.along(axis, steps).is_some_and(|p| setup.stone(p) == Some(color));
        let reach = |way: isize| (1..).take_while(|steps| is_own(steps * way)).count() as isize;
        Row { first: -reach(-1), last: reach(1) }
    }

    pub(super) fn length(self) -> usize {
        (self.last - self.first + 1) as usize
    }

    pub(super) fn points(self, through: Point, axis: Axis) -> Vec<Point> {
        (self.first..=self.last).filter_map(|steps| through.along(axis, steps)).collect()
    }
}
