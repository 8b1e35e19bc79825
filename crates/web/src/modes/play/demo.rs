//! "Show me": the engine's solution, played on the board. Its moves are real, so the player can
//! stop it anywhere and go on from there.

use crate::games::position::Move;
use crate::games::traits::Solution;

const SHORTEST_STEP_MS: f64 = 70.0;
const LONGEST_STEP_MS: f64 = 550.0;
/// Steps are hurried so that the whole takes no longer than this.
const WHOLE_MS: f64 = 30_000.0;

#[derive(Default)]
pub(crate) struct Demo {
    /// `None` until the engine has answered.
    pub solution: Option<Solution<Move>>,
    pub shown: usize,
    /// When the next move is made, unless it is paused.
    pub next_step: Option<f64>,
}

impl Demo {
    pub(crate) fn length(&self) -> usize {
        self.solution.as_ref().map_or(0, |solution| solution.moves.len())
    }

    pub(super) fn go_on(&mut self, now: f64) {
        let step = (WHOLE_MS / self.length() as f64).clamp(SHORTEST_STEP_MS, LONGEST_STEP_MS);
        self.next_step = self.solution.as_ref().map(|_| now + step);
    }

    pub(super) fn toggle(&mut self, now: f64) {
        if self.next_step.take().is_none() {
            self.go_on(now);
        }
    }

    /// The next move, after which it waits.
    pub(super) fn step(&mut self) -> Option<Move> {
        let next = self.solution.as_ref()?.moves.get(self.shown)?.clone();
        (self.shown, self.next_step) = (self.shown + 1, None);
        Some(next)
    }

    pub(super) fn step_back(&mut self) {
        (self.shown, self.next_step) = (self.shown - 1, None);
    }
}
