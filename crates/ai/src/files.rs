//! The files of a game that has both weights and openings.

use crate::weights_file::WeightsError;
use hanpan_protocol::{ErrorKind, Failure, Op};

/// A search that is made from a file of weights.
pub(crate) trait Trained: Sized {
    /// The name of that file, which is the game's.
    const WEIGHTS: &str;
    /// The name of the list of openings.
    const OPENINGS: &str;
    /// The ops that need the weights.
    const SEARCHES: &[Op];

    fn new(weights: &[u8]) -> Result<Self, WeightsError>;
}

/// What has been loaded so far.
pub(crate) struct Files<E> {
    engine: Option<E>,
    pub openings: String,
}

// A derived one would ask for a default engine.
impl<E> Default for Files<E> {
    fn default() -> Self {
        Files { engine: None, openings: String::new() }
    }
}

impl<E: Trained> Files<E> {
    pub(crate) fn lacks(&self, op: Op) -> Option<&'static str> {
        if op == Op::Opening {
            return self.openings.is_empty().then_some(E::OPENINGS);
        }
        (E::SEARCHES.contains(&op) && self.engine.is_none()).then_some(E::WEIGHTS)
    }

    /// Takes a file, and says whether it was one of the two.
    pub(crate) fn load(&mut self, file: &str, bytes: &[u8]) -> Result<bool, WeightsError> {
        if file == E::WEIGHTS {
            self.engine = Some(E::new(bytes)?);
        } else if file == E::OPENINGS {
            self.openings = str::from_utf8(bytes).unwrap_or("").to_owned();
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    pub(crate) fn engine(&mut self) -> Result<&mut E, Failure> {
        self.engine.as_mut().ok_or_else(|| {
            Failure::new(ErrorKind::NoWeights, format!("the {} weights are not loaded", E::WEIGHTS))
        })
    }
}
