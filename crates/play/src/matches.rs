//! A match in play. Every change is an event, and playing one and reading one back are the same code.

use crate::clock::Ms;
use crate::conduct::Conduct;
use crate::event::{Act, By, Event, Step};
use crate::far::{Far, Role};
use crate::id::MatchId;
use crate::line::{Line, Taken};
use crate::notebook::Notebook;
use crate::record::{PAGE_EVENTS, Prefix, Record, Start, Unreadable};
use crate::result::{Counted, Ending, Results, Summary, Win};
use crate::rules::{Actor, Rules, Status};
use crate::seat::{Controller, Level, Seat, Seating};
use crate::time_control::TimeControl;

/// What a start's link stands for.
pub struct Opening<R: Rules> {
    pub position: R,
    /// The steps that came with the link.
    pub steps: Vec<Step<R::Move>>,
    pub seating: Seating,
    pub time_control: Option<TimeControl>,
}

#[derive(Debug, PartialEq)]
pub enum Refused<E> {
    Illegal(E),
    GameOver,
    /// It is for a far player to take.
    NotYours,
}

#[derive(Clone)]
pub struct Match<R: Rules> {
    pub id: MatchId,
    /// The time that the next event gets.
    pub clock_ms: Ms,
    /// When it was last taken up or played, in milliseconds since 1970.
    pub touched: u64,
    pub notes: String,
    /// The kind of each mistake that its review found, once it has had one.
    pub mistakes: Option<Vec<String>>,
    pub notebook: Notebook,
    /// In a far match, the events follow from this.
    pub(crate) far: Option<Box<Far>>,
    start: Start,
    events: Vec<Event<R::Move>>,

    line: Line<R>,
    given_steps: usize,
    seating: Seating,
    time_control: Option<TimeControl>,
    /// When the present position came on the board.
    turn_began: Ms,
    conduct: Conduct,
    results: Results,
}

impl<R: Rules> Match<R> {
    pub fn new(
        id: MatchId,
        start: Start,
        opening: Opening<R>,
    ) -> Result<Self, Refused<R::Illegal>> {
        let mut new = Match {
            id,
            clock_ms: 0,
            touched: 0,
            notes: String::new(),
            mistakes: None,
            notebook: Notebook::default(),
            far: None,
            start,
            events: Vec::new(),
            line: Line::new(opening.position),
            given_steps: opening.steps.len(),
            seating: opening.seating,
            time_control: opening.time_control,
            turn_began: 0,
            conduct: Conduct::default(),
            results: Results::default(),
        };
        for step in opening.steps {
            new.take(step, By::Link)?;
        }
        Ok(new)
    }

    /// Plays a record's events from the opening of its start. Its summary is not looked at.
    pub fn resume(record: &Record, opening: Opening<R>) -> Result<Self, Unreadable> {
        let damaged = |cause: &str| Unreadable::Damaged(cause.to_owned());
        if record.omitted.length > 0 {
            return Err(damaged("the first part of its log is missing"));
        }
        let mut resumed = Match::new(record.id.clone(), record.start.clone(), opening)
            .map_err(|_| damaged("its start has an illegal move"))?;
        if let Some(kept) = &record.far {
            resumed = resumed.into_far(kept.clone());
        }
        for event in record.events.iter().filter(|_| record.far.is_none()) {
            let illegal = || damaged(&format!("{} is against the rules", event.act));
            let event =
                event.convert(|text| resumed.position().read_move(text)).ok_or_else(illegal)?;
            resumed.clock_ms = event.at;
            resumed.apply(event.act).map_err(|_| illegal())?;
        }
        resumed.clock_ms = resumed.clock_ms.max(record.clock_ms);
        resumed.touched = record.touched;
        resumed.notes.clone_from(&record.notes);
        resumed.mistakes.clone_from(&record.mistakes);
        resumed.notebook.clone_from(&record.notebook);
        Ok(resumed)
    }

    /// The same match before any event, as it is from a seat.
    pub(crate) fn restarted(&self, own: Seat) -> Match<R> {
        let given = self.played().iter().take(self.given_steps);
        let opening = Opening {
            position: self.first_position().clone(),
            steps: given.map(|taken| taken.step.clone()).collect(),
            seating: Seating { own, ..self.seating },
            time_control: self.time_control,
        };
        let Ok(fresh) = Match::new(self.id.clone(), self.start.clone(), opening) else {
            unreachable!("a step that was legal stays legal");
        };
        Match {
            touched: self.touched,
            notes: self.notes.clone(),
            mistakes: self.mistakes.clone(),
            notebook: self.notebook.clone(),
            ..fresh
        }
    }

    /// Its stored form, without the events that `omitted` stands for.
    pub fn record(&self, omitted: Prefix, variant: String) -> Record {
        let written = |event: &Event<R::Move>| event.convert(|next| Some(next.to_string()));
        let (status, ending, result) = (self.status(), self.ending(), self.result());
        let far = self.far().map(|far| far.correspondence().clone());
        let logged = if far.is_some() { &[] } else { &self.events[omitted.length..] };
        Record {
            id: self.id.clone(),
            origin: None,
            start: self.start.clone(),
            omitted,
            events: logged.iter().filter_map(written).collect(),
            clock_ms: if far.is_some() { 0 } else { self.clock_ms },
            far,
            touched: self.touched,
            notes: self.notes.clone(),
            mistakes: self.mistakes.clone(),
            notebook: self.notebook.clone(),
            summary: Some(Summary { variant, status, moves: self.played().len(), ending, result }),
        }
    }

    /// What a save may omit once the whole log is stored. `earlier` spares going through it again.
    pub fn full_pages(&self, earlier: Prefix) -> Prefix {
        let logged = if self.far.is_some() { 0 } else { self.events.len() };
        let full = logged / PAGE_EVENTS * PAGE_EVENTS;
        earlier.followed_by(&self.events[earlier.length..full])
    }

    /// Makes something happen, and logs it. A refused step changes nothing.
    pub fn apply(&mut self, act: Act<R::Move>) -> Result<(), Refused<R::Illegal>> {
        if self.far.is_some() {
            // Nothing else happens in a far match without the other player.
            return if let Act::Step(_, step) = &act { self.take_far_step(step) } else { Ok(()) };
        }
        let (actor, seating, ply) = (self.actor(), self.seating, self.played().len());
        match &act {
            Act::Step(by, step) => self.take(step.clone(), *by)?,
            Act::Undo => self.line.seek(ply.saturating_sub(1)),
            Act::Redo => self.line.seek(ply + 1),
            Act::Restart => self.line.seek(self.steps_of_deal()),
            Act::Reseat(seating) => self.seating = *seating,
            Act::Miss(_) | Act::Pause | Act::Help | Act::Tool(_) => {}
        }
        if self.played().len() != ply {
            self.turn_began = self.clock_ms;
        }
        let event = Event { at: self.clock_ms, act };
        self.conduct.note(&event, actor, seating);
        if let Act::Step(..) = event.act {
            self.note_ending();
        }
        self.events.push(event);
        Ok(())
    }

    /// As `apply`, for an act that is known to be allowed.
    pub fn note(&mut self, act: Act<R::Move>) {
        assert!(self.apply(act).is_ok(), "the act was allowed");
    }

    /// A person's move. One that is refused is logged as a miss.
    pub fn play(&mut self, next: R::Move) -> Result<(), Refused<R::Illegal>> {
        let tried = next.to_string();
        self.apply(Act::Step(By::Person, Step::Move(next)))
            .inspect_err(|_| self.note(Act::Miss(tried)))
    }

    /// The seats that are played at this device, and so can resign on it. The one to move is first.
    pub fn resigners(&self) -> Vec<Seat> {
        let usual = self.usual_resigner();
        match (self.seat_by_link(), self.seating.opponent) {
            (_, Controller::Far) | (None, Controller::Engine(_)) => vec![usual],
            (Some(seat), _) => vec![seat],
            (None, Controller::Here) => vec![usual, !usual],
        }
    }

    /// Goes back to the last turn of a person here, and says whether there was one.
    pub fn undo_turn(&mut self) -> bool {
        let Some(ply) = self.earlier_turn() else { return false };
        while self.played().len() > ply {
            self.note(Act::Undo);
        }
        true
    }

    /// Goes on to the next turn of a person here, and says whether anything was redone.
    pub fn redo_turn(&mut self) -> bool {
        let ply = self.played().len();
        while self.can_redo() && (self.played().len() == ply || self.waits_for_engine()) {
            self.note(Act::Redo);
        }
        self.played().len() > ply
    }

    fn take(&mut self, step: Step<R::Move>, by: By) -> Result<(), Refused<R::Illegal>> {
        let to_move = self.actor().ok_or(Refused::GameOver)?;
        let actor = match step {
            Step::Move(_) | Step::Draw => to_move,
            Step::Timeout(seat) => Actor::Seat(seat),
            Step::Resign(seat) => Actor::Seat(seat.unwrap_or(self.usual_resigner())),
        };
        let (at, spent) = (self.clock_ms, self.thinking_time());
        self.line.push(Taken { step, at, spent, by, actor }).map_err(Refused::Illegal)
    }

    fn note_ending(&mut self) {
        let status = self.status();
        self.results.at_end_of_line = None;
        if status != Status::Playing {
            let assisted = self.conduct.is_assisted(self.seating);
            let own_color = self.position().color_of(self.seating.own);
            let is_win =
                status == Status::Won || own_color.is_some() && status.winner() == own_color;
            let ending = Ending { status, ms: self.clock_ms, assisted };
            let (seating, helps) = (self.conduct.weakest(self.seating), self.conduct.helps);
            let was_shown =
                |last: &Taken<R::Move>| last.by == By::Engine && self.is_here(last.actor);
            let changed_hands = self.conduct.has_changed_hands(self.seating)
                || self.played().last().is_some_and(was_shown);
            let win = is_win.then_some(Win { assisted, changed_hands, seating });
            self.results.note(Counted { ending, seating, helps }, win);
        }
    }

    /// The computer never resigns, even on its own turn.
    fn usual_resigner(&self) -> Seat {
        match (self.seating.opponent, self.actor()) {
            (Controller::Here, Some(Actor::Seat(seat))) => seat,
            _ => self.seating.own,
        }
    }

    /// The steps that came with the start, and the dealer's that follow them.
    fn steps_of_deal(&self) -> usize {
        let rest = self.played().iter().skip(self.given_steps);
        self.given_steps + rest.take_while(|taken| taken.actor == Actor::Dealer).count()
    }

    /// Whether a person at this device acts.
    pub fn is_here(&self, actor: Actor) -> bool {
        matches!(actor, Actor::Seat(seat) if self.seating.controller(seat) == Controller::Here)
            && self.far().is_none_or(|far| far.role() != Role::Onlooker)
    }

    /// The player's seat, if the other is a friend's who moves by link. A link does not name it.
    pub fn seat_by_link(&self) -> Option<Seat> {
        let last_link = self.played().iter().rposition(|taken| taken.by == By::Link)?;
        let (arrived, since) = self.played()[last_link..].split_first()?;
        let Actor::Seat(friend) = arrived.actor else { return None };
        let has_met_engine = self.conduct.had_engine || self.seating.level().is_some();
        let is_friend_here = since.iter().any(|taken| taken.actor == arrived.actor);
        (!has_met_engine && !is_friend_here).then_some(!friend)
    }

    /// After how many steps a person here last had to act. In a far match one has to ask to go back.
    pub fn earlier_turn(&self) -> Option<usize> {
        let is_own = |taken: &Taken<R::Move>| self.is_here(taken.actor);
        self.played().iter().rposition(is_own).filter(|_| self.far.is_none())
    }

    pub fn start(&self) -> &Start {
        &self.start
    }

    /// The position before any step.
    pub fn first_position(&self) -> &R {
        self.line.start()
    }

    pub fn position(&self) -> &R {
        self.line.position()
    }

    pub fn played(&self) -> &[Taken<R::Move>] {
        self.line.played()
    }

    /// The steps that were taken back, the next to be redone first.
    pub fn undone(&self) -> &[Taken<R::Move>] {
        self.line.undone()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone().is_empty() && self.far.is_none()
    }

    pub fn given_steps(&self) -> usize {
        self.given_steps
    }

    pub fn event_count(&self) -> usize {
        self.events.len()
    }

    pub fn actor(&self) -> Option<Actor> {
        self.line.actor()
    }

    /// Whether the game goes on, and no person here is to act.
    pub fn waits_for_other(&self) -> bool {
        self.actor().is_some_and(|actor| !self.is_here(actor))
    }

    pub fn waits_for_engine(&self) -> bool {
        self.actor().is_some_and(|actor| match actor {
            Actor::Seat(seat) => self.seating.controller(seat).level().is_some(),
            Actor::Dealer => self.far().is_none_or(|far| far.role() == Role::Host),
        })
    }

    pub fn status(&self) -> Status {
        self.line.status()
    }

    /// The last step, if it ended the match without a move.
    pub fn stop(&self) -> Option<&Taken<R::Move>> {
        self.line.stop()
    }

    pub fn time_control(&self) -> Option<TimeControl> {
        self.time_control
    }

    /// How long the present position has been on the board.
    pub fn thinking_time(&self) -> Ms {
        self.clock_ms.saturating_sub(self.turn_began)
    }

    pub fn set_thinking_time(&mut self, ms: Ms) {
        self.clock_ms = self.turn_began.saturating_add(ms);
    }

    pub fn seating(&self) -> Seating {
        self.seating
    }

    /// The computer's level, or the one it had when it last had a seat.
    pub fn last_level(&self) -> Option<Level> {
        self.seating.level().or(self.conduct.earlier_level)
    }

    /// The ending on the board, unless it came with the start.
    pub fn ending(&self) -> Option<Ending> {
        self.results.at_end_of_line.filter(|_| self.undone().is_empty())
    }

    /// The ending that counts.
    pub fn result(&self) -> Option<Ending> {
        self.results.counted.map(|counted| counted.ending)
    }

    /// Who the result counts against: the weakest level that played. Until there is one, who plays now.
    pub fn counted_seating(&self) -> Seating {
        self.results.counted.map_or(self.seating, |counted| counted.seating)
    }

    /// Whether the player has won it, even if that was taken back.
    pub fn was_won(&self) -> bool {
        self.first_win().is_some()
    }

    /// It stands even if it was taken back.
    pub fn first_win(&self) -> Option<Win> {
        self.results.first_win
    }

    /// Whether a person here has taken a step, even one since taken back.
    pub fn has_played(&self) -> bool {
        self.conduct.has_played
    }

    /// Whether its start or any of its steps came from outside.
    pub fn came_by_link(&self) -> bool {
        self.start.given || self.conduct.went_by_link || self.far.is_some()
    }

    /// Whether it is a fresh match, of which nothing would be missed.
    pub fn is_blank(&self) -> bool {
        !self.came_by_link() && !self.has_played()
    }

    pub fn is_in_progress(&self) -> bool {
        self.status() == Status::Playing && !self.is_blank()
    }

    pub fn is_paused(&self) -> bool {
        self.conduct.is_paused
    }

    /// How often the player has had help, or has taken something back.
    pub fn helps(&self) -> usize {
        self.conduct.helps
    }

    /// How many of those came before the ending that counts.
    pub fn helps_to_result(&self) -> usize {
        self.results.counted.map_or(0, |counted| counted.helps)
    }

    /// Every click so far, with those that a link made for the player.
    pub fn clicks(&self) -> usize {
        self.given_steps + self.conduct.clicks
    }

    pub fn tool(&self) -> usize {
        self.conduct.tool
    }
}
