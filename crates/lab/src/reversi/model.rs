//! The weights while they are learnt, by FTRL-proximal on squared error: gradient descent that
//! keeps a weight at zero until there is enough evidence for it.

use super::self_play::Sample;
use hanpan_ai::reversi_lab::{
    BIASES, Contents, LAYERS, PATTERNS, STEPS_PER_DISC, between_knots, encode, shared_places,
};

/// A weight's step starts at this share of the error, and shrinks with the root of its updates.
/// Rare contents so learn quickly, but not by heart, and common ones settle.
const FIRST_RATE: f32 = 0.016;
const PATIENCE: f32 = 30.0;
/// So much of a weight's evidence is put down to chance. Zeros cost little to download, so this
/// sets the size of the file.
const DOUBT: f32 = 65.0;

#[derive(Clone, Copy, Default)]
pub(super) struct Weight {
    /// The errors that it has met, in discs, and what keeps it in place as its rate falls.
    pub evidence: f32,
    pub updates: f32,
}

impl Weight {
    fn rate(self) -> f32 {
        FIRST_RATE / (1.0 + self.updates / PATIENCE).sqrt()
    }

    fn discs(self) -> f32 {
        (self.evidence - self.evidence.clamp(-DOUBT, DOUBT)) * self.rate()
    }

    fn learn(&mut self, error: f32, share: f32) {
        // By how much 1 / rate grows. As a difference it would be lost to rounding.
        let stiffening = share * share * self.rate() / (2.0 * PATIENCE * FIRST_RATE * FIRST_RATE);
        self.evidence += error * share + stiffening * self.discs();
        self.updates += share * share;
    }
}

pub(super) struct Model {
    /// The biases, then for each shared place its weight in every layer, side by side for the cache.
    pub weights: Vec<Weight>,
    places: Vec<u32>,
}

impl Model {
    pub(super) fn new() -> Model {
        let (places, count) = shared_places();
        Model { weights: vec![Weight::default(); BIASES + count * LAYERS], places }
    }

    /// Takes a step towards each sample. Returns the root of the mean squared error.
    pub(super) fn learn_all(&mut self, samples: &[Sample]) -> f64 {
        let squares: f64 = samples.iter().map(|sample| f64::from(self.learn(sample)).powi(2)).sum();
        (squares / samples.len() as f64).sqrt()
    }

    /// Returns the error that there was.
    fn learn(&mut self, sample: &Sample) -> f32 {
        let (contents, empties) = (Contents::of(sample.board), sample.board.empties() as usize);
        let (knot, share) = between_knots(empties);
        let share = share as f32 / 256.0;
        let layers = [(0, 1.0), (1 + knot, 1.0 - share), (2 + knot, share)];
        let firsts: [usize; PATTERNS] = std::array::from_fn(|pattern| {
            BIASES + self.places[contents.place(pattern)] as usize * LAYERS
        });
        let blend = |&first: &usize| -> f32 {
            layers.iter().map(|(layer, share)| self.weights[first + layer].discs() * share).sum()
        };
        let error =
            sample.score - self.weights[empties].discs() - firsts.iter().map(blend).sum::<f32>();
        self.weights[empties].learn(error, 1.0);
        for first in firsts {
            for (layer, share) in layers {
                self.weights[first + layer].learn(error, share);
            }
        }
        error
    }

    /// The engine's weights file.
    pub(super) fn to_file(&self) -> Vec<u8> {
        let (biases, weights) = self.weights.split_at(BIASES);
        let by_layer = (0..LAYERS).flat_map(|layer| weights[layer..].iter().step_by(LAYERS));
        let step = |weight: &Weight| (weight.discs() * STEPS_PER_DISC as f32).round() as i8;
        encode(&biases.iter().chain(by_layer).map(step).collect::<Vec<_>>())
    }
}
