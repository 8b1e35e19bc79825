//! The rows that a stone would make, in a player's terms.

use hanpan_rules::Color;
use hanpan_rules::omok::{Game, Point, Position, Rule, SIZE, Setup};

const AXES: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// Each is one stone from the next, but for `Four`: a `Three` is one from an `OpenFour`.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Row {
    Nothing,
    Two,
    Three,
    Four,
    OpenFour,
    Five,
}

/// The board as one side sees it.
pub(super) struct Side {
    setup: Setup,
    rule: Rule,
}

/// What a stone makes along each axis.
pub(super) struct Made {
    rows: [Row; 4],
    stones: [Vec<Point>; 4],
}

impl Made {
    pub(super) fn count(&self, row: Row) -> usize {
        self.rows.iter().filter(|&&each| each == row).count()
    }

    pub(super) fn fours(&self) -> usize {
        self.count(Row::Four) + 2 * self.count(Row::OpenFour)
    }

    /// The other stones of the rows that are this good or better.
    pub(super) fn stones(&self, least: Row) -> Vec<Point> {
        let is_in_a_row = |point: &Point| {
            (0..4).any(|axis| self.rows[axis] >= least && self.stones[axis].contains(point))
        };
        Point::all().filter(is_in_a_row).collect()
    }

    /// The other stones of one such row.
    pub(super) fn stones_of_one(&self, row: Row) -> Vec<Point> {
        let axis = self.rows.iter().position(|&each| each == row);
        Point::all().filter(|it| axis.is_some_and(|axis| self.stones[axis].contains(it))).collect()
    }
}

impl Side {
    pub(super) fn new(game: &Game, color: Color) -> Side {
        let mut setup = game.position().setup().clone();
        setup.turn = color;
        Side { setup, rule: game.position().rule() }
    }

    /// The game as if it were this side's turn.
    pub(super) fn to_move(&self) -> Option<Game> {
        let game = Game::new(self.setup.clone(), self.rule).ok();
        game.filter(|game| game.position().turn() == Some(self.setup.turn))
    }

    pub(super) fn may_play(&self, point: Point) -> bool {
        let position = Position::new(self.setup.clone(), self.rule);
        self.setup.stone(point).is_none() && position.is_ok_and(|it| it.foul(point).is_none())
    }

    /// The empty points at which it would make such a row.
    pub(super) fn points_for(&mut self, row: Row) -> Vec<Point> {
        let makes_it = |&point: &Point| {
            self.setup.stone(point).is_none()
                && (0..4).any(|axis| self.row(point, axis, row) == row)
        };
        Point::all().filter(makes_it).collect()
    }

    pub(super) fn makes(&mut self, point: Point) -> Made {
        let mut made = Made { rows: [Row::Nothing; 4], stones: Default::default() };
        for axis in 0..4 {
            made.rows[axis] = self.row(point, axis, Row::Two);
            if made.rows[axis] != Row::Nothing {
                made.stones[axis] = self.stones_of(point, axis, made.rows[axis]);
            }
        }
        made
    }

    /// The stones that a row needs besides the one on `point`. Another on its line is not part of it.
    fn stones_of(&mut self, point: Point, axis: usize, row: Row) -> Vec<Point> {
        let (mut needed, mut spare) = (Vec::new(), Vec::new());
        for steps in (1..SIZE.width as isize).rev().flat_map(|steps| [steps, -steps]) {
            let near = along(point, axis, steps);
            let Some(near) = near.filter(|_| self.is_own(near)) else {
                continue;
            };
            self.lift(near);
            if self.row(point, axis, Row::Two) == row {
                spare.push(near);
            } else {
                self.place(near);
                needed.push(near);
            }
        }
        for stone in spare {
            self.place(stone);
        }
        needed
    }

    /// `None` is off the board.
    fn is_own(&self, point: Option<Point>) -> bool {
        point.is_some_and(|point| self.setup.stone(point) == Some(self.setup.turn))
    }

    fn place(&mut self, point: Point) {
        self.setup.put(point, Some(self.setup.turn));
    }

    fn lift(&mut self, point: Point) {
        self.setup.put(point, None);
    }

    /// The steps to the first point past the unbroken row through a point.
    fn end(&self, point: Point, axis: usize, way: isize) -> isize {
        let mut steps = way;
        while self.is_own(along(point, axis, steps)) {
            steps += way;
        }
        steps
    }

    /// What a stone on an empty point makes along an axis, looking for nothing worse than `least`.
    fn row(&mut self, point: Point, axis: usize, least: Row) -> Row {
        let ends = [self.end(point, axis, -1), self.end(point, axis, 1)];
        if self.rule.wins(self.setup.turn, (ends[1] - ends[0] - 1) as usize) {
            return Row::Five;
        }
        if least == Row::Five {
            return Row::Nothing;
        }
        self.place(point);
        let mut grows_into = |steps: isize, row: Row| {
            let near = along(point, axis, steps);
            near.filter(|&near| self.setup.stone(near).is_none()).is_some_and(|near| {
                self.row(near, axis, row) == row && (row == Row::Five || self.may_play(near))
            })
        };
        let row = match [grows_into(ends[0], Row::Five), grows_into(ends[1], Row::Five)] {
            [true, true] => Row::OpenFour,
            [true, _] | [_, true] => Row::Four,
            _ if least > Row::Three => Row::Nothing,
            _ if ends.iter().any(|&end| grows_into(end, Row::OpenFour)) => Row::Three,
            _ if least == Row::Two && ends.iter().any(|&end| grows_into(end, Row::Three)) => {
                Row::Two
            }
            _ => Row::Nothing,
        };
        self.lift(point);
        row
    }
}

fn along(point: Point, axis: usize, steps: isize) -> Option<Point> {
    Point::new(SIZE.offset(point.index(), (AXES[axis].0 * steps, AXES[axis].1 * steps))?)
}
