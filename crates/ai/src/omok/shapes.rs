//! What a stone on an empty point would make along one line: its *shape*.
//!
//! Five points either side decide it. Each side is read as a *wing*: a bit for each point up to
//! the first that is blocked, 1 for an own stone, under a 1 that marks the end.

use super::cells::Cells;
use std::sync::LazyLock;

/// From worst to best. Each is named for the row that the stone makes; a *closed* one can become a
/// five but no open four, and a *wide* one can grow in more ways than its plain form.
pub(super) type Shape = u8;

pub(super) const DEAD: Shape = 0;
pub(super) const OVERLINE: Shape = 1;
const CLOSED_ONE: Shape = 2;
pub(super) const OPEN_ONE: Shape = 3;
pub(super) const CLOSED_TWO: Shape = 4;
const WIDE_CLOSED_TWO: Shape = 5;
pub(super) const OPEN_TWO: Shape = 6;
const WIDE_OPEN_TWO: Shape = 7;
const WIDEST_OPEN_TWO: Shape = 8;
pub(super) const CLOSED_THREE: Shape = 9;
pub(super) const OPEN_THREE: Shape = 10;
pub(super) const WIDE_OPEN_THREE: Shape = 11;
pub(super) const FOUR: Shape = 12;
/// Two fours in one line, as `X.XXX.X`.
pub(super) const SPLIT_FOURS: Shape = 13;
pub(super) const STRAIGHT_FOUR: Shape = 14;
pub(super) const FIVE: Shape = 15;

const WINGS: usize = 64;
const UNKNOWN: Shape = 16;

pub(super) struct Tables {
    /// For five points of two bits each, before and after the centre: each side's wing.
    wings: [[[u8; 2]; 1024]; 2],
    /// Where an overline wins, and where it does not.
    shapes: [[Shape; WINGS * WINGS]; 2],
    /// Where a stone makes it worth thinking of a move.
    pub near: [Cells; 256],
    /// What can share a five with a cell.
    pub in_line: [Cells; 256],
}

pub(super) static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let mut tables = Tables {
        wings: [[[0; 2]; 1024]; 2],
        shapes: [[UNKNOWN; WINGS * WINGS]; 2],
        near: Cells::around(2, 3),
        in_line: Cells::around(0, 4),
    };
    for points in 0..1024 {
        for side in 0..2 {
            tables.wings[0][points][side] = wing(side, |steps| points >> (8 - 2 * steps) & 3);
            tables.wings[1][points][side] = wing(side, |steps| points >> (2 * steps) & 3);
        }
    }
    for (exact, known) in [false, true].into_iter().zip(&mut tables.shapes) {
        for wings in (WINGS..WINGS * WINGS).filter(|wings| wings % WINGS != 0) {
            classify([wings / WINGS, wings % WINGS], exact, known);
        }
    }
    tables
});

impl Tables {
    /// `window` has eleven points of two bits each: 1 black, 2 white, 3 off the board.
    #[inline(always)]
    pub(super) fn shape(&self, window: u64, side: usize, exact: bool) -> Shape {
        let before = usize::from(self.wings[0][window as usize % 1024][side]);
        let after = usize::from(self.wings[1][(window >> 12) as usize % 1024][side]);
        self.shapes[usize::from(exact)][(before * WINGS + after) % (WINGS * WINGS)]
    }
}

pub(super) fn wing(side: usize, point: impl Fn(usize) -> usize) -> u8 {
    let own = side + 1;
    let room = (0..5).take_while(|&steps| point(steps) & !own == 0).count();
    (0..room).fold(1 << room, |wing, steps| wing | u8::from(point(steps) == own) << steps)
}

fn classify(wings: [usize; 2], exact: bool, known: &mut [Shape; WINGS * WINGS]) -> Shape {
    let index = wings[0] * WINGS + wings[1];
    if known[index] != UNKNOWN {
        return known[index];
    }
    let room = wings.map(usize::ilog2);
    let row = 1 + wings[0].trailing_ones().min(room[0]) + wings[1].trailing_ones().min(room[1]);
    let mut grown = Vec::new();
    for way in 0..2 {
        for steps in (0..room[way].min(4)).filter(|steps| wings[way] >> steps & 1 == 0) {
            let mut wings = wings;
            wings[way] |= 1 << steps;
            grown.push(classify(wings, exact, known));
        }
    }
    let ways = |least, most| grown.iter().filter(|shape| (least..=most).contains(*shape)).count();
    let fives = ways(FIVE, FIVE);
    let straight_fours = ways(STRAIGHT_FOUR, STRAIGHT_FOUR);
    let open_threes = ways(OPEN_THREE, WIDE_OPEN_THREE);
    let closed_threes = ways(CLOSED_THREE, CLOSED_THREE);
    known[index] = match row {
        6.. if exact => OVERLINE,
        5.. => FIVE,
        4 if fives > 1 => STRAIGHT_FOUR,
        _ if fives > 1 => SPLIT_FOURS,
        _ if fives > 0 => FOUR,
        _ if straight_fours > 1 => WIDE_OPEN_THREE,
        _ if straight_fours > 0 => OPEN_THREE,
        _ if ways(FOUR, SPLIT_FOURS) > 0 => CLOSED_THREE,
        _ if open_threes > 3 => WIDEST_OPEN_TWO,
        _ if open_threes > 2 => WIDE_OPEN_TWO,
        _ if open_threes > 0 => OPEN_TWO,
        _ if closed_threes > 3 => WIDE_CLOSED_TWO,
        _ if closed_threes > 0 => CLOSED_TWO,
        _ if ways(OPEN_TWO, WIDEST_OPEN_TWO) > 0 => OPEN_ONE,
        _ if ways(CLOSED_TWO, WIDE_CLOSED_TWO) > 0 => CLOSED_ONE,
        _ => DEAD,
    };
    known[index]
}

/// A point's shapes, a byte for each axis: Black's in the low four bits, and White's in the high.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Crossing(pub u32);

impl Crossing {
    /// Both sides' shapes along an axis.
    #[inline(always)]
    pub fn pair(self, axis: usize) -> u8 {
        (self.0 >> (8 * axis)) as u8
    }

    #[inline(always)]
    pub(super) fn shape(self, axis: usize, side: usize) -> Shape {
        self.pair(axis) >> (4 * side) & 15
    }

    /// On how many axes a side's shape is `least` or better.
    #[inline(always)]
    pub(super) fn count(self, side: usize, least: Shape) -> u32 {
        const BYTES: u32 = 0x0101_0101;
        let carried = ((self.0 >> (4 * side)) & (15 * BYTES)) + u32::from(16 - least) * BYTES;
        (carried & (16 * BYTES)).count_ones()
    }
}
