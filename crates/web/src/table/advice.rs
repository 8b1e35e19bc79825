//! Questions to the engine that the game does not wait for.

use super::{Context, Table};
use crate::coach::{Fields, Said};

impl Table {
    fn question(&mut self, context: Context) -> Option<String> {
        if let question @ Some(_) = self.coach_question() {
            return question;
        }
        match &self.demo {
            _ if self.review.is_some() || self.study.is_some() || self.lesson.is_some() => None,
            Some(demo) if demo.is_awaited() => self.session.game.solution_request(),
            // A replay logs no help, so it must give none to a game that can still be finished.
            _ if self.replay.is_some() && self.session.record.finish.is_none() => None,
            _ => self.session.game.question(context.settings),
        }
    }

    /// What to ask now. One question is out at a time, so fast play cannot queue up work.
    pub(crate) fn due_question(&mut self, context: Context) -> Option<String> {
        if self.asked.is_some() || self.away {
            return None;
        }
        let question = self.question(context)?;
        self.asked = Some(question.clone());
        Some(question)
    }

    /// The answer to what was asked will not come, as the table was put aside meanwhile.
    pub(crate) fn forget_question(&mut self) {
        self.asked = None;
    }

    /// Takes the answer, unless the game has moved on. That of an engine that failed has no fields.
    pub(crate) fn take_advice(&mut self, question: &str, answer: Fields, context: Context) {
        let asked = self.asked.take_if(|asked| asked == question);
        if asked.is_none() || asked != self.question(context) {
            return;
        }
        if self.coach_question().is_some() {
            let said = Said { fields: answer, mover: self.session.game.turn() };
            return self.take_coaching(said, context.now);
        }
        let answer = &*answer;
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
