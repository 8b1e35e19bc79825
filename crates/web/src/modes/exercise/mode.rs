//! A task with what is around it: hints, what counts as a first try, and the way through a stage.

use super::attempt::{Attempt, Phase};
use super::commentary::{self, Moment};
use super::walk::Walk;
use crate::board::cue::Cue;
use crate::board::input::Input;
use crate::board::marks::Mark;
use crate::games::kind::Kind;
use crate::games::learning::course::CourseStage;
use crate::games::learning::tutor::Task;
use crate::games::learning::words;
use crate::games::matches::{Match, MatchExt};
use crate::games::question::Question;
use crate::modes::aid::{self, Aid, HintStep};
use crate::modes::behaviour::{Behaviour, Reply};
use crate::modes::explanation::Explanation;
use crate::modes::stage::{Context, News, Stage};
use crate::ui::sound;
use hanpan_play::Standing;
use std::collections::VecDeque;

/// How long a stage that needs no reading shows a solution, before it goes on by itself.
const PAUSE_MS: f64 = 2200.0;

pub(crate) struct Exercise {
    pub(super) attempt: Attempt,
    /// `None` for a problem.
    pub walk: Option<Walk>,
    pub aid: Aid,
    /// Whether this task has needed a hint or a second try.
    has_slipped: bool,
    /// What it has done to the player's rating.
    pub rating_change: Option<i32>,
    /// Whether a hand leads, unasked.
    is_led: bool,
    /// Quick taps in a solo game, which wait while the engine rules on the one before.
    waiting: VecDeque<Input>,
    goes_on_at: Option<f64>,
}

impl Exercise {
    /// `None` if its position cannot be set up.
    pub(crate) fn of_problem(kind: &Kind, task: Task) -> Option<Exercise> {
        Some(Exercise {
            attempt: Attempt::new(kind, task)?,
            walk: None,
            aid: Aid::None,
            has_slipped: false,
            rating_change: None,
            is_led: false,
            waiting: VecDeque::new(),
            goes_on_at: None,
        })
    }

    /// At the first of its positions that is not done, or else from the start.
    pub(crate) fn of_stage(
        kind: &Kind,
        stage: CourseStage,
        mut results: Vec<bool>,
    ) -> Option<Exercise> {
        if results.len() >= stage.tasks.len() {
            results.clear();
        }
        let exercise = Exercise::of_problem(kind, stage.tasks.get(results.len())?.clone())?;
        Some(Exercise {
            is_led: results.is_empty(),
            walk: Some(Walk { stage, results }),
            ..exercise
        })
    }

    pub(crate) fn task(&self) -> &Task {
        &self.attempt.task
    }

    pub(crate) fn is_solved(&self) -> bool {
        matches!(self.attempt.phase, Phase::Solved(_))
    }

    pub(crate) fn stars(&self) -> Option<u8> {
        self.walk.as_ref()?.stars()
    }

    pub(crate) fn can_hint(&self) -> bool {
        self.attempt.takes_a_move() && !self.is_led
    }

    pub(crate) fn is_judging(&self) -> bool {
        matches!(self.attempt.phase, Phase::Asking(Some(_)))
    }

    /// The cell that a leading hand wants held, and not tapped.
    pub(in crate::modes) fn cell_to_hold(&self) -> Option<usize> {
        self.aid.pointing().filter(|it| self.is_led && it.instruction.mark == Mark::Flag)?.cell
    }

    fn is_wordless(&self) -> bool {
        self.walk.as_ref().is_some_and(|walk| walk.stage.is_wordless())
    }

    fn note_slip(&mut self, stage: &mut Stage) {
        if !std::mem::replace(&mut self.has_slipped, true) && self.walk.is_none() {
            stage.news.push(News::Missed);
        }
    }

    /// The advice comes with each ruling, so a hint needs no question of its own.
    pub(in crate::modes) fn offer_advice(&mut self, stage: &mut Stage, now: f64) {
        if let (Aid::HintAsked(_), Phase::Unanswered, None) =
            (&self.aid, &self.attempt.phase, &self.attempt.advice)
        {
            self.attempt.phase = Phase::Asking(None);
        }
        let Some(advice) = self.attempt.advice.as_ref().filter(|_| self.attempt.takes_a_move())
        else {
            return;
        };
        let mut advice = (**advice).clone();
        if self.is_led && matches!(self.aid, Aid::None) {
            // What is learnt here must work in a real game, where a tap does not follow the hand.
            advice.inputs.retain(|_| advice.instruction.mark != Mark::Flag);
            self.aid = Aid::HintAsked(HintStep::Move);
        } else if advice.area.is_none() && matches!(self.aid, Aid::HintAsked(_)) {
            self.aid = Aid::HintAsked(HintStep::Why);
        }
        if matches!(self.aid, Aid::HintAsked(_)) {
            self.aid.take_hint(Ok(advice), stage, now);
            if !self.is_led {
                self.note_slip(stage);
            }
        }
    }

    /// What follows from the attempt's new phase.
    fn settle(&mut self, stage: &mut Stage, now: f64) {
        stage.is_stale = true;
        match self.attempt.phase {
            Phase::Refuting { .. } => {
                self.waiting.clear();
                self.is_led |= self.is_wordless();
                self.note_slip(stage);
            }
            Phase::Solved(_) => {
                self.waiting.clear();
                self.goes_on_at = self.is_wordless().then_some(now + PAUSE_MS);
                stage
                    .news
                    .extend((self.walk.is_none() && !self.has_slipped).then_some(News::Solved));
            }
            _ => self.offer_advice(stage, now),
        }
    }

    /// From a solved position of a stage, to the next or to its stars.
    pub(in crate::modes) fn go_on(&mut self, stage: &mut Stage) {
        let is_due = self.is_solved() && self.stars().is_none();
        let Some(walk) = self.walk.as_mut().filter(|_| is_due) else { return };
        walk.results.push(!self.has_slipped);
        self.goes_on_at = None;
        if let Some(stars) = walk.stars() {
            stage.cues.extend([Cue::Sound(sound::WIN), Cue::Celebrate]);
            let stars = words::STARS.with(&[&stars, &Standing::MOST_STARS]);
            stage.say(format!("{} {stars}", words::STAGE_DONE));
        }
        stage.news.push(News::PositionDone);
        stage.is_stale = true;
    }

    pub(in crate::modes) fn next_waiting_input(&mut self) -> Option<Input> {
        self.attempt.takes_a_move().then(|| self.waiting.pop_front())?
    }
}

impl Behaviour for Exercise {
    fn shown(&self) -> &Match {
        &self.attempt.game
    }

    fn input(&mut self, input: Input, stage: &mut Stage, Context { settings, now }: Context) {
        let is_passing = matches!(input, Input::Hover(_) | Input::Press(_) | Input::Drag(_));
        if self.attempt.takes_a_move() {
            if let Some(tried) = stage.respond(&self.attempt.game, input, settings) {
                self.attempt.try_move(tried, stage, now);
            }
            if self.is_judging() {
                self.aid = Aid::None;
            }
        } else if self.is_judging() && self.shown().kind().is_solo() && !is_passing {
            self.waiting.push_back(input);
        } else if matches!(self.attempt.phase, Phase::Refuting { .. })
            && self.attempt.slip.as_ref().is_some_and(|slip| !slip.sequel.is_empty())
            && !is_passing
        {
            // One who has seen enough need not wait for the rest.
            self.attempt.end_refutation(stage, now);
            self.settle(stage, now);
        }
    }

    fn question(&self) -> Option<Question<Reply>> {
        self.attempt.question()
    }

    fn take_reply(&mut self, reply: Reply, stage: &mut Stage, now: f64) {
        let answer = match reply {
            Reply::Ruling(answer) => answer,
            Reply::Scores(risks) => return self.attempt.risks = Some(risks.unwrap_or_default()),
            Reply::Move(_)
            | Reply::Hint(_)
            | Reply::Verdict(_)
            | Reply::Evaluation(_)
            | Reply::Solution(_)
            | Reply::Insight(_) => return,
        };
        let has_failed = answer.is_err();
        self.attempt.take_ruling(answer.ok(), stage, now);
        if has_failed {
            self.aid = Aid::None;
            self.waiting.clear();
            aid::coach_failed(stage, now);
        }
        self.settle(stage, now);
    }

    fn next_wake(&self, _: f64) -> Option<f64> {
        self.attempt.due().or(self.goes_on_at)
    }

    fn wake(&mut self, stage: &mut Stage, now: f64) {
        if self.attempt.due().is_some_and(|due| due <= now) {
            self.attempt.step(stage, now);
            self.settle(stage, now);
        } else if self.goes_on_at.is_some_and(|due| due <= now) {
            self.go_on(stage);
        }
    }

    fn explain(&self, stage: &Stage) -> Option<Explanation> {
        let Exercise { attempt, walk, aid, is_led, .. } = self;
        let moment = Moment { attempt, walk: walk.as_ref(), aid, is_led: *is_led };
        self.stars().is_none().then(|| commentary::explain(moment, stage))
    }
}
