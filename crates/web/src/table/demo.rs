//! "Show me": the engine's solution, played on the board. Its moves are real, so the player can
//! stop it anywhere and go on from there.

use super::Table;
use crate::exchange::Answer;
use crate::words;

/// A step takes the longer of these, or less so that the whole takes no more than `WHOLE_MS`.
const STEP_MS: [usize; 2] = [70, 550];
const WHOLE_MS: usize = 30_000;

#[derive(Default)]
pub(crate) struct Demo {
    /// A letter a move. It is empty until the engine has answered.
    pub moves: String,
    pub shown: usize,
    pub is_shortest: bool,
    /// When the next move is made, unless it is paused.
    pub next_step: Option<f64>,
}

impl Demo {
    pub(crate) fn is_awaited(&self) -> bool {
        self.moves.is_empty()
    }

    fn go_on(&mut self, now: f64) {
        let step = (WHOLE_MS / self.moves.len().max(1)).clamp(STEP_MS[0], STEP_MS[1]);
        self.next_step = Some(now + step as f64);
    }
}

impl Table {
    pub(crate) fn ask_for_demo(&mut self) {
        if self.is_live() && self.is_playing() && !self.is_paused() {
            self.forget_coaching();
            (self.demo, self.stale) = (Some(Demo::default()), true);
        }
    }

    pub(super) fn begin_demo(&mut self, answer: Answer, now: f64) {
        let is_shortest = answer("optimal") == "true";
        let mut demo = Demo { moves: answer("moves"), is_shortest, ..Demo::default() };
        demo.go_on(now);
        self.demo = Some(demo).filter(|demo| !demo.is_awaited());
        if self.demo.is_some() {
            self.session.note_help();
        } else {
            self.show_message(words::SOLVER_FAILED.to_string(), true, now);
            self.say(words::SOLVER_FAILED.to_string());
        }
    }

    pub(super) fn toggle_demo(&mut self, now: f64) {
        if let Some(demo) = self.demo.as_mut().filter(|demo| !demo.is_awaited())
            && demo.next_step.take().is_none()
        {
            demo.go_on(now);
        }
    }

    /// Makes the next move, and then waits unless it `goes_on`.
    pub(super) fn step_demo(&mut self, goes_on: bool, now: f64) {
        let Some(demo) = &mut self.demo else { return };
        let Some(notation) = demo.moves.get(demo.shown..=demo.shown).map(str::to_owned) else {
            return;
        };
        (demo.shown, demo.next_step) = (demo.shown + 1, None);
        if goes_on && !self.away {
            demo.go_on(now);
        }
        self.play(notation, now);
        self.demo.take_if(|demo| demo.shown == demo.moves.len());
    }
}
