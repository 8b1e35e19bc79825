//! The groups of squares whose contents the evaluation looks up.
//!
//! A pattern's contents are a number in balanced ternary: 1 for the mover's disc, -1 for the
//! opponent's. So handing the turn over only negates it.

use super::board::{Board, squares};

/// Each shape in one of its places. Squares are written in octal, as row and column.
pub(super) const SHAPES: [&[u8]; 11] = [
    // An edge with its two X-squares; a 2×5 block, a triangle and a 3×3 block in a corner.
    &[0o11, 0o16, 0o00, 0o07, 0o01, 0o06, 0o02, 0o05, 0o03, 0o04],
    &[0o14, 0o13, 0o12, 0o11, 0o10, 0o04, 0o03, 0o02, 0o01, 0o00],
    &[0o12, 0o21, 0o03, 0o30, 0o02, 0o20, 0o11, 0o01, 0o10, 0o00],
    &[0o22, 0o12, 0o21, 0o02, 0o20, 0o11, 0o01, 0o10, 0o00],
    // The second, third and fourth rows.
    &[0o13, 0o14, 0o12, 0o15, 0o11, 0o16, 0o10, 0o17],
    &[0o23, 0o24, 0o22, 0o25, 0o21, 0o26, 0o20, 0o27],
    &[0o33, 0o34, 0o32, 0o35, 0o31, 0o36, 0o30, 0o37],
    // The diagonals of eight to five squares.
    &[0o33, 0o44, 0o22, 0o55, 0o11, 0o66, 0o00, 0o77],
    &[0o34, 0o23, 0o45, 0o12, 0o56, 0o01, 0o67],
    &[0o24, 0o35, 0o13, 0o46, 0o02, 0o57],
    &[0o25, 0o14, 0o36, 0o03, 0o47],
];

/// The shapes in all their different places.
pub const PATTERNS: usize = 46;
/// Rounded up to whole SIMD vectors.
const LANES: usize = 48;

/// Where each shape's table begins among all the weights, and last where they end.
pub(super) const STARTS: [usize; SHAPES.len() + 1] = {
    let mut starts = [0; SHAPES.len() + 1];
    let mut shape = 0;
    while shape < SHAPES.len() {
        starts[shape + 1] = starts[shape] + 3usize.pow(SHAPES[shape].len() as u32);
        shape += 1;
    }
    starts
};

/// A square under one of the board's eight symmetries.
pub(super) const fn reflect(square: u8, symmetry: u8) -> u8 {
    let square = if symmetry & 4 == 0 { square } else { square % 8 * 8 + square / 8 };
    square ^ ((symmetry & 1) * 0o07) ^ ((symmetry >> 1 & 1) * 0o70)
}

pub(super) const fn covered(shape: &[u8], symmetry: u8) -> u64 {
    match shape {
        [] => 0,
        [first, rest @ ..] => 1 << reflect(*first, symmetry) | covered(rest, symmetry),
    }
}

struct Placement {
    /// What a disc of the mover's on each square adds to each pattern.
    digits: [[i16; LANES]; 64],
    /// Where each pattern's weight is when it is empty.
    centres: [i32; PATTERNS],
}

const PLACEMENT: Placement = {
    let mut placement = Placement { digits: [[0; LANES]; 64], centres: [0; PATTERNS] };
    let (mut index, mut pattern) = (0, 0);
    while index < SHAPES.len() * 8 {
        let (shape, symmetry) = (index / 8, index as u8 % 8);
        let mut first_alike = 0;
        while covered(SHAPES[shape], first_alike) != covered(SHAPES[shape], symmetry) {
            first_alike += 1;
        }
        if first_alike == symmetry {
            let mut digit = 0;
            while digit < SHAPES[shape].len() {
                let square = reflect(SHAPES[shape][digit], symmetry) as usize;
                placement.digits[square][pattern] = 3i16.pow(digit as u32);
                digit += 1;
            }
            placement.centres[pattern] = ((STARTS[shape] + STARTS[shape + 1]) / 2) as i32;
            pattern += 1;
        }
        index += 1;
    }
    assert!(pattern == PATTERNS);
    placement
};

static DIGITS: [[i16; LANES]; 64] = PLACEMENT.digits;

/// The contents of every pattern, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(16))]
pub struct Contents([i16; LANES]);

impl Contents {
    /// Read from a board. During a search they are updated instead.
    pub fn of(board: Board) -> Contents {
        Contents::sum(board.own).combined(&Contents::sum(board.other).0, i16::wrapping_sub)
    }

    /// After a move, for the side that moves next.
    #[inline(always)]
    pub fn after(&self, square: u32, flips: u64) -> Contents {
        let turned = Contents::sum(flips);
        let placed = self.combined(&DIGITS[square as usize % 64], i16::wrapping_add);
        placed.combined(&turned.0, |sum, turned| sum.wrapping_add(turned << 1).wrapping_neg())
    }

    /// After a pass.
    pub fn passed(&self) -> Contents {
        Contents(self.0.map(i16::wrapping_neg))
    }

    /// Where a pattern's weight is among all the weights.
    #[inline(always)]
    pub fn place(&self, pattern: usize) -> usize {
        (PLACEMENT.centres[pattern] + i32::from(self.0[pattern])) as usize
    }

    #[inline(always)]
    fn sum(discs: u64) -> Contents {
        let add = |sum: Contents, square: u32| {
            sum.combined(&DIGITS[square as usize % 64], i16::wrapping_add)
        };
        squares(discs).fold(Contents([0; LANES]), add)
    }

    #[inline(always)]
    fn combined(&self, other: &[i16; LANES], combine: impl Fn(i16, i16) -> i16) -> Contents {
        let mut lanes = self.0;
        for lane in 0..LANES {
            lanes[lane] = combine(lanes[lane], other[lane]);
        }
        Contents(lanes)
    }
}
