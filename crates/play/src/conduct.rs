//! How a match was played, counted event by event so that no question goes through the log.

use crate::clock::Ms;
use crate::event::{Act, By, Event, Step};
use crate::rules::Actor;
use crate::seat::{Controller, Level, Seat, Seating};

/// Who has moved for one seat. Moves that were taken back count.
#[derive(Clone, Copy, Default)]
struct Movers {
    person: bool,
    weakest_engine: Option<Level>,
}

#[derive(Clone, Default)]
pub(crate) struct Conduct {
    /// Whether a person here has taken a step.
    pub has_played: bool,
    /// Whether a link has added steps since the start.
    pub went_by_link: bool,
    /// Whether the computer has left a seat since a link last added a step.
    pub had_engine: bool,
    /// The computer's level when it last left a seat.
    pub earlier_level: Option<Level>,
    pub helps: usize,
    pub clicks: usize,
    pub is_paused: bool,
    pub tool: usize,
    movers: [Movers; 2],
    /// One press of Undo takes back the computer's reply too, at the same moment.
    last_undo: Option<Ms>,
}

impl Conduct {
    /// `actor` and `seating` are as they were before the event.
    pub(crate) fn note<M>(&mut self, event: &Event<M>, actor: Option<Actor>, seating: Seating) {
        let last_undo = self.last_undo.take();
        match &event.act {
            Act::Step(by, step) => {
                self.has_played |= *by == By::Person;
                self.went_by_link |= *by == By::Link;
                self.had_engine &= *by != By::Link;
                self.clicks += usize::from(*by == By::Person);
                if let (Step::Move(_), Some(Actor::Seat(seat))) = (step, actor) {
                    self.note_mover(seat, *by, seating);
                }
            }
            Act::Miss(_) => self.clicks += 1,
            Act::Undo => {
                self.helps += usize::from(last_undo != Some(event.at));
                self.last_undo = Some(event.at);
            }
            Act::Restart | Act::Help => self.helps += 1,
            Act::Pause => self.is_paused = !self.is_paused,
            Act::Tool(tool) => self.tool = *tool,
            Act::Reseat(_) => {
                self.had_engine |= seating.level().is_some();
                self.earlier_level = seating.level().or(self.earlier_level);
            }
            Act::Redo => {}
        }
    }

    fn note_mover(&mut self, seat: Seat, by: By, seating: Seating) {
        let movers = &mut self.movers[seat as usize];
        match (by, seating.controller(seat)) {
            (By::Engine, Controller::Engine(level)) => {
                movers.weakest_engine = Some(movers.weakest_engine.unwrap_or(level).min(level));
            }
            (By::Person, _) => movers.person = true,
            (By::Engine | By::Link, _) => {}
        }
    }

    pub(crate) fn is_assisted(&self, seating: Seating) -> bool {
        self.helps > 0 || self.has_changed_hands(seating)
    }

    /// Whether, with the computer taking part, a side was played by anyone but its owner.
    pub(crate) fn has_changed_hands(&self, seating: Seating) -> bool {
        let (own, other) = (self.movers[seating.own as usize], self.movers[!seating.own as usize]);
        let is_against_engine = self.weakest(seating).level().is_some();
        own.weakest_engine.is_some() || is_against_engine && (other.person || self.went_by_link)
    }

    /// The seating with the weakest level that has played in place of the present opponent.
    pub(crate) fn weakest(&self, seating: Seating) -> Seating {
        let level = self.movers[!seating.own as usize].weakest_engine;
        Seating { opponent: level.map_or(seating.opponent, Controller::Engine), ..seating }
    }
}
