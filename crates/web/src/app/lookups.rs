//! What learning asks of the engine away from the board: the next problem, and a puzzle's theme.

use super::asked::Lookup;
use super::model::{App, Screen};
use crate::games::learning::tutor::ProblemRequest;
use crate::games::question::Question;
use crate::games::{self, matches};
use crate::screens::route::{Route, Stream};
use hanpan_play::{Fact, Puzzle};

impl App {
    /// One is out at a time. A screen whose question has failed asks no more.
    pub(super) fn mind_lookups(&mut self) {
        if self.asked.lookup.is_some() || self.is_hidden {
            return;
        }
        let question = match (self.route.clone(), &self.screen) {
            (Route::Problems(kind, Stream { theme, id: None }), _) => {
                let rating = self.studies.wanted_rating(kind, &self.settings);
                let (seed, seen) = (self.seeds.u32(..).into(), self.studies.of(kind).seen());
                let ask = kind
                    .teaching
                    .map(|it| it.tutor.ask_problem(ProblemRequest { rating, seed, theme, seen }));
                ask.map(|question| question.map(move |task| Lookup::Problem(theme, task)))
            }
            (_, Screen::Learn(_) | Screen::Practice(_))
                if self.asked.failed_on != Some(self.visit) =>
            {
                self.puzzles.iter().find_map(|puzzle| self.ask_theme(puzzle))
            }
            _ => None,
        };
        if let Some(question) = question {
            self.asked.lookup = Some(self.send_pending(question));
        }
    }

    /// It is the idea of the coach's hint there. `None` if it is known already.
    fn ask_theme(&self, puzzle: &Puzzle) -> Option<Question<Lookup>> {
        let (kind, id) = (games::named(&puzzle.game)?, puzzle.id());
        if self.studies.of(kind).puzzle_themes.contains_key(&id) {
            return None;
        }
        let hint = matches::scripted(kind, &puzzle.link, &puzzle.moves)?.position().ask_hint()?;
        Some(hint.map(move |advice| Lookup::Theme(kind, id, advice.map(|it| it.reason.theme))))
    }

    pub(super) fn take_lookup(&mut self, lookup: Lookup, is_of_this_screen: bool) {
        let is_wanted = |asked| {
            is_of_this_screen
                && matches!(self.route, Route::Problems(_, Stream { theme, id: None }) if theme == asked)
        };
        match lookup {
            Lookup::Problem(asked, _) if !is_wanted(asked) => {}
            Lookup::Problem(_, Ok(task)) => self.set_problem(task),
            Lookup::Problem(_, Err(cause)) => {
                self.warn(cause);
                self.do_without_problem();
            }
            Lookup::Theme(kind, puzzle, Ok(theme)) => {
                let theme = theme.map(|theme| theme.id.to_owned());
                self.note(kind, &Fact::Themed { puzzle, theme });
            }
            Lookup::Theme(_, _, Err(cause)) => {
                self.warn(cause);
                self.asked.failed_on = Some(self.visit);
            }
        }
    }
}
