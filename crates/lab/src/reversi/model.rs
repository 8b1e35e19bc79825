//! The weights while they are learnt, by stochastic gradient descent on squared error.

use super::self_play::Sample;
use hanpan_ai::reversi_lab::{
    BIASES, Contents, KNOTS, PATTERNS, STEPS_PER_DISC, between_knots, encode, shared_places,
};

/// A weight's step starts at this share of the error, and shrinks with the root of its updates.
/// Rare contents so learn quickly, but not by heart, and common ones settle.
const FIRST_RATE: f32 = 0.008;
const PATIENCE: f32 = 150.0;
/// A weight with fewer updates than this is mostly noise. As zero it costs less to download.
const FEWEST_UPDATES: f32 = 12.0;

#[derive(Clone, Copy, Default)]
pub(super) struct Weight {
    pub discs: f32,
    pub updates: f32,
}

impl Weight {
    fn learn(&mut self, error: f32, share: f32) {
        self.discs += error * share * FIRST_RATE / (1.0 + self.updates / PATIENCE).sqrt();
        self.updates += share;
    }
}

pub(super) struct Model {
    /// The biases, then for each shared place its weight at every knot, side by side for the cache.
    pub weights: Vec<Weight>,
    places: Vec<u32>,
}

impl Model {
    pub(super) fn new() -> Model {
        let (places, count) = shared_places();
        Model { weights: vec![Weight::default(); BIASES + count * KNOTS.len()], places }
    }

    /// Takes one step towards a sample, and returns the error that there was.
    pub(super) fn learn(&mut self, sample: &Sample) -> f32 {
        let (contents, empties) = (Contents::of(sample.board), sample.board.empties() as usize);
        let (knot, share) = between_knots(empties);
        let shares = [1.0 - share as f32 / 256.0, share as f32 / 256.0];
        let firsts: [usize; PATTERNS] = std::array::from_fn(|pattern| {
            BIASES + self.places[contents.place(pattern)] as usize * KNOTS.len() + knot
        });
        let blend = |&at: &usize| {
            self.weights[at].discs * shares[0] + self.weights[at + 1].discs * shares[1]
        };
        let error =
            sample.score - self.weights[empties].discs - firsts.iter().map(blend).sum::<f32>();
        self.weights[empties].learn(error, 1.0);
        for at in firsts {
            self.weights[at].learn(error, shares[0]);
            self.weights[at + 1].learn(error, shares[1]);
        }
        error
    }

    /// The engine's weights file.
    pub(super) fn to_file(&self) -> Vec<u8> {
        let (biases, weights) = self.weights.split_at(BIASES);
        let by_knot = (0..KNOTS.len()).flat_map(|knot| weights[knot..].iter().step_by(KNOTS.len()));
        let step = |weight: &Weight| match weight.updates < FEWEST_UPDATES {
            true => 0,
            false => (weight.discs * STEPS_PER_DISC as f32).round() as i8,
        };
        encode(&biases.iter().chain(by_knot).map(step).collect::<Vec<_>>())
    }
}
