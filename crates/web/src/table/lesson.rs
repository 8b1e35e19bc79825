//! A lesson: a hand points at a cell, the player taps it, and the board shows what that does.

use super::{Effect, Table};
use crate::coach::{Mark, Step, Telling, Tone, words};
use crate::game::Input;
use crate::params::Params;
use crate::session::Session;
use crate::sound;

/// Long enough to see what a move did.
const PAUSE_MS: f64 = 1100.0;

pub(crate) struct Lesson {
    steps: &'static [Step],
    index: usize,
    /// How many of the step's moves have been made.
    made: usize,
    /// When it goes on by itself, unless it waits for the player.
    pub(super) due: Option<f64>,
}

impl Lesson {
    pub(super) fn tell(&self, telling: &mut Telling) {
        let Some(step) = self.steps.get(self.index) else {
            return telling.say(Tone::Good, &words::LESSON_DONE, &"");
        };
        telling.say(
            Tone::Plain,
            &words::LESSON_OF.with(&[&(self.index + 1), &self.steps.len()]),
            &step.words,
        );
        if self.made == 0 {
            step.look.iter().for_each(|&cell| telling.marks.push((cell, Mark::Clue)));
            telling.marks.push(step.tap);
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.index == self.steps.len()
    }
}

impl Table {
    pub(crate) fn begin_lesson(&mut self, steps: &'static [Step], now: f64) {
        self.lesson = Some(Lesson { steps, index: 0, made: 0, due: None });
        self.begin_step(now);
    }

    fn step(&self) -> Option<&'static Step> {
        self.lesson.as_ref().and_then(|lesson| lesson.steps.get(lesson.index))
    }

    fn begin_step(&mut self, now: f64) -> Option<()> {
        let step = self.step()?;
        if !step.link.is_empty() {
            self.session = Session::of_moves(self.session.kind(), &Params::parse(step.link), "")?;
            self.begin_change(self.session.game.faces(), None, now);
        }
        self.cursor = step.tap.0;
        self.effects.push(Effect::Ping(step.tap.0));
        Some(())
    }

    /// Any way of touching the right cell will do, and for a clumsy finger so will a near miss.
    pub(super) fn follow_lesson(&mut self, input: Input, now: f64) -> Option<()> {
        let (step, size) = (self.step()?, self.layout.grid().size);
        self.lesson.as_ref().filter(|lesson| lesson.due.is_none())?;
        let (target, _) = step.tap;
        let is_right = match input {
            Input::Release(stroke) => {
                stroke.from == target
                    || stroke.clumsy && size.around(target).any(|near| near == stroke.from)
            }
            Input::Choose(cell) | Input::Mark(cell) => cell == target,
            Input::Arrow(way) => step.moves.starts_with(way.letter()),
            _ => return None,
        };
        if is_right {
            self.go_on_with_lesson(now);
        } else {
            self.cursor = target;
            self.effects.extend([Effect::Sound(sound::REFUSE), Effect::Ping(target)]);
        }
        Some(())
    }

    pub(super) fn go_on_with_lesson(&mut self, now: f64) -> Option<()> {
        let (step, lesson) = (self.step()?, self.lesson.as_mut()?);
        self.stale = true;
        if let Some(notation) = step.moves.split(' ').nth(lesson.made) {
            (lesson.made, lesson.due) = (lesson.made + 1, Some(now + PAUSE_MS));
            return self.play(notation.to_owned(), now).map(drop);
        }
        (lesson.index, lesson.made, lesson.due) = (lesson.index + 1, 0, None);
        self.begin_step(now)
    }
}
