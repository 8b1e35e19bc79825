//! Courses and problems: opening them, and noting what comes of them.

use super::cmd::{Cmd, SiteFile};
use super::model::{App, Once, Screen};
use crate::games::GAMES;
use crate::games::kind::Kind;
use crate::games::learning::studies::DIFFICULTY;
use crate::games::learning::tutor::Task;
use crate::games::learning::{course, words};
use crate::games::matches::MatchExt;
use crate::modes::exercise::mode::Exercise;
use crate::modes::mode::Mode;
use crate::modes::table::Table;
use crate::platform::error::BrowserError;
use crate::screens::action::LearnAction;
use crate::screens::route::{Route, Stream};
use crate::ui::format;
use hanpan_play::{Fact, Learning};

impl App {
    /// Without a game, it is that which was played last.
    pub(super) fn open_course(&mut self, kind: Option<&'static Kind>) {
        let latest = self.counting.progress.as_ref().and_then(|progress| progress.latest);
        let kind = kind.or(latest).unwrap_or(GAMES[0]);
        (self.screen, self.route) = (Screen::Learn(kind), Route::Learn(Some(kind)));
        self.write_address();
        self.cmds.push(Cmd::LoadPuzzles(self.visit));
        self.store_learning();
        self.fetch_course(kind);
    }

    /// Says whether it has to be waited for.
    fn fetch_course(&mut self, kind: &'static Kind) -> bool {
        let is_lacking = !self.courses.contains_key(kind.id);
        self.cmds.extend(is_lacking.then_some(Cmd::Fetch(self.visit, SiteFile::Course(kind))));
        is_lacking
    }

    /// The list of stages does without it, but for their pictures.
    pub(super) fn take_course(&mut self, kind: &'static Kind, json: Result<String, BrowserError>) {
        let Some(teaching) = kind.teaching else { return };
        match json.map(|json| course::read(&json, teaching.tutor)) {
            Ok(Ok(stages)) => _ = self.courses.insert(kind.id, stages),
            Ok(Err(cause)) => self.warn(cause),
            Err(cause) => self.warn(cause),
        }
        self.set_stage(kind);
    }

    pub(super) fn open_stage(&mut self, kind: &'static Kind) {
        if !self.fetch_course(kind) {
            self.set_stage(kind);
        }
    }

    /// That of the route, if it is one.
    fn set_stage(&mut self, kind: &'static Kind) {
        let Route::Stage(_, theme, results) = self.route.clone() else { return };
        let stage = self.courses.get(kind.id).and_then(|stages| stages.get(theme.number - 1));
        match stage.and_then(|stage| Exercise::of_stage(kind, stage.clone(), results)) {
            Some(exercise) => self.lay_table(Mode::Exercise(exercise)),
            None => {
                self.open_course(Some(kind));
                self.notify(words::NO_COURSE);
            }
        }
    }

    /// Without an id the route asks for a new problem, which `mind_lookups` sees to.
    pub(super) fn open_problem(&mut self, kind: &'static Kind, stream: Stream) {
        self.store_learning();
        let Some(id) = &stream.id else { return };
        match kind.teaching.and_then(|teaching| teaching.tutor.task(id)) {
            Some(task) => self.set_problem(task),
            None => {
                self.notify(words::NO_SUCH_PROBLEM.with(&[&format::shortened(id)]));
                self.route = Route::Problems(kind, Stream { id: None, ..stream });
            }
        }
    }

    pub(super) fn set_problem(&mut self, task: Task) {
        let Route::Problems(kind, stream) = &mut self.route else { return };
        stream.id = Some(task.id.clone());
        if let Some(exercise) = Exercise::of_problem(kind, task) {
            self.lay_table(Mode::Exercise(exercise));
            self.write_address();
        }
    }

    /// The problem that is on the board stays, if there is one.
    pub(super) fn do_without_problem(&mut self) {
        let shown = self.exercise().map(|exercise| exercise.task().id.clone());
        match (&mut self.route, shown) {
            (Route::Problems(_, stream), Some(id)) => stream.id = Some(id),
            (&mut Route::Problems(kind, _), None) => self.open_course(Some(kind)),
            _ => return,
        }
        self.notify(words::NO_PROBLEM);
    }

    fn exercise(&self) -> Option<&Exercise> {
        if let Mode::Exercise(exercise) = &self.table()?.mode { Some(exercise) } else { None }
    }

    pub(super) fn act_on_learning(&mut self, action: LearnAction) {
        match (action, &mut self.route) {
            (LearnAction::Course(kind), _) => self.open_course(Some(kind)),
            (LearnAction::NextStage(theme), &mut Route::Stage(kind, ..)) => {
                self.replace_route(Route::stage(kind, theme))
            }
            (LearnAction::NextProblem, _) => self.next_problem(),
            (LearnAction::Difficulty(difficulty), _) => {
                self.assign(DIFFICULTY.assignment(&difficulty));
                self.next_problem();
            }
            (LearnAction::Theme(theme), Route::Problems(_, stream)) => {
                stream.theme = theme;
                self.next_problem();
            }
            (LearnAction::NextStage(_) | LearnAction::Theme(_), _) => {}
        }
    }

    /// The board stays until the next has come, and so does the button.
    fn next_problem(&mut self) {
        self.close_sheet();
        self.notices.clear();
        let Route::Problems(kind, stream) = &mut self.route else { return };
        let (kind, was_shown) = (*kind, stream.id.take().is_some());
        let unrated = self.exercise().filter(|it| was_shown && it.rating_change.is_none());
        if let Some(problem) = unrated.map(|exercise| exercise.task().key.clone()) {
            self.note(kind, &Fact::Skipped { problem });
        }
    }

    pub(super) fn note(&mut self, kind: &Kind, fact: &Fact) {
        let entry = Learning::entry(kind.id, self.date(), fact);
        self.studies.merge(vec![entry]);
        self.store_learning();
    }

    /// All of it, so that a write that failed is made good. What other tabs have added comes back.
    pub(super) fn store_learning(&mut self) {
        self.cmds.push(Cmd::Learn(self.studies.entries()));
    }

    /// A failure is told once, and not where only a puzzle's theme was to be kept.
    pub(super) fn take_stored_learning(
        &mut self,
        stored: Result<Vec<(String, String)>, BrowserError>,
    ) {
        match stored {
            Ok(entries) => _ = self.studies.merge(entries),
            Err(cause) => {
                self.warn(cause);
                let is_list = matches!(self.screen, Screen::Learn(_) | Screen::Practice(_));
                if !is_list && !std::mem::replace(&mut self.has_warned_of_learning, true) {
                    self.notify(words::NOT_KEPT);
                }
            }
        }
    }

    /// Of the problem on the board, if it is one of the stream.
    pub(super) fn note_try(&mut self, is_solved: bool) {
        let (Route::Problems(kind, _), Some(exercise)) = (self.route.clone(), self.exercise())
        else {
            return;
        };
        let Task { key, theme, rating, .. } = exercise.task().clone();
        let before = self.studies.of(kind).rating();
        self.note(
            kind,
            &Fact::Tried { problem: key, theme: theme.id.to_owned(), rating, is_solved },
        );
        let change = i32::from(self.studies.of(kind).rating()) - i32::from(before);
        if let Screen::Table(Table { mode: Mode::Exercise(exercise), .. }) = &mut self.screen {
            exercise.rating_change = Some(change);
        }
    }

    pub(super) fn note_position_done(&mut self) {
        let Some((walk, table)) = self.exercise().and_then(|it| it.walk.as_ref()).zip(self.table())
        else {
            return;
        };
        let (kind, theme) = (table.shown().kind(), walk.stage.theme);
        match walk.stars() {
            Some(stars) => {
                self.route = Route::stage(kind, theme);
                self.note(kind, &Fact::Stars { theme: theme.id.to_owned(), stars });
            }
            None => {
                self.route = Route::Stage(kind, theme, walk.results.clone());
                self.set_stage(kind);
            }
        }
        self.write_address();
        self.mark_done(Once::Meet(kind.id));
    }
}
