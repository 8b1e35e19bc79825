//! What a board has in every mode: its layout, the pointer, the cursor, and what is shown and heard.

use super::speech::Narrator;
use crate::board::cue::Cue;
use crate::board::gesture::Gestures;
use crate::board::input::Input;
use crate::board::layout::{Grid, Layout, Room};
use crate::board::scene::{Change, Face, Pointing};
use crate::games::matches::{Match, MatchExt};
use crate::games::position::Move;
use crate::games::traits::Refusal;
use crate::games::view::{Hand, Insight, View};
use crate::ui::settings::Settings;
use crate::ui::sound::{self, Sound};
use hanpan_play::{Refused, Status};
use hanpan_rules::Outcome;

const FLASH_MS: f64 = 2600.0;

/// What every input needs to know of the world.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub settings: &'a Settings,
    /// In the milliseconds of a steady clock.
    pub now: f64,
}

/// What a mode tells the app.
#[derive(Debug, PartialEq)]
pub(crate) enum News {
    /// A step has given the match a new result.
    Finished,
    /// No opening could be dealt, and two friends can do without one.
    NoOpening,
    /// A problem was solved at the first try.
    Solved,
    Missed,
    /// A position of a stage has been solved, and left.
    PositionDone,
    /// A review has picked its moments.
    Reviewed,
    DraftChanged,
    /// What an analysis keeps in its match's notebook has changed.
    Annotated,
    /// The player has turned to the coach on the analysis board.
    Helped,
    EngineSwitched(bool),
}

/// A message that stands under the board for a moment.
pub(crate) struct Flash {
    pub text: String,
    pub is_refusal: bool,
    pub(super) until: f64,
}

pub(crate) struct Stage {
    pub layout: Layout,
    /// The cell that keys act on.
    pub cursor: usize,
    pub flash: Option<Flash>,
    pub cues: Vec<Cue>,
    pub news: Vec<News>,
    /// Whether the canvas no longer shows the game.
    pub is_stale: bool,
    /// Whether the tab is hidden, or the table is being left.
    pub is_away: bool,
    /// The date at which the steady clock read 0, in milliseconds since 1970. It moves when the device sleeps.
    pub epoch: f64,
    pub(super) hand: Hand,
    pub(super) insight: Option<Insight>,
    pub(super) gestures: Gestures,
    pub(super) pointing: Pointing,
    pub(super) change: Option<Change>,
    seeds: fastrand::Rng,
}

impl Stage {
    pub(super) fn new(game: &Match, grid: Grid, room: Room, seed: u64) -> Stage {
        Stage {
            layout: Layout::fit(grid, room),
            cursor: grid.size.cell(grid.size.width / 2, grid.size.height / 2).unwrap_or(0),
            flash: None,
            cues: Vec::new(),
            news: Vec::new(),
            is_stale: true,
            is_away: false,
            epoch: 0.0,
            hand: Hand { tool: game.tool(), ..Hand::default() },
            insight: None,
            gestures: Gestures::default(),
            pointing: Pointing::default(),
            change: None,
            seeds: fastrand::Rng::with_seed(seed),
        }
    }

    pub(crate) fn view(&self, game: &Match) -> View<'_> {
        View {
            hand: &self.hand,
            insight: self.insight.as_ref(),
            is_open: game.stop().is_none(),
            is_own_turn: !game.waits_for_other(),
        }
    }

    pub(crate) fn narrator<'a>(&'a self, game: &'a Match) -> Narrator<'a> {
        Narrator { game, layout: &self.layout, view: self.view(game) }
    }

    pub(super) fn faces(&self, game: &Match) -> Vec<Face> {
        game.position().faces(self.view(game))
    }

    /// The move that an input asks for, legal or not.
    pub(super) fn respond(
        &mut self,
        game: &Match,
        input: Input,
        settings: &Settings,
    ) -> Option<Move> {
        self.is_stale = true;
        game.position().respond(input, &mut self.hand, settings, self.seeds.u64(..))
    }

    /// Plays a person's move or refuses it aloud, and says whether it was played.
    pub(super) fn play(&mut self, game: &mut Match, next: Move, now: f64) -> bool {
        let before = self.faces(game);
        let is_played = self.attempt(game, next, now);
        if is_played {
            self.show_step(game, before, now);
            self.sound_ending(game);
        }
        is_played
    }

    /// As `play`, but a move that is legal is not shown.
    pub(super) fn attempt(&mut self, game: &mut Match, next: Move, now: f64) -> bool {
        match game.play(next) {
            Ok(()) => return true,
            Err(Refused::Illegal(Refusal::At { cell, why })) => {
                self.hand.refused = Some(cell);
                self.cues.extend([Cue::Sound(sound::REFUSE), Cue::Refuse(cell)]);
                self.complain(why, now);
            }
            Err(Refused::Illegal(Refusal::Silent) | Refused::GameOver | Refused::NotYours) => {}
        }
        false
    }

    /// Shows, sounds and says the step that has just been taken.
    pub(super) fn show_step(&mut self, game: &Match, before: Vec<Face>, now: f64) {
        let narrator = self.narrator(game);
        let last = game.position().last_move(&|cell| narrator.place(cell));
        let last = last.filter(|_| game.stop().is_none());
        let mut speech = narrator.last_move();
        let pass = last.as_ref().and_then(|last| narrator.pass(last.passer?));
        let adviser = game.position().adviser();
        let kept = self.insight.take().filter(|_| adviser.is_some_and(|it| it.keeps_insight()));
        self.begin_change(before, last.as_ref().map(|last| last.cell), now);
        self.insight = kept;
        if let Some(last) = last {
            self.sound(last.sound);
        }
        if let Some(pass) = pass {
            speech = format!("{speech} {pass}");
            self.show_message(pass, now);
        }
        if !game.kind().is_solo() || !game.is_playing() {
            speech = format!("{speech} {}", self.narrator(game).status_text());
        }
        self.say(speech);
    }

    pub(super) fn sound_ending(&mut self, game: &Match) {
        match game.status() {
            Status::Playing => {}
            _ if game.is_defeat() => self.sound(sound::LOSE),
            Status::Decided(Outcome::Draw) => self.sound(sound::DRAW),
            _ => self.cues.extend([Cue::Sound(sound::WIN), Cue::Celebrate]),
        }
    }

    pub(super) fn show_undo(&mut self, game: &Match, before: Vec<Face>, now: f64) {
        self.begin_change(before, None, now);
        self.sound(sound::UNDO);
        self.say(format!("{} {}", crate::ui::words::UNDONE, self.narrator(game).status_text()));
    }

    /// The position has changed from one that had these faces.
    pub(super) fn begin_change(&mut self, before: Vec<Face>, origin: Option<usize>, now: f64) {
        self.jump();
        self.change = Some(Change { before, origin, stroke: self.pointing.stroke, began: now });
    }

    /// The position has changed, and is shown at once.
    pub(super) fn jump(&mut self) {
        (self.change, self.flash, self.insight) = (None, None, None);
        self.empty_hand();
    }

    pub(super) fn empty_hand(&mut self) {
        self.hand = Hand { tool: self.hand.tool, ..Hand::default() };
        self.is_stale = true;
    }

    pub(super) fn move_cursor(&mut self, cell: usize) {
        self.cursor = cell;
        self.cues.push(Cue::Focus);
        if self.layout.is_zoomed() {
            self.layout.reveal(cell);
            self.is_stale = true;
        }
    }

    pub(crate) fn show_message(&mut self, text: String, now: f64) {
        self.flash = Some(Flash { text, is_refusal: false, until: now + FLASH_MS });
    }

    /// Shows and says what has happened.
    pub(crate) fn announce(&mut self, text: String, now: f64) {
        self.say(text.clone());
        self.show_message(text, now);
    }

    /// Shows and says what went wrong.
    pub(crate) fn complain(&mut self, text: String, now: f64) {
        self.say(text.clone());
        self.flash = Some(Flash { text, is_refusal: true, until: now + FLASH_MS });
    }

    pub(crate) fn say(&mut self, words: String) {
        self.cues.push(Cue::Say(words));
    }

    pub(crate) fn sound(&mut self, sound: Sound) {
        self.cues.push(Cue::Sound(sound));
    }
}
