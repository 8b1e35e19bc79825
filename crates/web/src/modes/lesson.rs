//! A lesson: a hand points at a cell, the player plays there, and the board shows what that does.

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
use crate::games::position::Move;
use crate::games::view::View;
use crate::ui::sound;
use hanpan_play::Rules;
use hanpan_rules::Size;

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

    /// The steps that have been reached.
    pub(crate) fn steps_so_far(&self) -> &'static [LessonStep] {
        &self.steps[..self.steps.len().min(self.index + 1)]
    }

    fn waiting_step(&self) -> Option<&'static LessonStep> {
        self.steps.get(self.index).filter(|_| self.due.is_none())
    }

    /// The cell that waits to be held, and not tapped.
    pub(super) fn cell_to_hold(&self) -> Option<usize> {
        let &LessonStep { cell, mark, .. } = self.waiting_step()?;
        (mark == Mark::Flag).then_some(cell)
    }

    /// A move can be made in several ways, so it is the boards that they lead to that are compared.
    fn is_expected(&self, tried: &Move, step: &LessonStep) -> bool {
        let faces_after = |next: &Move| {
            let mut after = self.game.position().clone();
            after.play(next).ok().map(|()| after.faces(View::PLAIN))
        };
        let expected =
            step.moves.split(' ').next().and_then(|it| self.game.position().read_move(it));
        expected.is_some_and(|expected| faces_after(&expected) == faces_after(tried))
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
        (stage.cursor, stage.hand.tool) = (step.cell, 0);
        stage.cues.push(Cue::Ping(step.cell));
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

/// On cells that are too small for it, a finger that just misses the target hits it.
fn forgiven(mut input: Input, target: usize, size: Size) -> Input {
    if let Input::Press(stroke) | Input::Drag(stroke) | Input::Release(stroke) = &mut input
        && stroke.is_imprecise
        && size.around(target).any(|near| near == stroke.from)
    {
        (stroke.from, stroke.to) = (target, Some(target));
    }
    input
}

impl Behaviour for Lesson {
    fn shown(&self) -> &Match {
        &self.game
    }

    /// It takes just what a real game takes, so that no gesture is learnt here that does otherwise there.
    fn input(&mut self, input: Input, stage: &mut Stage, context: Context) {
        let Some(step) = self.waiting_step() else { return };
        let target = step.cell;
        let is_right = match forgiven(input, target, stage.layout.grid().size) {
            Input::Hover(_) => return,
            Input::Release(stroke) if stroke.from != target && stroke.to != Some(target) => false,
            input => match stage.respond(&self.game, input, context.settings) {
                Some(tried) => self.is_expected(&tried, step),
                None => return,
            },
        };
        if is_right {
            self.go_on(stage, context.now);
        } else {
            stage.empty_hand();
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
            explanation.mark(&[step.cell], step.mark);
        }
        Some(explanation)
    }
}
