//! Lessons, puzzles and the daily challenges.

use super::{App, navigation};
use crate::browser::{calendar, files};
use crate::coach::{daily, words};
use crate::game::Kind;
use crate::params::{self, Params};
use crate::route::Page;
use crate::session::Session;
use crate::storage::{self, puzzles};
use crate::table::Task;
use crate::view::practice::Practice;

impl App {
    pub(super) fn open_practice(&mut self, params: &Params) {
        let opened = match (params.get("lesson"), params.get("puzzle")) {
            (Some(game), _) => {
                self.open_lesson(game).ok_or_else(|| params::bad_value("lesson", game, "reversi"))
            }
            (_, Some(id)) => self.open_puzzle(id).ok_or_else(|| words::NO_SUCH_PUZZLE.to_string()),
            _ => Ok(()),
        };
        opened.unwrap_or_else(|cause| self.complain(cause));
        self.list_puzzles();
    }

    fn open_lesson(&mut self, game: &str) -> Option<()> {
        let kind = Kind::named(game)?;
        let steps = kind.coaching?.lesson;
        self.lay_table(Session::of_moves(kind, &Params::parse(steps.first()?.link), "")?);
        self.at_table(|table, context| table.begin_lesson(steps, context.now));
        Some(())
    }

    fn open_puzzle(&mut self, id: &str) -> Option<()> {
        let session = puzzles::load(id)?.open()?;
        self.lay_study(session, Task::Find { has_slipped: false });
        Some(())
    }

    fn list_puzzles(&mut self) {
        self.practice =
            Practice { puzzles: puzzles::all(), today: calendar::today().number, deleted: None };
    }

    pub(super) fn go_to_practice(&mut self, name: &str, value: &str) {
        self.go_to(&Page::Practice.address(&Params::default().with(name, &value)), None);
    }

    /// Another that is due, or else the list.
    pub(super) fn next_puzzle(&mut self) {
        self.list_puzzles();
        let (present, Practice { puzzles, today, .. }) =
            (navigation::route().params, &self.practice);
        let mut due =
            puzzles.iter().filter(|puzzle| puzzle.is_due(*today)).map(|puzzle| puzzle.id());
        let next = due.find(|id| Some(id.as_str()) != present.get("puzzle"));
        self.go_to_practice("puzzle", &next.unwrap_or_default());
    }

    /// Of the puzzle on the screen, if it is a saved one.
    pub(super) fn note_answer(&mut self, is_right: bool) -> Option<()> {
        let mut puzzle = puzzles::load(navigation::route().params.get("puzzle")?)?;
        puzzle.note_answer(is_right, calendar::today().number);
        puzzles::save(&puzzle);
        Some(())
    }

    pub(super) fn delete_puzzle(&mut self, id: &str) {
        let deleted = puzzles::load(id);
        puzzles::delete(id);
        self.list_puzzles();
        self.practice.deleted = deleted;
    }

    pub(super) fn undelete_puzzle(&mut self) {
        self.practice.deleted.iter().for_each(puzzles::save);
        self.list_puzzles();
    }

    /// Goes on with a day's challenge, or begins it.
    pub(super) fn open_daily(&mut self, kind: &'static Kind, date: &str) -> Result<(), String> {
        let day = calendar::named(date)
            .ok_or_else(|| params::bad_value("daily", date, "today, 2026-12-25"))?;
        let found = async move {
            if let begun @ Some(_) = storage::load(&day.id(kind)).await {
                return begun;
            }
            day.begin(kind, &files::text(format!("daily-{}", kind.id)).await.unwrap_or_default())
        };
        self.later(found, move |app, session| match session {
            Some(session) => app.seat(session),
            None => {
                app.complain(words::NO_DAILY.to_string());
                app.resume(kind, None);
            }
        });
        Ok(())
    }

    /// The result of the daily challenge on the screen, once it is over, with a link to it.
    pub(super) fn daily_result(&self) -> Option<String> {
        let session =
            &self.table.as_ref().filter(|table| table.is_live() && !table.is_playing())?.session;
        let day = calendar::named(session.record.date()?)?;
        let link = Page::Game(session.kind()).address(&Params::default().with("daily", &day.date));
        Some(format!("{} {}{link}", daily::result(session, &day), crate::browser::device::site()))
    }
}
