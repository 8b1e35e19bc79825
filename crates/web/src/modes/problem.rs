//! A position with a move to find: a saved puzzle, or a move of a review that is tried again.

use super::aid::{Aid, Checked};
use super::behaviour::{Behaviour, Reply};
use super::explanation::{self, Explanation, Sentence, Tone};
use super::stage::{Context, News, Stage};
use crate::board::input::Input;
use crate::games::coaching::advice::{Advice, Verdict};
use crate::games::coaching::words;
use crate::games::matches::{Match, MatchExt};
use crate::games::question::Question;
use crate::ui::sound;
use hanpan_play::Puzzle;

pub(crate) struct Problem {
    pub game: Match,
    /// Unless it is from a review.
    pub puzzle: Option<Puzzle>,
    pub aid: Aid,
    /// How many moves lead to the position that is set.
    pub ply: usize,
    /// On the move that was found.
    solution: Option<Box<Verdict>>,
    /// Whether it has needed a hint or a second try.
    has_slipped: bool,
}

impl Problem {
    pub(crate) fn new(game: Match, puzzle: Option<Puzzle>) -> Problem {
        Problem {
            ply: game.played().len(),
            game,
            puzzle,
            aid: Aid::None,
            solution: None,
            has_slipped: false,
        }
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.solution.is_some()
    }

    pub(crate) fn can_hint(&self) -> bool {
        !self.is_solved() && self.game.is_playing()
    }

    fn note_slip(&mut self, stage: &mut Stage) {
        self.has_slipped = true;
        stage.news.push(News::Missed);
    }
}

impl Behaviour for Problem {
    fn shown(&self) -> &Match {
        &self.game
    }

    fn input(&mut self, input: Input, stage: &mut Stage, Context { settings, now }: Context) {
        if self.can_hint()
            && let Some(next) = stage.respond(&self.game, input, settings)
            && !self.aid.check(&self.game, &next, stage)
            && stage.play(&mut self.game, next, now)
        {
            self.aid = Aid::None;
        }
    }

    fn question(&self) -> Option<Question<Reply>> {
        self.aid.question(&self.game)
    }

    fn take_reply(&mut self, reply: Reply, stage: &mut Stage, now: f64) {
        match reply {
            Reply::Hint(answer) => {
                if self.aid.take_hint(answer, stage, now) {
                    self.note_slip(stage);
                }
            }
            Reply::Verdict(answer) => {
                match self.aid.take_verdict(answer, |it| it.grade.is_good(), stage, now) {
                    Checked::Passed(next, verdict) => {
                        stage.play(&mut self.game, next, now);
                        if !verdict.loses {
                            stage.sound(sound::RIGHT);
                        }
                        stage.news.extend((!self.has_slipped).then_some(News::Solved));
                        self.solution = Some(verdict);
                    }
                    Checked::Refused => self.note_slip(stage),
                    Checked::Unanswered => {}
                }
            }
            Reply::Move(_)
            | Reply::Scores(_)
            | Reply::Evaluation(_)
            | Reply::Solution(_)
            | Reply::Insight(_)
            | Reply::Ruling(_) => {}
        }
    }

    fn explain(&self, stage: &Stage) -> Option<Explanation> {
        let Some(verdict) = &self.solution else {
            let task = || Explanation::saying(Tone::Plain, &words::YOUR_MOVE, &words::FIND_A_MOVE);
            return Some(self.aid.explain(stage.narrator(&self.game)).unwrap_or_else(task));
        };
        Some(explain_solution(verdict, stage.layout.grid().has_tiles))
    }
}

/// The board shows the position after the move, where tiles are no longer as the reason has them.
fn explain_solution(verdict: &Verdict, has_tiles: bool) -> Explanation {
    let Advice { reason, mover, .. } = &verdict.advice;
    if verdict.loses {
        let fair = explanation::fair_guess(reason);
        return Explanation::saying(Tone::Plain, &words::BAD_LUCK, &fair);
    }
    if has_tiles || explanation::is_bare(reason) {
        return Explanation::saying(Tone::Good, &words::RIGHT, &words::AS_GOOD_AS_ANY);
    }
    let mut praise = Explanation::default();
    praise.sentences.push(Sentence::giving(Tone::Good, &words::RIGHT, reason, *mover));
    praise.mark_cells(reason);
    praise
}
