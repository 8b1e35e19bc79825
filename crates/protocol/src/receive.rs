//! How each type of request is read from its fields. `tests/round_trips.rs` holds these to what
//! `Serialize` writes.

use crate::coach::{Coached, Hint, Judge, Scores};
use crate::incoming::required_limit;
use crate::mines::{Action, Dealt};
use crate::slide::Slides;
use crate::{Failure, Incoming, Limit, Op, Recognise, Record, mines, omok, reversi, slide};
use hanpan_rules::Size;
use hanpan_rules::mines::Mode;
use hanpan_rules::omok::{Point, Rule};
use hanpan_rules::reversi::Square;

/// A request, or a part of one, that the engine can read.
pub trait Receive: Sized {
    /// Reads its fields, and ignores the others.
    fn receive(request: &Incoming) -> Result<Self, Failure>;
}

impl Receive for Record {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        Ok(request.record.clone())
    }
}

impl Receive for Limit {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        required_limit(request.limit)
    }
}

impl Receive for Recognise {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        Ok(Self { expected: request.game, record: request.read()? })
    }
}

impl Receive for reversi::Read {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        Ok(Self { record: request.read()? })
    }
}

impl Receive for reversi::Move {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        Ok(Self { record: request.read()?, limit: request.read()?, seed: request.seed })
    }
}

impl Receive for reversi::Analyse {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        let Incoming { seed, count, .. } = *request;
        Ok(Self { record: request.read()?, limit: request.read()?, seed, count })
    }
}

impl Receive for reversi::Solve {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        let ms = match request.limit {
            None => None,
            Some(Limit::Ms(ms)) => Some(ms),
            Some(_) => return Err(Failure::bad_request("\"solve\" takes no limit but \"ms\"")),
        };
        Ok(Self { record: request.read()?, ms })
    }
}

impl Receive for reversi::Opening {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        Ok(Self { seed: request.seed })
    }
}

impl Receive for Rule {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        Ok(request.fields.choice("rule", &Rule::ALL, Rule::name)?.unwrap_or_default())
    }
}

impl Receive for omok::Position {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        Ok(Self { record: request.read()?, rule: request.read()? })
    }
}

impl Receive for omok::Read {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        Ok(Self { position: request.read()? })
    }
}

impl Receive for omok::Move {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        Ok(Self { position: request.read()?, limit: request.read()?, seed: request.seed })
    }
}

impl Receive for omok::Analyse {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        let Incoming { seed, count, .. } = *request;
        Ok(Self { position: request.read()?, limit: request.read()?, seed, count })
    }
}

impl Receive for omok::Opening {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        Ok(Self { rule: request.read()?, seed: request.seed })
    }
}

impl Receive for Mode {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        Ok(request.fields.choice("mode", &Mode::BOTH, Mode::name)?.unwrap_or(Mode::Classic))
    }
}

impl Receive for mines::Position {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        let mode = request.read()?;
        let deal = match request.op {
            Op::Hint => request.fields.choice("deal", &[Dealt::Done, Dealt::Later], Dealt::name)?,
            _ => None,
        };
        Ok(Self { record: request.read()?, mode, deal: deal.unwrap_or(Dealt::Done) })
    }
}

impl Receive for mines::Read {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        Ok(Self { record: request.read()? })
    }
}

impl Receive for mines::Deal {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        let fields = &request.fields;
        let (width, height) = (fields.count("width")?, fields.count("height")?);
        let spec = mines::spec(Size::new(width, height), fields.count("mines")?)?;
        let (mode, first) = (request.read()?, fields.cell("first", spec.size())?);
        Ok(Self { width, height, mines: spec.mines(), first, mode, seed: request.seed })
    }
}

impl Receive for mines::Odds {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        Ok(Self { position: request.read()? })
    }
}

impl Receive for mines::Move {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        Ok(Self { position: request.read()? })
    }
}

impl Receive for slide::Read {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        Ok(Self { record: request.read()? })
    }
}

impl Receive for slide::Solve {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        Ok(Self { record: request.read()?, limit: request.limit })
    }
}

impl<G: Coached<Position: Receive>> Receive for Hint<G> {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        Ok(Self { position: request.read()? })
    }
}

impl<G: Coached<Position: Receive>> Receive for Scores<G> {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        Ok(Self { position: request.read()? })
    }
}

impl<G: Coached<Position: Receive, Played: Receive>> Receive for Judge<G> {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        Ok(Self { position: request.read()?, played: request.read()? })
    }
}

impl Receive for Square {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        request.fields.string("move")?.parse().map_err(|_| request.illegal_move())
    }
}

impl Receive for Point {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        request.fields.string("move")?.parse().map_err(|_| request.illegal_move())
    }
}

impl Receive for Slides {
    fn receive(request: &Incoming) -> Result<Self, Failure> {
        request.fields.string("move")?.try_into().map_err(|_| request.illegal_move())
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
