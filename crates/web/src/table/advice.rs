//! Questions to the engine that the game does not wait for.

use super::{Context, Table};
use crate::exchange::Answer;

impl Table {
    fn question(&mut self, context: Context) -> Option<String> {
        match &self.demo {
            Some(demo) if demo.is_awaited() => self.session.game.solution_request(),
            // A replay logs no help, so it must give none to a game that can still be finished.
            _ if self.replay.is_some() && self.session.record.finish.is_none() => None,
            _ => self.session.game.question(context.settings),
        }
    }

    /// What to ask now. One question is out at a time, so fast play cannot queue up work.
    pub(crate) fn due_question(&mut self, context: Context) -> Option<String> {
        let question = self.question(context).filter(|_| self.asked.is_none() && !self.away)?;
        let request = format!(r#""game":"{}",{question}"#, self.session.kind().id);
        self.asked = Some(question);
        Some(request)
    }

    /// Takes the answer, unless the game has moved on. That of an engine that failed has no fields.
    pub(crate) fn take_advice(&mut self, answer: Answer, context: Context) {
        if self.asked.take() != self.question(context) {
            return;
        }
        if self.demo.as_ref().is_some_and(|demo| demo.is_awaited()) {
            return self.begin_demo(answer, context.now);
        }
        let is_help = self.session.game.learn(answer);
        if is_help && self.is_live() && !self.session.record.was_helped() {
            self.session.note_help();
        }
        if let Some((headline, detail)) = self.session.game.panel(context.settings).verdict {
            self.say(format!("{headline} {detail}"));
        }
        self.stale = true;
    }
}
