//! The learned evaluation and move order.
//!
//! Each pair of shapes on an axis has a vector. An empty point's *features* are the sum of its four,
//! clipped. They are summed over the board and pass through one hidden layer, which gives the score,
//! and a *taste* against which each point's features are weighed to order the moves. Half the
//! features see the board as Black does, and half as White does.

use super::board::Board;
use super::cells::{Cell, NO_CELL};
use super::shapes::Crossing;
use crate::weights_file::{self, Format, WeightsError};
use hanpan_rules::omok::Rule;

/// Features for each side.
pub const HALF: usize = 16;
/// Features in all.
pub const WIDTH: usize = 2 * HALF;
/// The size of the hidden layer.
pub const HIDDEN: usize = 16;
/// A feature of 1. They are clipped just short of 2, so that a board's worth fits 16 bits.
pub const FEATURE_UNIT: f32 = 64.0;
/// The greatest feature.
pub const MOST_FEATURE: i16 = 127;
/// What the sums over the board are multiplied by.
pub const SUM_SCALE: f32 = 1.0 / 8.0;
/// The file's unit for all but the shapes' vectors.
pub const WEIGHT_UNIT: f32 = 2048.0;
/// The score that stands for odds of e to 1.
pub const SCORE_UNIT: f32 = 200.0;
/// Two kinds of place for each distance from 1 to 4 (on an axis or off it), and one for the rest.
pub const OFFSETS: usize = 9;
/// Preferences are logarithms to base 2, in sixteenths.
pub(super) const BIT: i32 = 16;
const TASTE_UNIT: f32 = 32.0;
const MOST_SCORE: i32 = 3000;

/// Where each part is among one role's weights. In all of them the mover's features come first.
pub mod part {
    use super::{HALF, HIDDEN, OFFSETS, WIDTH};

    /// A vector for each pair of shapes, the own one in the low four bits.
    pub const SHAPES: usize = 0;
    /// For each feature and then for a bias, a weight for each hidden unit.
    pub const HIDDEN_LAYER: usize = SHAPES + 256 * HALF;
    /// A weight for each hidden unit, one for each feature, and a bias.
    pub const SCORE: usize = HIDDEN_LAYER + (WIDTH + 1) * HIDDEN;
    /// For each hidden unit and then for a bias, a weight for each feature.
    pub const TASTE: usize = SCORE + HIDDEN + WIDTH + 1;
    /// A preference for each offset from the last move, and from the one before.
    pub const NEARNESS: usize = TASTE + (HIDDEN + 1) * WIDTH;
    /// The length of a role.
    pub const END: usize = NEARNESS + 2 * OFFSETS;
}

/// Sides that play differently: under a rule with no fouls, under the Korean rule, and renju's two.
pub const ROLES: usize = 4;

const FORMAT: Format =
    Format { game: "omok", magic: b"HPOW", version: 1, length: 2 * ROLES * part::END };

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

/// Which kind of place a cell is in, seen from a recent move.
#[inline(always)]
pub fn offset(cell: Cell, recent: Cell) -> usize {
    let (dx, dy) = ((cell % 16).abs_diff(recent % 16), (cell / 16).abs_diff(recent / 16));
    let is_in_line = dx == 0 || dy == 0 || dx == dy;
    match usize::from(dx.max(dy)) {
        distance @ 1..=4 if recent != NO_CELL => 2 * distance - usize::from(is_in_line),
        _ => 0,
    }
}

/// A file from each role's weights.
#[cfg(feature = "lab")]
pub fn encode(weights: &[i16]) -> Vec<u8> {
    weights_file::wrap(&FORMAT, &weights.iter().flat_map(|w| w.to_le_bytes()).collect::<Vec<_>>())
}

type Features = [i16; WIDTH];

/// What follows the features, for one mover. Black's features come first.
struct Head {
    hidden: [[f32; HIDDEN]; WIDTH + 1],
    from_hidden: [f32; HIDDEN],
    from_sums: [f32; WIDTH],
    bias: f32,
    taste: [[f32; WIDTH]; HIDDEN + 1],
    nearness: [[i32; OFFSETS]; 2],
}

/// The weights for one rule.
pub(super) struct Network {
    vectors: [Features; 256],
    heads: [Head; 2],
}

/// The weights for every rule.
pub struct Weights(Vec<Network>);

impl Weights {
    /// Reads a weights file.
    pub fn decode(file: &[u8]) -> Result<Weights, WeightsError> {
        let body = weights_file::unwrap(&FORMAT, file)?;
        let all: Vec<i16> =
            body.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
        let of = |rule| [0, 1].map(|side| &all[role(rule, side) * part::END..]);
        Ok(Weights(Rule::ALL.into_iter().map(|rule| Network::new(of(rule))).collect()))
    }

    pub(super) fn under(&self, rule: Rule) -> &Network {
        &self.0[rule as usize]
    }
}

const BITS_PER_NAT: f32 = std::f32::consts::LOG2_E * BIT as f32;

impl Head {
    fn new(weights: &[i16], mover: usize) -> Head {
        use std::array::from_fn;
        let weight = |index: usize| f32::from(weights[index]) / WEIGHT_UNIT;
        let turned = |feature: usize| (feature + mover * HALF) % WIDTH;
        let per_sum = SUM_SCALE / FEATURE_UNIT;
        Head {
            hidden: from_fn(|feature| {
                let (row, scale) =
                    if feature < WIDTH { (turned(feature), per_sum) } else { (WIDTH, 1.0) };
                from_fn(|unit| scale * weight(part::HIDDEN_LAYER + row * HIDDEN + unit))
            }),
            from_hidden: from_fn(|unit| weight(part::SCORE + unit)),
            from_sums: from_fn(|feature| per_sum * weight(part::SCORE + HIDDEN + turned(feature))),
            bias: weight(part::TASTE - 1),
            taste: from_fn(|unit| {
                from_fn(|feature| TASTE_UNIT * weight(part::TASTE + unit * WIDTH + turned(feature)))
            }),
            nearness: from_fn(|back| {
                from_fn(|kind| {
                    (BITS_PER_NAT * weight(part::NEARNESS + back * OFFSETS + kind)) as i32
                })
            }),
        }
    }
}

/// The hidden layer for a position, and its score for the mover.
#[derive(Clone, Copy)]
pub(super) struct Impression {
    hidden: [f32; HIDDEN],
    pub score: i32,
}

/// How much the mover likes each point of one position.
pub(super) struct Taste<'a> {
    network: &'a Network,
    weights: Features,
    nearness: &'a [[i32; OFFSETS]; 2],
    recent: [Cell; 2],
}

#[inline(always)]
fn clipped(feature: i16) -> i16 {
    feature.clamp(0, MOST_FEATURE)
}

impl Network {
    fn new(roles: [&[i16]; 2]) -> Network {
        let vector = |pair: usize| {
            std::array::from_fn(|feature| {
                let side = feature / HALF;
                roles[side][part::SHAPES + own_first(pair as u8, side) * HALF + feature % HALF]
            })
        };
        Network {
            vectors: std::array::from_fn(vector),
            heads: [0, 1].map(|mover| Head::new(roles[mover], mover)),
        }
    }

    #[inline(always)]
    fn unclipped(&self, crossing: Crossing) -> Features {
        let [a, b, c, d] = [0, 1, 2, 3].map(|axis| &self.vectors[usize::from(crossing.pair(axis))]);
        let mut features = [0; WIDTH];
        for index in 0..WIDTH {
            features[index] =
                a[index].wrapping_add(b[index]).wrapping_add(c[index]).wrapping_add(d[index]);
        }
        features
    }
}

impl Taste<'_> {
    /// In `BIT`s. Only differences mean anything.
    #[inline(always)]
    pub(super) fn of(&self, cell: Cell, crossing: Crossing) -> i32 {
        const SCALE: i32 = (BITS_PER_NAT / FEATURE_UNIT / TASTE_UNIT * 16384.0) as i32;
        let features = self.network.unclipped(crossing);
        let mut sum = 0;
        for (&feature, &weight) in features.iter().zip(&self.weights) {
            sum += i32::from(clipped(feature)) * i32::from(weight);
        }
        let near = |back: usize| self.nearness[back][offset(cell, self.recent[back]) % OFFSETS];
        ((sum * SCALE) >> 14) + near(0) + near(1)
    }
}

/// The sums of the features at each ply, worked out only as far as a score is asked for.
pub(super) struct Evaluator<'a> {
    network: &'a Network,
    sums: Box<[Features; 256]>,
    /// The last ply whose sums are right.
    known: usize,
}

impl<'a> Evaluator<'a> {
    pub(super) fn new(network: &'a Network, board: &Board) -> Evaluator<'a> {
        let mut sums = Box::new([[0; WIDTH]; 256]);
        for cell in board.empty {
            for (sum, feature) in
                sums[board.ply].iter_mut().zip(network.unclipped(board.crossing(cell)))
            {
                *sum += clipped(feature);
            }
        }
        Evaluator { network, sums, known: board.ply }
    }

    /// To be told when the board has gone back to a ply.
    #[inline(always)]
    pub(super) fn forget_after(&mut self, ply: usize) {
        self.known = self.known.min(ply);
    }

    #[inline(never)]
    fn catch_up(&mut self, board: &Board) {
        let (network, mut sums) = (self.network, self.sums[self.known % 256]);
        while self.known < board.ply {
            let step = &board.steps[self.known % 256];
            let taken = network.unclipped(board.crossing(step.cell));
            for index in 0..WIDTH {
                sums[index] = sums[index].wrapping_sub(clipped(taken[index]));
            }
            for change in step.changes.iter().take(step.changed) {
                let before = network.unclipped(change.before);
                let old =
                    &network.vectors[usize::from(change.before.pair(usize::from(change.axis % 4)))];
                let new = &network.vectors[usize::from(change.pair)];
                for index in 0..WIDTH {
                    let after = before[index].wrapping_sub(old[index]).wrapping_add(new[index]);
                    sums[index] = sums[index].wrapping_add(clipped(after) - clipped(before[index]));
                }
            }
            self.known += 1;
            self.sums[self.known % 256] = sums;
        }
    }

    #[inline(never)]
    pub(super) fn look(&mut self, board: &Board) -> Impression {
        self.catch_up(board);
        let head = &self.network.heads[board.mover % 2];
        let sums = self.sums[board.ply % 256].map(f32::from);
        let mut hidden = head.hidden[WIDTH];
        for (sum, weights) in sums.iter().zip(&head.hidden) {
            for unit in 0..HIDDEN {
                hidden[unit] += sum * weights[unit];
            }
        }
        let mut terms = [0.0; HIDDEN];
        for unit in 0..HIDDEN {
            hidden[unit] = if hidden[unit] < 0.0 { 0.0 } else { hidden[unit] };
            terms[unit] = hidden[unit] * head.from_hidden[unit];
        }
        for (sums, weights) in
            sums.as_chunks::<HIDDEN>().0.iter().zip(head.from_sums.as_chunks::<HIDDEN>().0)
        {
            for unit in 0..HIDDEN {
                terms[unit] += sums[unit] * weights[unit];
            }
        }
        let score = (SCORE_UNIT * terms.iter().fold(head.bias, |sum, term| sum + term)) as i32;
        Impression { hidden, score: score.clamp(-MOST_SCORE, MOST_SCORE) }
    }

    #[inline(never)]
    pub(super) fn taste(&self, board: &Board, impression: &Impression) -> Taste<'a> {
        const MOST: f32 = 1023.0;
        let head = &self.network.heads[board.mover % 2];
        let mut taste = head.taste[HIDDEN];
        for (unit, weights) in impression.hidden.iter().zip(&head.taste) {
            for index in 0..WIDTH {
                taste[index] += unit * weights[index];
            }
        }
        Taste {
            network: self.network,
            weights: taste.map(|weight| weight.clamp(-MOST, MOST) as i16),
            nearness: &head.nearness,
            recent: [board.recent(0), board.recent(1)],
        }
    }
}
