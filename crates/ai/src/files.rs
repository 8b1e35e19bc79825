//! The files of a game that has weights, openings and a bank of problems.

use crate::problems::{Bank, Pieces};
use crate::weights_file::WeightsError;
use hanpan_protocol::problem::{Problem, Taught};
use hanpan_protocol::{ErrorKind, Failure, Incoming, Op};

/// A search that is made from a file of weights.
pub(crate) trait Trained: Sized {
    type Game: Taught;
    /// The name of that file, which is the game's.
    const WEIGHTS: &str;
    /// The name of the list of openings.
    const OPENINGS: &str;
    const PROBLEMS: Pieces;
    /// The ops that need the weights.
    const SEARCHES: &[Op];

    fn new(weights: &[u8]) -> Result<Self, WeightsError>;
}

/// What has been loaded so far.
pub(crate) struct Files<E> {
    engine: Option<E>,
    openings: Option<String>,
    pub bank: Bank,
}

// A derived one would ask for a default engine.
impl<E> Default for Files<E> {
    fn default() -> Self {
        Files { engine: None, openings: None, bank: Bank::default() }
    }
}

impl<E: Trained> Files<E> {
    pub(crate) fn lacks(&self, request: &Incoming) -> Option<&'static str> {
        match request.op {
            Op::Opening => self.openings.is_none().then_some(E::OPENINGS),
            Op::Problem => {
                let ask: Problem<E::Game> = request.read().ok()?;
                self.bank.lacks(&ask).map(|piece| E::PROBLEMS[piece])
            }
            op => (E::SEARCHES.contains(&op) && self.engine.is_none()).then_some(E::WEIGHTS),
        }
    }

    /// Takes a file, and says whether it was one of this game's.
    pub(crate) fn load(&mut self, file: &str, bytes: &[u8]) -> Result<bool, WeightsError> {
        if file == E::WEIGHTS {
            self.engine = Some(E::new(bytes)?);
        } else if file == E::OPENINGS {
            self.openings = Some(String::from_utf8_lossy(bytes).into_owned());
        } else if let Some(piece) = E::PROBLEMS.iter().position(|&name| name == file) {
            self.bank.load(piece, bytes);
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    pub(crate) fn openings(&self) -> &str {
        self.openings.as_deref().unwrap_or_default()
    }

    pub(crate) fn engine(&mut self) -> Result<&mut E, Failure> {
        self.engine.as_mut().ok_or_else(|| {
            Failure::new(ErrorKind::NoWeights, format!("the {} weights are not loaded", E::WEIGHTS))
        })
    }
}
