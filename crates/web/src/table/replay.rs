//! Watching a saved game, move by move. Nothing that happens here is saved.

use super::Table;

const STEP_MS: f64 = 800.0;

#[derive(Default)]
pub(crate) struct Replay {
    /// When the next move is shown, while it plays by itself.
    pub next_step: Option<f64>,
}

impl Table {
    pub(crate) fn watch(&mut self, now: f64) {
        self.replay = Some(Replay::default());
        self.session.drop_undone();
        self.session.seek(0);
        self.mind_clock(now);
    }

    /// How many moves have been shown, and how many there are.
    pub(crate) fn replay_progress(&self) -> (usize, usize) {
        let history = self.session.history();
        (history.played().len(), history.played().len() + history.undone().len())
    }

    pub(crate) fn seek(&mut self, moves: usize, now: f64) {
        let Some(replay) = &mut self.replay else { return };
        replay.next_step = None;
        self.session.seek(moves);
        self.forget_coaching();
        self.change = None;
        self.stale = true;
        self.say(format!("{} {}", self.last_move(), self.standing(now)));
    }

    pub(crate) fn toggle_autoplay(&mut self, now: f64) {
        let Some(replay) = &self.replay else { return };
        let starts = replay.next_step.is_none();
        if starts && !self.can_redo() {
            self.seek(0, now);
        }
        self.replay = Some(Replay { next_step: starts.then_some(now + STEP_MS / 4.0) });
    }

    pub(super) fn step_replay(&mut self, now: f64) {
        let due = self.replay.as_ref().and_then(|replay| replay.next_step);
        if let Some(due) = due.filter(|&due| due <= now) {
            self.redo(now);
            let goes_on = self.can_redo() && !self.away;
            self.replay =
                Some(Replay { next_step: goes_on.then_some(due + self.wait_for_next_move()) });
        }
    }

    /// A solo game is replayed at the speed that it was played.
    fn wait_for_next_move(&self) -> f64 {
        let history = self.session.history();
        match (history.played().last(), history.undone().first()) {
            (Some((_, shown)), Some((_, next))) if self.session.kind().solo => {
                next.saturating_sub(*shown).into()
            }
            _ => STEP_MS,
        }
    }
}
