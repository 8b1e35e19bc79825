//! How omok plugs into the engine.

use super::answers::{Engine, in_play, opening};
use super::reading::read;
use crate::files::{Files, Trained};
use crate::service::{Recogniser, Service};
use crate::weights_file::WeightsError;
use hanpan_protocol::{Failure, Incoming, Op, coach};
use hanpan_rules::omok::{self as rules, likeness};

#[derive(Default)]
pub(crate) struct Omok(Files<Engine>);

impl Service for Omok {
    fn serve(&mut self, request: &Incoming, elapsed: &dyn Fn() -> f64) -> Result<String, Failure> {
        match request.op {
            Op::Read => request.answer(read),
            Op::Opening => request.answer(|ask| opening(self.0.openings(), ask)),
            Op::Problem => request.answer_problem::<coach::Omok>(|ask| self.0.bank.draw(ask)),
            op if Engine::SEARCHES.contains(&op) => self.0.engine()?.serve(request, elapsed),
            _ => Err(request.no_such_op()),
        }
    }

    fn check_position(&self, request: &Incoming) -> Result<(), Failure> {
        match request.op {
            Op::Move | Op::Analyse | Op::Deepen | Op::Judge => in_play(&request.read()?).map(drop),
            _ => Ok(()),
        }
    }

    fn lacks(&self, request: &Incoming) -> Option<&'static str> {
        self.0.lacks(request)
    }

    fn load(&mut self, file: &str, bytes: &[u8]) -> Result<bool, WeightsError> {
        self.0.load(file, bytes)
    }

    fn recogniser(&self) -> Option<Recogniser> {
        Some(Recogniser {
            likeness,
            notes: |source| Ok(rules::read_all(source)?.map(|game| game.notes)),
        })
    }
}
