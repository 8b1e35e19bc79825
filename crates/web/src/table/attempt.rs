//! Moves that the coach must pass before they are played: in a puzzle, and in a daily challenge for two.

use super::{Effect, Table};
use crate::coach::{Grade, Mark, Said, Telling, Tone, words};
use crate::sound;

pub(crate) struct Attempt {
    notation: String,
    cell: usize,
    /// `None` until the engine has answered.
    said: Option<Said>,
}

/// A position of a game that is tried again, or explored. Nothing that is played in it is saved.
pub(crate) struct Study {
    /// The moves that led to it, which cannot be taken back.
    pub floor: usize,
    pub task: Task,
}

pub(crate) enum Task {
    /// The scores of the moves from here, once the engine has given them.
    Explore(Option<Said>),
    /// Whether it has needed a hint or a second try.
    Find {
        has_slipped: bool,
    },
    Solved(Said),
}

impl Attempt {
    pub(super) fn tell(&self, is_daily: bool, telling: &mut Telling) {
        let Some(said) = &self.said else {
            telling.marks.push((self.cell, Mark::Clue));
            return telling.say(Tone::Plain, &"", &words::THINKING);
        };
        // The line starts with the move itself, whose cross must show.
        telling.mark_cells(said, "fault");
        if said.mover.is_some() {
            telling.mark_line(said, "fault", usize::MAX);
        }
        telling.marks.push((self.cell, Mark::Worse));
        let (lead, fault) = telling.sentence(said, "fault");
        let why = if is_daily && !said.has("fault") {
            words::WIN_SLIPS.to_string()
        } else {
            format!("{lead} {fault}")
        };
        telling.say(Tone::Bad, &words::NOT_THAT, &why);
    }
}

impl Table {
    pub(crate) fn task(&self) -> Option<&Task> {
        self.study.as_ref().map(|study| &study.task)
    }

    /// Whether a move is with the coach.
    pub(crate) fn is_checking(&self) -> bool {
        self.attempt.as_ref().is_some_and(|attempt| attempt.said.is_none())
    }

    fn is_daily_duel(&self) -> bool {
        self.is_live() && !self.session.kind().solo && self.session.record.is_daily()
    }

    /// Holds a legal move back for the coach, if it is one that must be passed.
    pub(super) fn hold_back(&mut self, notation: &str) -> Option<()> {
        if !self.is_daily_duel() && !matches!(self.task(), Some(Task::Find { .. })) {
            return None;
        }
        self.session.judge_request(notation)?;
        let cell = self.session.branch()?.play(notation.to_owned()).ok()?.cell;
        (self.hint, self.flash) = (None, None);
        self.attempt = Some(Attempt { notation: notation.to_owned(), cell, said: None });
        Some(())
    }

    pub(super) fn attempt_question(&self) -> Option<String> {
        self.session.judge_request(&self.attempt.as_ref().filter(|it| it.said.is_none())?.notation)
    }

    pub(super) fn take_verdict(&mut self, said: Said, now: f64) {
        let Some(mut attempt) = self.attempt.take() else { return };
        let Some(grade) = Grade::of(&said) else { return self.coach_failed(now) };
        if if self.study.is_some() { grade.is_as_good_as_any() } else { said.holds("wins") } {
            self.play(attempt.notation, now);
            if let Some(study) = &mut self.study {
                self.effects.extend(
                    matches!(study.task, Task::Find { has_slipped: false })
                        .then_some(Effect::Answered(true)),
                );
                self.effects.push(Effect::Sound(sound::RIGHT));
                study.task = Task::Solved(said);
            }
        } else {
            self.note_slip();
            // What the game held of the move, such as a ghost stone, goes.
            self.session.seek(self.session.ply());
            self.effects.push(Effect::Sound(sound::REFUSE));
            attempt.said = Some(said);
            self.attempt = Some(attempt);
        }
    }

    /// A hint, or a move that was not passed.
    pub(super) fn note_slip(&mut self) {
        if let Some(Study { task: Task::Find { has_slipped }, .. }) = &mut self.study {
            *has_slipped = true;
            self.effects.push(Effect::Answered(false));
        }
        self.session.note_help();
    }
}
