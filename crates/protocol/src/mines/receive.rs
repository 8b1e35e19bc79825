//! How minesweeper's requests are read from their fields.

use super::{Action, Deal, Dealt, Logic, Move, Odds, Position, Read, spec};
use crate::{Failure, Incoming, Op, Receive};
use hanpan_rules::Size;
use hanpan_rules::mines::Mode;

impl Receive for Mode {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        Ok(request.fields.choice("mode", &Mode::BOTH, Mode::name)?.unwrap_or(Mode::Classic))
    }
}

impl Receive for Position {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        let mode = request.read()?;
        let deal = match request.op {
            Op::Hint => request.fields.choice("deal", &[Dealt::Done, Dealt::Later], Dealt::name)?,
            _ => None,
        };
        Ok(Self { record: request.read()?, mode, deal: deal.unwrap_or(Dealt::Done) })
    }
}

impl Receive for Read {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        Ok(Self { record: request.read()? })
    }
}

impl Receive for Deal {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        let fields = &request.fields;
        let (width, height) = (fields.count("width")?, fields.count("height")?);
        let spec = spec(Size::new(width, height), fields.count("mines")?)?;
        let (mode, first) = (request.read()?, fields.cell("first", spec.size())?);
        let logic = fields.whole("logic", 1..=3)?.map(|number| Logic::ALL[number as usize - 1]);
        Ok(Self { width, height, mines: spec.mines(), first, mode, logic, seed: request.seed })
    }
}

impl Receive for Odds {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        Ok(Self { position: request.read()? })
    }
}

impl Receive for Move {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        Ok(Self { position: request.read()? })
    }
}

impl Incoming<'_> {
    /// Minesweeper's `move`, which must be on a board of this size.
    pub fn action_on(&self, size: Size) -> Result<Action, Failure> {
        let actions = [Action::Open, Action::Flag, Action::Unflag, Action::Chord];
        let (verb, cell) =
            self.fields.action("move", &["open", "flag", "unflag", "chord"], size)?;
        Ok(actions[verb](cell))
    }
}

/// The board's size is not known until the position has been read.
impl Receive for Action {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        request.action_on(Size::new(usize::MAX, usize::MAX))
    }
}
