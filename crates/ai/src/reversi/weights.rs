//! The evaluation's weights, and the file that holds them.
//!
//! The file has a weight for each pattern's contents, less mirror images, at a few stages of the
//! game, the *knots*. The stages between are interpolated as it is loaded. What all knots have in
//! common is stored once, so rare contents are learnt from every stage, and most numbers are zero.

use super::patterns::{self, Contents, PATTERNS, SHAPES, STARTS};
use crate::weights_file::{self, Format, WeightsError};

/// A disc, in the units that the evaluation and the midgame search count in.
pub const DISC: i32 = 32;
/// The file counts in sixths of a disc. Finer weights play no better, and gzip worse.
pub const STEPS_PER_DISC: i32 = 6;
/// The numbers of empty squares at which the file has weights.
const KNOTS: [usize; 7] = [4, 12, 20, 28, 36, 45, 54];
/// The common weights, and then what each knot adds to them.
pub const LAYERS: usize = 1 + KNOTS.len();
/// How many numbers of empty squares have a bias: what having the move is worth by itself.
pub const BIASES: usize = 64;

/// So many numbers of empty squares share a table. Fewer tables suit the processor's cache.
const STAGE_LENGTH: usize = 3;
const STAGES: usize = KNOTS[KNOTS.len() - 1] / STAGE_LENGTH + 1;
/// A power of two that holds all the weights, so that a look-up needs no bounds check.
const TABLE: usize = STARTS[SHAPES.len()].next_power_of_two();

/// The weights, laid out for look-up.
pub struct Weights {
    stages: Vec<Box<[i16; TABLE]>>,
    biases: [i32; BIASES],
}

/// For each place among all the weights, its place in a layer of the file. Mirror images share one.
pub fn shared_places() -> (Vec<u32>, usize) {
    let mut places: Vec<u32> = Vec::with_capacity(STARTS[SHAPES.len()]);
    let mut count = 0;
    for (shape, start) in SHAPES.into_iter().zip(STARTS) {
        let is_mirror = |&symmetry: &u8| {
            patterns::covered(shape, symmetry) == patterns::covered(shape, 0)
                && shape.iter().any(|&square| patterns::reflect(square, symmetry) != square)
        };
        let symmetry = (1..8).find(is_mirror).unwrap_or(0);
        // Built digit by digit: the number that each content has in the mirror.
        let mut mirrored = vec![0];
        for &square in shape {
            let twin = shape.iter().position(|&each| each == patterns::reflect(square, symmetry));
            let power = 3usize.pow(twin.unwrap_or(0) as u32);
            let lower = mirrored.len();
            for index in 0..2 * lower {
                mirrored.push(mirrored[index] + power);
            }
        }
        for (content, twin) in mirrored.into_iter().enumerate() {
            places.push(if twin < content { places[start + twin] } else { count });
            count += u32::from(twin >= content);
        }
    }
    (places, count as usize)
}

/// The knot at or below a number of empty squares, and how far it is to the next, in 256ths.
pub fn between_knots(empties: usize) -> (usize, i32) {
    let middle = empties / STAGE_LENGTH * STAGE_LENGTH + STAGE_LENGTH / 2;
    let middle = middle.clamp(KNOTS[0], KNOTS[KNOTS.len() - 1]);
    let knot = KNOTS[1..].iter().position(|&next| middle <= next).unwrap_or(0);
    (knot, ((middle - KNOTS[knot]) * 256 / (KNOTS[knot + 1] - KNOTS[knot])) as i32)
}

/// For layers of so many weights.
fn format(count: usize) -> Format {
    Format { game: "reversi", magic: b"HPRW", version: 2, length: BIASES + LAYERS * count }
}

/// A file from the biases, then each layer's weights.
#[cfg(feature = "lab")]
pub fn encode(steps: &[i8]) -> Vec<u8> {
    let body: Vec<u8> = steps.iter().map(|&step| step as u8).collect();
    weights_file::wrap(&format(shared_places().1), &body)
}

impl Weights {
    /// Reads a weights file.
    pub fn decode(file: &[u8]) -> Result<Weights, WeightsError> {
        let (places, count) = shared_places();
        let (biases, layers) = weights_file::unwrap(&format(count), file)?.split_at(BIASES);
        let (common, knots) = layers.split_at(count);
        let step = |byte: u8| i32::from(byte as i8);
        let stage = |stage: usize| {
            let (knot, share) = between_knots(stage * STAGE_LENGTH);
            let (below, above) = (&knots[knot * count..][..count], &knots[(knot + 1) * count..]);
            let blend = |((&common, &below), &above): ((&u8, &u8), &u8)| {
                let steps = step(common) * 256 + step(below) * (256 - share) + step(above) * share;
                (steps * DISC / (256 * STEPS_PER_DISC)) as i16
            };
            let shared: Vec<i16> = common.iter().zip(below).zip(above).map(blend).collect();
            let mut table = vec![0; TABLE].into_boxed_slice();
            for (weight, &place) in table.iter_mut().zip(&places) {
                *weight = shared[place as usize];
            }
            table.try_into().expect("the table was made at this length")
        };
        Ok(Weights {
            stages: (0..STAGES).map(stage).collect(),
            biases: std::array::from_fn(|empties| step(biases[empties]) * DISC / STEPS_PER_DISC),
        })
    }

    /// The mover's expected lead at the end of the game, short of a wipe-out.
    #[inline(always)]
    pub fn evaluate(&self, contents: &Contents, empties: u32) -> i32 {
        let table = &self.stages[(empties as usize / STAGE_LENGTH).min(STAGES - 1)];
        let mut sum = self.biases[empties as usize % BIASES];
        for pattern in 0..PATTERNS {
            sum += i32::from(table[contents.place(pattern) % TABLE]);
        }
        sum.clamp(-63 * DISC, 63 * DISC)
    }
}
