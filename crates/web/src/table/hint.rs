//! One button, three steps: where to look, why, and then the move.

use super::{Effect, Table};
use crate::coach::{Said, Telling, Tone, words};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stage {
    Where,
    Why,
    Move,
}

pub(crate) struct Hint {
    pub stage: Stage,
    /// `None` until the engine has answered.
    pub(super) said: Option<Said>,
    /// How many moves of its line are on the board.
    shown: usize,
}

impl Hint {
    fn at(stage: Stage) -> Option<Hint> {
        Some(Hint { stage, said: None, shown: 1 })
    }

    pub(super) fn tell(&self, telling: &mut Telling) {
        let Some(said) = &self.said else { return telling.say(Tone::Plain, &"", &words::THINKING) };
        let (lead, reason) = telling.sentence(said, "reason");
        if self.stage == Stage::Where {
            telling.light(said);
            return telling.say(Tone::Plain, &words::LOOK_HERE, &words::LOOK_HERE_MORE);
        }
        telling.mark_cells(said, "reason");
        let Some((verb, mark)) = telling.advised(said).filter(|_| self.stage == Stage::Move) else {
            // A reason that has no cells to mark is still about the place that was lit.
            if telling.marks.is_empty() {
                telling.light(said);
            }
            return telling.say(Tone::Plain, &lead, &reason);
        };
        telling.marks.retain(|(cell, _)| *cell != mark.0 || said.mover.is_none());
        let length = telling.mark_line(said, "reason", self.shown);
        telling.marks.extend((self.shown == 1).then_some(mark));
        telling.steps = (length > 1).then_some((self.shown, length));
        let rest = if length > 1 { words::STEP_OF.with(&[&self.shown, &length]) } else { reason };
        telling.say(Tone::Good, &verb, &rest);
    }
}

impl Table {
    pub(crate) fn can_hint(&self) -> bool {
        self.session.kind().coaching.is_some()
            && self.takes_moves()
            && !self.waits_for_engine()
            && self.demo.is_none()
            && self.lesson.is_none()
    }

    pub(crate) fn next_hint(&mut self) {
        let can_hint = self.can_hint();
        match &mut self.hint {
            Some(Hint { said: None, .. }) => {}
            Some(Hint { stage: Stage::Move, .. }) => self.hint = None,
            Some(hint) => {
                hint.stage = if hint.stage == Stage::Where { Stage::Why } else { Stage::Move }
            }
            None if can_hint => {
                (self.hint, self.attempt, self.flash) = (Hint::at(Stage::Where), None, None)
            }
            None => {}
        }
        self.point_out_hint();
    }

    /// Shows so many moves of the hint's line.
    pub(crate) fn step_hint(&mut self, shown: usize) {
        self.hint.iter_mut().for_each(|hint| hint.shown = shown);
        self.stale = true;
    }

    pub(super) fn hint_question(&self) -> Option<String> {
        self.hint.as_ref().filter(|hint| hint.said.is_none())?;
        Some(format!(r#""op":"hint",{}"#, self.session.game.position()?))
    }

    pub(super) fn take_hint(&mut self, said: Said, now: f64) {
        let Some(hint) = self.hint.as_mut().filter(|_| said.has("cell")) else {
            self.hint = None;
            return self.coach_failed(now);
        };
        let is_first_click = said.get("reason.kind") == "first";
        hint.said = Some(said);
        if hint.stage == Stage::Where && !is_first_click {
            self.note_slip();
        }
        self.point_out_hint();
    }

    /// A puzzle's hint goes on by itself while the player follows it, until its goal is met.
    pub(super) fn hint_after(&self, notation: &str) -> Option<Hint> {
        let said = self.hint.as_ref().filter(|hint| hint.stage == Stage::Move)?.said.as_ref()?;
        let is_followed = self.session.game.told(notation)?.trim_matches('"') == said.get("move");
        Hint::at(Stage::Move)
            .filter(|_| is_followed && said.mover.is_none() && said.has("reason.line.1"))
    }

    /// Brings the hint's place into view, and at the last step the cursor to it.
    fn point_out_hint(&mut self) -> Option<()> {
        self.stale = true;
        let hint = self.hint.as_ref()?;
        let cell = self.new_telling()?.cell(hint.said.as_ref()?, "cell")?;
        if hint.stage == Stage::Move {
            self.cursor = cell;
            self.effects.push(Effect::Ping(cell));
        }
        self.layout.reveal(cell);
        Some(())
    }
}
