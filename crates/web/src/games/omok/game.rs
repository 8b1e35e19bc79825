//! Omok's input, its opponent and its editor.

use super::rules::{Move, Omok};
use super::settings::CONFIRM;
use super::{link, rule};
use crate::board::input::{Input, Stroke};
use crate::games::analysis::analyst::Analyst;
use crate::games::coaching::coach::{Coach, Coaching};
use crate::games::link_error::LinkError;
use crate::games::params::Params;
use crate::games::question::{Asking, ask};
use crate::games::traits::{Contest, Editable, EnginePlayer, Game, Opened};
use crate::games::view::Hand;
use crate::ui::settings::Settings;
use hanpan_play::{Level, Ms, Rules};
use hanpan_protocol::{Limit, Record, omok as wire};
use hanpan_rules::Color;
use hanpan_rules::omok::{Point, Setup};

impl Omok {
    /// Moves the ghost, and returns the cell to play, if any.
    fn aim(&self, input: Input, stroke: Stroke, hand: &mut Hand) -> Option<usize> {
        let is_free = |cell: &usize| Point::new(*cell).is_some_and(|point| self.is_free(point));
        if let Input::Press(_) = input {
            hand.is_confirming = hand.ghost == Some(stroke.from);
        }
        let is_refused = stroke.steady && !is_free(&stroke.from);
        hand.ghost = stroke.end().filter(is_free).or(hand.ghost.filter(|_| !is_refused));
        let is_tap = matches!(input, Input::Release(_)) && stroke.steady;
        // A tap on a stone or a forbidden point is played too, so that it is refused aloud.
        (is_tap && (hand.is_confirming || is_refused)).then_some(stroke.from)
    }
}

impl Game for Omok {
    fn open(params: &Params, _: u64) -> Result<Opened<Self>, LinkError> {
        link::open(params)
    }

    fn respond(&self, input: Input, hand: &mut Hand, settings: &Settings, _: u64) -> Option<Move> {
        let cell = match input {
            Input::Press(stroke) | Input::Drag(stroke) | Input::Release(stroke)
                if stroke.is_imprecise && CONFIRM.is_on(settings) =>
            {
                self.aim(input, stroke, hand)
            }
            Input::Confirm => hand.ghost,
            Input::Answer(name) => return self.read_move(name),
            _ => input.tapped(),
        };
        Point::new(cell?).map(|point| self.move_at(point))
    }

    fn engine(&self) -> Option<&dyn EnginePlayer<Move>> {
        Some(self)
    }

    fn coach(&self) -> Option<&dyn Coach<Move>> {
        Some(self)
    }

    fn analyst(&self) -> Option<&dyn Analyst> {
        Some(self)
    }

    fn contest(&self) -> Option<&dyn Contest> {
        Some(self)
    }

    fn editor(&self) -> Option<&dyn Editable> {
        Some(self)
    }
}

impl EnginePlayer<Move> for Omok {
    fn ask_move(&self, level: Level, seed: u64, within: Option<Ms>) -> Asking<Move> {
        if self.awaits_opening {
            return ask(wire::Opening { rule: self.rule(), seed }, |answer| {
                Move::Opening(answer.moves)
            });
        }
        let (limit, within) = (Limit::Level(level.number()), within.map(u64::from));
        if let Some(opening) = self.under_way() {
            let request = wire::Decide { within, ..wire::Decide::new(opening, limit, seed) };
            return ask(request, |answer| answer.decision.into());
        }
        let request = wire::Move { position: self.wire_position(), limit, seed, within };
        ask(request, |answer| Move::Place(answer.best))
    }

    fn warm_up(&self) -> Asking<()> {
        let position = wire::Position { record: Record::default(), rule: Some(self.rule()) };
        ask(wire::Move { position, limit: Limit::Level(1), seed: 0, within: None }, drop)
    }
}

impl Editable for Omok {
    fn pieces(&self) -> Vec<Option<Color>> {
        Point::all().map(|point| self.game.position().setup().stone(point)).collect()
    }

    fn set_up(&self, pieces: &[Option<Color>], turn: Color) -> Params {
        let mut setup = Setup::EMPTY;
        setup.turn = turn;
        for (point, &stone) in Point::all().zip(pieces) {
            setup.put(point, stone);
        }
        rule::params(self.rule()).and(&link::of_setup(&setup))
    }
}
