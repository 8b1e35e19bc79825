//! How minesweeper plugs into the engine.

use super::{answers, problems, referee};
use crate::service::{Recogniser, Service};
use hanpan_protocol::mines::{Dealt, Position};
use hanpan_protocol::{Failure, Incoming, Op};
use hanpan_rules::mines::{likeness, read};
use hanpan_rules::record::Collection;

#[derive(Default)]
pub(crate) struct Mines;

impl Service for Mines {
    fn serve(&mut self, request: &Incoming, _: &dyn Fn() -> f64) -> Result<String, Failure> {
        match request.op {
            Op::Problem => request.answer_problem(problems::problem),
            Op::Attempt => request.answer(referee::attempt),
            _ => answers::serve(request),
        }
    }

    fn check_position(&self, request: &Incoming) -> Result<(), Failure> {
        match request.op {
            Op::Hint | Op::Judge => {
                let (record, mode) = (request.read()?, request.read()?);
                super::weighed::in_play(&Position { record, mode, deal: Dealt::Done }).map(drop)
            }
            _ => Ok(()),
        }
    }

    fn recogniser(&self) -> Option<Recogniser> {
        Some(Recogniser { likeness, notes: |source| Ok(Collection::one(read(source)?.1)) })
    }
}
