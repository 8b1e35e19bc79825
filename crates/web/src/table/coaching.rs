//! Which of the coach's tasks has the table: what it asks the engine, and what it shows.

use super::attempt::Task;
use super::{Effect, Table};
use crate::coach::{Grade, Mark, Review, Said, Telling, Tone, words};
use crate::session::Session;

impl Table {
    /// Goes through the game that is being watched, from where it ended.
    pub(crate) fn begin_review(&mut self, now: f64) {
        self.review = Session::resume(self.session.record.clone()).ok().map(Review::new);
        self.seek(usize::MAX, now);
    }

    /// Stops the analysis, or lets it go on.
    pub(crate) fn toggle_review(&mut self) {
        if let Some(review) = &mut self.review {
            review.is_stopped = !review.is_stopped;
            review.pick_moments();
            self.effects.push(Effect::Reviewed);
        }
    }

    pub(super) fn coach_question(&self) -> Option<String> {
        let scores = || match self.task()? {
            Task::Explore(None) if self.is_playing() => {
                Some(format!(r#""op":"scores",{}"#, self.session.game.position()?))
            }
            _ => None,
        };
        let review = || self.review.as_ref().filter(|review| review.is_running())?.question();
        self.attempt_question().or_else(|| self.hint_question()).or_else(scores).or_else(review)
    }

    /// Takes the answer to `coach_question`.
    pub(super) fn take_coaching(&mut self, said: Said, now: f64) {
        self.stale = true;
        if self.is_checking() {
            self.take_verdict(said, now);
        } else if self.hint_question().is_some() {
            self.take_hint(said, now);
        } else if let Some(study) = &mut self.study {
            study.task = Task::Explore(Some(said));
        } else if let Some(review) = &mut self.review {
            if !review.learn(said) {
                self.toggle_review();
                self.coach_failed(now);
            } else if review.is_complete() {
                review.pick_moments();
                self.effects.push(Effect::Reviewed);
            }
        }
    }

    pub(super) fn coach_failed(&mut self, now: f64) {
        self.show_message(words::FAILED.to_string(), true, now);
        self.say(words::FAILED.to_string());
    }

    /// What was said of a position does not hold for the next.
    pub(super) fn forget_coaching(&mut self) {
        (self.hint, self.attempt) = (None, None);
        if let Some(Task::Explore(scores)) = self.study.as_mut().map(|study| &mut study.task) {
            *scores = None;
        }
        self.review.iter_mut().for_each(|review| review.shows_better = false);
    }

    pub(super) fn new_telling(&self) -> Option<Telling<'_>> {
        Some(Telling::new(self, self.session.kind().coaching?))
    }

    /// What the coach shows now, if anything.
    pub(crate) fn telling(&self) -> Option<Telling<'_>> {
        let mut telling = self.new_telling()?;
        match (&self.lesson, &self.attempt, &self.hint, self.task(), &self.review) {
            (Some(lesson), ..) => lesson.tell(&mut telling),
            (_, Some(attempt), ..) => attempt.tell(self.study.is_none(), &mut telling),
            (_, _, Some(hint), ..) => hint.tell(&mut telling),
            (.., Some(task), _) => self.tell_task(task, &mut telling),
            (.., Some(review)) => self.tell_move(review, &mut telling)?,
            _ => return None,
        }
        Some(telling)
    }

    fn tell_task(&self, task: &Task, telling: &mut Telling) {
        match task {
            Task::Find { .. } => telling.say(Tone::Plain, &words::YOUR_MOVE, &words::FIND_A_MOVE),
            Task::Solved(said) => {
                let (lead, reason) = telling.sentence(said, "reason");
                if said.mover.is_some() {
                    telling.mark_cells(said, "reason");
                }
                telling.say(Tone::Good, &words::RIGHT, &format_args!("{lead} {reason}"));
            }
            Task::Explore(Some(said)) if said.has("error.kind") || !said.has("id") => {
                telling.say(Tone::Bad, &"", &words::FAILED)
            }
            Task::Explore(scores) => {
                scores.iter().for_each(|said| telling.mark_scores(said));
                match (
                    self.session.game.panel(&Default::default()).verdict,
                    self.session.kind().coaching,
                ) {
                    (None, Some(coaching)) => telling.say(Tone::Plain, &"", &coaching.scores),
                    (verdict, _) => {
                        verdict.iter().for_each(|it| telling.say(Tone::Plain, &it.0, &it.1))
                    }
                }
            }
        }
    }

    /// The move that was played from the position on the board, and a better one if there was one.
    fn tell_move(&self, review: &Review, telling: &mut Telling) -> Option<()> {
        let judged = review.at(self.session.ply())?;
        let (said, is_good) = (&judged.said, judged.grade.is_as_good_as_any());
        let (played, best) = (telling.cell(said, "played")?, telling.cell(said, "cell")?);
        let verdict = match judged.grade {
            Grade::Found => words::FOUND,
            Grade::Good => words::GOOD,
            Grade::Loose => words::LOOSE,
            Grade::Mistake => words::MISTAKE,
        };
        let mut say = |tone, lead: crate::text::Phrase, cell, of| {
            let (certainty, text) = telling.sentence(said, of);
            let name =
                self.session.game.cell_name(cell).map(|name| name + " · ").unwrap_or_default();
            telling.say(tone, &format_args!("{name}{lead}"), &format_args!("{certainty} {text}"));
        };
        if is_good {
            say(Tone::Good, verdict, played, "reason");
        } else {
            say(Tone::Bad, verdict, played, "fault");
            say(Tone::Good, words::BETTER, best, "reason");
        }
        // A fault such as a missed win is shown by what was missed.
        let has_marks = ["cells", "goals", "dangers", "line"]
            .iter()
            .any(|name| !said.part("fault", name).is_empty());
        let shown = if has_marks && !review.shows_better { "fault" } else { "reason" };
        telling.mark_cells(said, shown);
        if said.mover.is_some() || !is_good && shown == "reason" {
            telling.mark_line(said, shown, usize::MAX);
        }
        // A line may run over the other move's place, and is then all that is shown there.
        let is_in_line = |cell| {
            telling.marks.iter().any(|it| matches!(*it, (at, Mark::Stone(_, 2..)) if at == cell))
        };
        // A tick on a mine would say that it is safe.
        let is_flag = matches!(telling.advised(said), Some((_, (_, Mark::Flag))));
        let good = if is_flag { Mark::Flag } else { Mark::Good };
        let own = [(played, if is_good { good } else { Mark::Worse }), (best, good)];
        let own = own.map(|mark| Some(mark).filter(|mark| !is_in_line(mark.0)));
        telling.marks.extend(
            own[usize::from(review.shows_better && !is_good)..2 - usize::from(is_good)]
                .iter()
                .flatten(),
        );
        Some(())
    }

    /// Has a screen reader told whenever what the coach shows has changed.
    pub(crate) fn speak_coaching(&mut self) {
        let spoken = self.telling().map(|telling| telling.spoken()).unwrap_or_default();
        if spoken != self.spoken && !spoken.is_empty() {
            match self.effects.iter_mut().rfind(|effect| matches!(effect, Effect::Say(_))) {
                Some(Effect::Say(before)) if self.review.is_none() => {
                    *before += &format!(" {spoken}")
                }
                _ => self.say(spoken.clone()),
            }
        }
        self.spoken = spoken;
    }
}
