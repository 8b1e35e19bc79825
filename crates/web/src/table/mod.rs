//! A game on the screen: its layout, pointer, cursor and clock. Input comes in, and effects for
//! the browser go out.

mod advice;
mod attempt;
mod clock;
mod coaching;
mod demo;
mod editor;
mod hint;
mod keyboard;
mod lesson;
mod opponent;
mod pointer;
mod replay;
mod speech;
mod steps;
#[cfg(test)]
mod tests;

use crate::coach::Review;
use crate::game::{Face, Input, Played, RESIGN, Refusal, Status};
use crate::gesture::Gestures;
use crate::layout::{Layout, Room};
use crate::scene::{Change, Pointing, Scene};
use crate::session::Session;
use crate::settings::Settings;
use crate::sound::{self, Sound};
use crate::words;
use clock::Clock;
use hanpan_rules::Outcome;
use replay::Replay;

pub(crate) use attempt::{Study, Task};
pub(crate) use demo::Demo;
pub(crate) use editor::Editor;
pub(crate) use hint::Stage;
pub(crate) use opponent::Thinking;

const FLASH_MS: f64 = 2600.0;

/// What every input needs to know of the world.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub settings: &'a Settings,
    pub now: f64,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Effect {
    Sound(Sound),
    /// Words for a screen reader.
    Say(String),
    Buzz,
    Celebrate,
    /// A move has ended the game.
    Finished,
    /// A puzzle was solved at the first try, or was not.
    Answered(bool),
    /// A review has picked its moments.
    Reviewed,
    /// Draw the eye to a cell.
    Ping(usize),
    /// Point out the cell at which a move was refused.
    Refuse(usize),
    /// Move the keyboard's focus to the cursor.
    Focus,
}

/// A message that stands under the board for a moment.
pub(crate) struct Flash {
    pub text: String,
    pub is_refusal: bool,
    until: f64,
}

pub(crate) struct Table {
    pub session: Session,
    pub layout: Layout,
    /// The cell that keys act on.
    pub cursor: usize,
    pub flash: Option<Flash>,
    pub effects: Vec<Effect>,
    /// Whether the canvas no longer shows the game.
    pub stale: bool,
    /// Set while a saved game is only being watched.
    pub replay: Option<Replay>,
    /// Set while a position is being set up.
    pub editor: Option<Editor>,
    pub thinking: Thinking,
    /// Another level to offer, after a run of wins or losses.
    pub suggested_level: Option<u8>,
    /// Whether the game has just set the best time of its kind.
    pub is_best: bool,
    /// The times of the latest games like it, once it is won without help.
    pub recent_times: Vec<u32>,
    /// Set while the engine shows a solution.
    pub demo: Option<Demo>,
    pub hint: Option<hint::Hint>,
    /// Set while the game that is being watched is also reviewed.
    pub review: Option<Review>,
    pub study: Option<Study>,
    pub lesson: Option<lesson::Lesson>,
    /// Tells this table from any other.
    pub serial: u64,

    /// The question that is with the engine.
    asked: Option<String>,
    attempt: Option<attempt::Attempt>,
    /// What the coach last told a screen reader.
    spoken: String,
    away: bool,
    clock: Clock,
    gestures: Gestures,
    pointing: Pointing,
    change: Option<Change>,
    seeds: fastrand::Rng,
}

impl Table {
    pub(crate) fn new(session: Session, room: Room, seed: u64, context: Context) -> Table {
        let grid = session.game.grid(context.settings);
        let mut table = Table {
            layout: Layout::fit(grid, room),
            cursor: grid.size.cell(grid.size.width / 2, grid.size.height / 2).unwrap_or(0),
            clock: Clock::stopped_at(session.record.clock_ms),
            session,
            flash: None,
            effects: Vec::new(),
            stale: true,
            replay: None,
            editor: None,
            thinking: Thinking::Idle,
            suggested_level: None,
            is_best: false,
            recent_times: Vec::new(),
            demo: None,
            serial: seed,
            asked: None,
            hint: None,
            review: None,
            study: None,
            lesson: None,
            attempt: None,
            spoken: String::new(),
            away: false,
            gestures: Gestures::default(),
            pointing: Pointing::default(),
            change: None,
            seeds: fastrand::Rng::with_seed(seed),
        };
        table.mind_clock(context.now);
        table
    }

    pub(crate) fn refit(&mut self, room: Room, settings: &Settings) {
        self.layout = self.layout.refit(self.session.game.grid(settings), room);
        self.stale = true;
    }

    pub(crate) fn scene<'a>(&'a self, context: Context<'a>, animate: bool) -> Scene<'a> {
        Scene {
            pointing: if self.replay.is_some() { Pointing::default() } else { self.pointing },
            change: self.change.as_ref().filter(|_| animate),
            now: context.now,
            ..Scene::still(&self.layout, context.settings)
        }
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.session.game.status() == Status::Playing
    }

    /// Whether the game is being played for real, and so is saved.
    pub(crate) fn is_live(&self) -> bool {
        self.replay.is_none()
            && self.editor.is_none()
            && self.study.is_none()
            && self.lesson.is_none()
    }

    fn takes_moves(&self) -> bool {
        let is_open =
            self.is_live() || matches!(self.task(), Some(Task::Explore(_) | Task::Find { .. }));
        is_open && self.is_playing() && !self.is_paused()
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.replay.is_none() && self.session.record.is_paused()
    }

    pub(crate) fn elapsed(&self, now: f64) -> u32 {
        let shown_move = || self.session.history().played().last().map_or(0, |&(_, ms)| ms);
        if self.replay.is_some() { shown_move() } else { self.clock.read(now) }
    }

    pub(crate) fn input(&mut self, input: Input, context: Context) {
        if self.editor.is_some() {
            self.edit(input, context.now);
        }
        self.follow_lesson(input, context.now);
        let is_waiting =
            self.waits_for_engine() && !(input == Input::Confirm && self.fallback().is_some());
        if !self.takes_moves() || is_waiting {
            return;
        }
        self.stale = true;
        let seed = self.seeds.u64(..);
        let Some(notation) = self.session.game.respond(input, context.settings, seed) else {
            return;
        };
        if self.hold_back(&notation).is_some() {
            return;
        }
        let hint = self.hint_after(&notation);
        if let Some(cell) = self.play(notation, context.now) {
            (self.demo, self.hint) = (None, hint);
            if matches!(input, Input::Arrow(_)) {
                self.move_cursor(cell);
            }
        }
    }

    /// Plays a move or refuses it aloud. Returns the cell of one that was played.
    fn play(&mut self, notation: String, now: f64) -> Option<usize> {
        self.mind_clock(now);
        let before = self.session.game.faces();
        let played =
            self.session.play(notation).map_err(|refusal| self.refuse(refusal, now)).ok()?;
        let cell = played.cell;
        self.show_move(played, before, now);
        Some(cell)
    }

    pub(crate) fn resign(&mut self, now: f64) {
        if self.is_live() {
            self.play(RESIGN.to_owned(), now);
        }
    }

    pub(crate) fn toggle_pause(&mut self, now: f64) {
        if self.replay.is_some() {
            self.toggle_autoplay(now);
        } else if self.demo.is_some() {
            self.toggle_demo(now);
        } else if self.session.kind().solo && self.is_playing() && self.is_live() {
            self.forget_coaching();
            self.mind_clock(now);
            self.session.toggle_pause();
            self.mind_clock(now);
            self.stale = true;
            self.say(if self.is_paused() { words::PAUSED } else { words::RESUMED }.to_string());
        }
    }

    /// Time in another tab or on another page does not count.
    pub(crate) fn set_away(&mut self, away: bool, now: f64) {
        self.away = away;
        self.gestures = Gestures::default();
        self.pointing = Pointing::default();
        self.mind_clock(now);
    }

    pub(crate) fn show_message(&mut self, text: String, is_refusal: bool, now: f64) {
        self.flash = Some(Flash { text, is_refusal, until: now + FLASH_MS });
    }

    /// When [`Table::wake`] next has something to do.
    pub(crate) fn next_wake(&self, now: f64) -> Option<f64> {
        let tick = self.clock.next_second(now).filter(|_| self.session.kind().solo);
        let flash = self.flash.as_ref().map(|flash| flash.until);
        let step = self.replay.as_ref().and_then(|replay| replay.next_step);
        [
            tick,
            flash,
            step,
            self.demo.as_ref().and_then(|demo| demo.next_step),
            self.lesson.as_ref().and_then(|lesson| lesson.due),
            self.thinking.due(),
            self.gestures.deadline(),
        ]
        .into_iter()
        .flatten()
        .reduce(f64::min)
    }

    pub(crate) fn wake(&mut self, context: Context) {
        self.flash.take_if(|flash| flash.until <= context.now);
        self.step_replay(context.now);
        if self.demo.as_ref().and_then(|demo| demo.next_step).is_some_and(|due| due <= context.now)
        {
            self.step_demo(true, context.now);
        }
        if self.lesson.as_ref().and_then(|lesson| lesson.due).is_some_and(|due| due <= context.now)
        {
            self.go_on_with_lesson(context.now);
        }
        self.play_reply(context.now);
        self.mind_clock(context.now);
        if let Some(gesture) = self.gestures.wake(context.now) {
            self.gesture(gesture, context);
        }
    }

    /// Runs the clock from the first move to the end, while the player is here.
    fn mind_clock(&mut self, now: f64) {
        let runs = self.is_playing() && !self.is_paused() && !self.away && self.is_live();
        self.clock.run(runs && !self.is_dealing() && self.session.record.has_moves(), now);
        self.session.record.clock_ms = self.clock.read(now);
    }

    fn begin_change(&mut self, before: Vec<Face>, origin: Option<usize>, now: f64) {
        self.change = Some(Change { before, origin, stroke: self.pointing.stroke, began: now });
        self.flash = None;
        self.forget_coaching();
        self.thinking = Thinking::Idle;
        self.suggested_level = None;
        self.recent_times.clear();
        self.stale = true;
        self.mind_clock(now);
    }

    fn show_move(&mut self, played: Played, before: Vec<Face>, now: f64) {
        self.begin_change(before, Some(played.cell), now);
        self.effects.push(Effect::Sound(played.sound));
        let mut said = self.last_move();
        if let Some(banner) = played.banner {
            said = format!("{said} {banner}");
            self.show_message(banner, false, now);
        }
        let status = self.session.game.status();
        let is_defeat = status == Status::Lost
            || self.session.game.players().is_some_and(|p| p.has_lost(status));
        match status {
            Status::Playing => {}
            _ if self.review.is_some() => {}
            _ if is_defeat => self.effects.push(Effect::Sound(sound::LOSE)),
            Status::Decided(Outcome::Draw) => self.effects.push(Effect::Sound(sound::DRAW)),
            _ => {
                self.effects.extend([Effect::Sound(sound::WIN), Effect::Celebrate]);
            }
        }
        if status != Status::Playing
            && self.session.record.finish.is_some_and(|f| f.ms == self.session.record.clock_ms)
        {
            self.effects.push(Effect::Finished);
        }
        if !self.session.kind().solo || !self.is_playing() {
            said = format!("{said} {}", self.standing(now));
        }
        self.say(said);
    }

    fn refuse(&mut self, Refusal { cell, message }: Refusal, now: f64) {
        let Some(message) = message else { return };
        self.effects.push(Effect::Sound(sound::REFUSE));
        self.effects.extend(cell.map(Effect::Refuse));
        self.say(message.clone());
        self.show_message(message, true, now);
    }

    fn say(&mut self, words: String) {
        self.effects.push(Effect::Say(words));
    }
}
