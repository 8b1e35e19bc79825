//! Forbidden points, read off the shapes. The tests hold this to `hanpan_rules`.

use super::board::Board;
use super::cells::{Cell, along};
use super::shapes::{self, Crossing};
use hanpan_rules::omok::Rule;

impl Board {
    /// Whether the rule forbids a side anything.
    #[inline(always)]
    pub(super) fn can_foul(&self, side: usize) -> bool {
        self.rule == Rule::Korean || self.is_renju_black(side)
    }

    #[inline(always)]
    pub(super) fn is_renju_black(&self, side: usize) -> bool {
        self.rule == Rule::Renju && side == 0
    }

    /// Whether an empty cell is forbidden to a side.
    #[inline(always)]
    pub(crate) fn is_foul(&mut self, cell: Cell, side: usize) -> bool {
        self.looks_foul(self.crossing(cell), side) && self.is_foul_by_lines(cell, side)
    }

    /// True of every foul, and of a double three of which one is false.
    #[inline(always)]
    pub(super) fn looks_foul(&self, crossing: Crossing, side: usize) -> bool {
        self.can_foul(side)
            && crossing.count(side, shapes::FIVE) == 0
            && (threes(crossing, side) > 1 || self.is_plain_foul(crossing, side))
    }

    #[inline(always)]
    fn is_plain_foul(&self, crossing: Crossing, side: usize) -> bool {
        let count = |least| crossing.count(side, least);
        let fours = count(shapes::FOUR) + count(shapes::SPLIT_FOURS) - count(shapes::STRAIGHT_FOUR);
        self.is_renju_black(side)
            && (fours > 1 || count(shapes::OVERLINE) > count(shapes::OVERLINE + 1))
    }

    fn crossing_by_lines(&self, cell: Cell, side: usize) -> Crossing {
        Crossing(u32::from_le_bytes(
            [0, 1, 2, 3].map(|axis| self.shape(cell, axis, side) << (4 * side)),
        ))
    }

    fn is_foul_by_lines(&mut self, cell: Cell, side: usize) -> bool {
        let crossing = self.crossing_by_lines(cell, side);
        if !self.looks_foul(crossing, side) {
            return false;
        }
        self.is_plain_foul(crossing, side)
            || self.imagine(cell, side, |board| {
                let is_true_three = |&axis: &usize| {
                    matches!(
                        crossing.shape(axis, side),
                        shapes::OPEN_THREE | shapes::WIDE_OPEN_THREE
                    ) && [-1, 1].into_iter().any(|way| board.can_straighten(cell, axis, way, side))
                };
                (0..4).filter(is_true_three).count() > 1
            })
    }

    /// Whether the point at one end of a stone's row makes a straight four and no five, and is allowed.
    fn can_straighten(&mut self, stone: Cell, axis: usize, way: i32, side: usize) -> bool {
        let past_row = |&steps: &i32| self.look(stone, axis, steps) != side + 1;
        let Some(steps) = (1..4).map(|steps| steps * way).find(past_row) else { return false };
        let end = along(stone, axis, steps);
        self.look(stone, axis, steps) == 0
            && self.shape(end, axis, side) == shapes::STRAIGHT_FOUR
            && self.crossing_by_lines(end, side).count(side, shapes::FIVE) == 0
            && !self.is_foul_by_lines(end, side)
    }
}

#[inline(always)]
pub(super) fn threes(crossing: Crossing, side: usize) -> u32 {
    crossing.count(side, shapes::OPEN_THREE) - crossing.count(side, shapes::FOUR)
}
