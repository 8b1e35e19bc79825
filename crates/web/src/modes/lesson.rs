//! A lesson: a hand points at a cell, the player taps it, and the board shows what that does.

use super::behaviour::Behaviour;
use super::explanation::{Explanation, Tone};
use super::stage::{Context, Stage};
use crate::board::cue::Cue;
use crate::board::input::Input;
use crate::board::marks::Mark;
use crate::games::coaching::teaching::LessonStep;
use crate::games::coaching::words;
use crate::games::kind::Kind;
use crate::games::matches::{self, Match, MatchExt};
use crate::ui::sound;
use hanpan_play::Rules;

/// Long enough to see what a move did.
const PAUSE_MS: f64 = 1100.0;

pub(crate) struct Lesson {
    game: Match,
    steps: &'static [LessonStep],
    index: usize,
    /// How many of the step's moves have been made.
    made: usize,
    /// When it goes on by itself, unless it waits for the player.
    due: Option<f64>,
}

impl Lesson {
    /// `None` for a game that has none.
    pub(crate) fn of(kind: &Kind) -> Option<Lesson> {
        let steps = kind.teaching?.lesson;
        let game = matches::scripted(kind, steps.first()?.link, "")?;
        Some(Lesson { game, steps, index: 0, made: 0, due: None })
    }

    pub(crate) fn is_over(&self) -> bool {
        self.index == self.steps.len()
    }

    /// Sets the step's board up, and points at its cell.
    pub(super) fn begin_step(&mut self, stage: &mut Stage) {
        let Some(step) = self.steps.get(self.index) else { return };
        if !step.link.is_empty()
            && let Some(game) = matches::scripted(self.game.kind(), step.link, "")
        {
            self.game = game;
            stage.jump();
        }
        stage.cursor = step.tap.0;
        stage.cues.push(Cue::Ping(step.tap.0));
    }

    fn go_on(&mut self, stage: &mut Stage, now: f64) {
        stage.is_stale = true;
        let written = self.steps[self.index].moves.split(' ').nth(self.made);
        if let Some(next) = written.and_then(|text| self.game.position().read_move(text)) {
            (self.made, self.due) = (self.made + 1, Some(now + PAUSE_MS));
            stage.play(&mut self.game, next, now);
        } else {
            (self.index, self.made, self.due) = (self.index + 1, 0, None);
            self.begin_step(stage);
        }
    }
}

impl Behaviour for Lesson {
    fn shown(&self) -> &Match {
        &self.game
    }

    /// Any way of touching the right cell will do, and for a clumsy finger so will a near miss.
    fn input(&mut self, input: Input, stage: &mut Stage, context: Context) {
        let Some(step) = self.steps.get(self.index).filter(|_| self.due.is_none()) else { return };
        let (target, size) = (step.tap.0, stage.layout.grid().size);
        let is_right = match input {
            Input::Release(stroke) => {
                stroke.from == target
                    || stroke.clumsy && size.around(target).any(|near| near == stroke.from)
            }
            Input::Choose(cell) | Input::Mark(cell) => cell == target,
            Input::Arrow(way) => step.moves.starts_with(way.letter()),
            Input::Press(_)
            | Input::Drag(_)
            | Input::Hover(_)
            | Input::Chord(_)
            | Input::Confirm => return,
        };
        if is_right {
            self.go_on(stage, context.now);
        } else {
            stage.cursor = target;
            stage.cues.extend([Cue::Sound(sound::REFUSE), Cue::Ping(target)]);
        }
    }

    fn next_wake(&self, _: f64) -> Option<f64> {
        self.due
    }

    fn wake(&mut self, stage: &mut Stage, now: f64) {
        if self.due.is_some_and(|due| due <= now) {
            self.go_on(stage, now);
        }
    }

    fn explain(&self, _: &Stage) -> Option<Explanation> {
        let Some(step) = self.steps.get(self.index) else {
            return Some(Explanation::saying(Tone::Good, &words::LESSON_DONE, &""));
        };
        let progress = words::LESSON_OF.with(&[&(self.index + 1), &self.steps.len()]);
        let mut explanation = Explanation::saying(Tone::Plain, &progress, &step.words);
        if self.made == 0 {
            explanation.mark(step.look, Mark::Clue);
            explanation.mark(&[step.tap.0], step.tap.1);
        }
        Some(explanation)
    }
}
