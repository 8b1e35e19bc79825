//! The design of the network that gives the evaluation and the move order, and of its file.
//!
//! 1. A point has a vector for its pattern along each axis. An empty point's *features* are the sum
//!    of its four, clipped.
//! 2. It sends them to each of its four lines, weighed by its pattern along that line. A line's
//!    features are the sum of what it is sent, clipped. They tell whether threats can be joined up.
//! 3. From the sums of both over the board, and the lines' greatest, two layers make the score and
//!    another a *taste*.
//! 4. A move is as good as its point's features, and those that it receives from its lines, suit the
//!    taste. A *glance* at its shapes alone says whether that is worth working out.
//!
//! All features come in two rows: one sees the board as Black does, and one as White does.

use super::cells::{Cell, NO_CELL};
use super::patterns::{Kind, PATTERNS};
use crate::weights_file::{self, Format, WeightsError};
use hanpan_rules::omok::Rule;

/// The numbers in a row, of features or of weights.
pub const ROW: usize = 16;
/// A feature of 1.
pub const FEATURE_UNIT: i16 = 64;
/// A point's greatest feature, at which a board's worth still fits 16 bits.
pub const MOST_FEATURE: i16 = 127;
/// A line's greatest feature.
pub const MOST_LINE_FEATURE: i16 = 255;
/// The weights for sending and receiving have this many bits after the point.
pub const GATE_BITS: u32 = 5;
/// And so many have those of the layers, the score, the nearness and the lines' bias.
pub const WEIGHT_BITS: u32 = 11;
/// A 1 in what goes into a layer and what comes out. So the sums over the board count for an eighth.
pub const LAYER_UNIT: i16 = 512;
/// A negative output of the first two layers is halved so often. If it were dropped, most of
/// their units would stop learning.
pub const LEAK_BITS: u32 = 3;
/// The score that stands for odds of e to 1.
pub const SCORE_UNIT: i32 = 200;
/// The rows, the columns, and the diagonals that have room for five.
pub const LINES: usize = 72;

/// The rows of a pattern, and of a pair of shapes. A point's weights are the sum of the two.
pub mod slot {
    /// Its vector.
    pub const VECTOR: usize = 0;
    /// What it weighs its features by, to send them along its line.
    pub const SENDING: usize = 1;
    /// What the mover weighs the line's features by: a row for its own, and one for the opponent's.
    pub const RECEIVING: usize = 2;
    /// How many there are.
    pub const END: usize = 4;
}

/// Which row each part starts at, among one role's weights. The mover's side comes first in each.
pub mod part {
    use super::{ROW, slot};

    /// A `slot`'s worth for each pair of shapes, the own one in the low four bits.
    pub const SHAPES: usize = 0;
    /// One row.
    pub const LINE_BIAS: usize = SHAPES + 256 * slot::END;
    /// A preference for each offset from the last move, and a row for the move before.
    pub const NEARNESS: usize = LINE_BIAS + 1;
    /// A weight for each output of the second layer.
    pub const SCORE: usize = NEARNESS + 2;
    /// Six rows to two. A layer has its output's rows for each number that goes in, then for a bias.
    pub const FIRST: usize = SCORE + 2;
    /// Two rows to two.
    pub const SECOND: usize = FIRST + (6 * ROW + 1) * 2;
    /// The first layer's two rows to four.
    pub const TASTE: usize = SECOND + (2 * ROW + 1) * 2;
    /// A rough preference for each pair of shapes, sixteen to a row.
    pub const GLANCE: usize = TASTE + (2 * ROW + 1) * 4;
    /// What goes with those, as `NEARNESS`.
    pub const GLANCE_NEARNESS: usize = GLANCE + 256 / ROW;
    /// The length of a role.
    pub const END: usize = GLANCE_NEARNESS + 2;
}

/// Sides that play differently: under a rule with no fouls, under the Korean rule, and renju's two.
pub const ROLES: usize = 4;
/// After the roles' weights come the patterns', which all roles share.
pub const FIRST_PATTERN: usize = ROLES * part::END;
/// The rows of the file.
pub const ROWS: usize = FIRST_PATTERN + PATTERNS * slot::END;

const FORMAT: Format = Format { game: "omok", magic: b"HPOW", version: 2, length: 2 * ROW * ROWS };

/// Which role a side has.
pub fn role(rule: Rule, side: usize) -> usize {
    match rule {
        Rule::Freestyle | Rule::Standard => 0,
        Rule::Korean => 1,
        Rule::Renju => 2 + side,
    }
}

/// A pair of shapes as a side sees it.
pub fn own_first(pair: u8, side: usize) -> usize {
    usize::from(pair.rotate_left(4 * side as u32))
}

/// Where the slots of a kind's pattern and of its shapes start, as a side sees them.
pub fn slots(rule: Rule, kind: &Kind, side: usize) -> [usize; 2] {
    [
        FIRST_PATTERN + usize::from(kind.patterns[side]) * slot::END,
        role(rule, side) * part::END + part::SHAPES + own_first(kind.pair, side) * slot::END,
    ]
}

/// Which kind of place a cell is in, seen from a recent move: two kinds for each distance from
/// 1 to 4, on an axis or off it, and 0 for the rest.
pub fn offset(cell: Cell, recent: Cell) -> u8 {
    let (dx, dy) = ((cell % 16).abs_diff(recent % 16), (cell / 16).abs_diff(recent / 16));
    let is_in_line = dx == 0 || dy == 0 || dx == dy;
    match dx.max(dy) {
        distance @ 1..=4 if recent != NO_CELL => 2 * distance - u8::from(is_in_line),
        _ => 0,
    }
}

/// A cell's line along each axis. The short diagonals of a corner count as the nearest long one.
pub fn lines_through(cell: Cell) -> [u8; 4] {
    let (x, y) = ((cell % 16).min(14), (cell / 16).min(14));
    let diagonal = |index: u8| index.clamp(4, 24) - 4;
    [y, 15 + x, 30 + diagonal(x + 14 - y), 51 + diagonal(x + y)]
}

/// A file from the rows of weights.
#[cfg(feature = "lab")]
pub fn encode(rows: &[[i16; ROW]]) -> Vec<u8> {
    let bytes = rows.as_flattened().iter().flat_map(|weight| weight.to_le_bytes());
    weights_file::wrap(&FORMAT, &bytes.collect::<Vec<_>>())
}

/// The rows of weights in a file.
pub fn rows(file: &[u8]) -> Result<Vec<[i16; ROW]>, WeightsError> {
    let weights = weights_file::unwrap(&FORMAT, file)?.as_chunks().0;
    Ok(weights.as_chunks().0.iter().map(|row| row.map(i16::from_le_bytes)).collect())
}
