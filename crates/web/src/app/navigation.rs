//! Which screen is shown, and the address that says so.

use super::cmd::{Cmd, Purpose};
use super::model::{App, Once, Screen};
use super::opening;
use crate::games::far;
use crate::games::kind::Kind;
use crate::games::matches::{Match, MatchExt};
use crate::modes::behaviour::Behaviour;
use crate::modes::mode::Mode;
use crate::modes::table::Table;
use crate::platform::location::HistoryEntry;
use crate::screens::history_filter::Filter;
use crate::screens::route::{Address, Route, Study};
use hanpan_play::MatchId;

impl App {
    /// Nothing happens before there are words for it.
    pub(super) fn navigate(&mut self, entry: HistoryEntry) {
        self.link_language = Address::parse(&entry.hash).language.or(self.link_language);
        self.waiting_entry = Some(entry);
        if self.take_up_language()
            && let Some(entry) = self.waiting_entry.take()
        {
            self.follow_entry(entry);
        }
    }

    pub(super) fn follow_entry(&mut self, entry: HistoryEntry) {
        let Address { route, place, problem, .. } = Address::parse(&entry.hash);
        let is_first = self.visit == 0;
        self.restyle();
        self.previous_route = (!is_first).then(|| self.route.clone());
        self.follow(route, entry.game);
        self.place.names = place;
        if let Some(problem) = problem {
            self.notify(problem);
        }
        if is_first {
            self.report_cut_import();
            self.persist_once_installed();
        }
    }

    /// Shows what a route asks for. `named` is the match that its entry of the history holds.
    pub(super) fn follow(&mut self, route: Route, named: Option<MatchId>) {
        let left = self.leave_for(route.clone());
        if !matches!(route, Route::History | Route::Analysis(..)) {
            self.history_filter = Filter::default();
        }
        match route {
            Route::Home => self.open_home(),
            Route::Game(kind, params) if params.is_empty() => self.resume(kind, named),
            Route::Game(kind, params) => self.open_link(kind, &params),
            Route::History => self.open_history(),
            Route::Analysis(id, study) => self.open_analysis(id, study, &left),
            Route::Board(kind, params) => self.open_board(kind, &params),
            Route::Progress(_) => {
                self.screen = Screen::Progress;
                self.store_learning();
                self.count();
            }
            Route::Learn(kind) => self.open_course(kind),
            Route::Stage(kind, ..) => self.open_stage(kind),
            Route::Problems(kind, stream) => self.open_problem(kind, stream),
            Route::Lesson(kind) => self.open_lesson(kind),
            Route::Practice | Route::Puzzle(_) | Route::ExploredPuzzle(..) => {
                self.cmds.push(Cmd::LoadPuzzles(self.visit))
            }
        }
    }

    /// Leaves the screen, and gives the route that it had.
    fn leave_for(&mut self, route: Route) -> Route {
        self.visit += 1;
        self.clear_table();
        self.close_sheet();
        self.notices.clear();
        self.displaced = None;
        self.place.names = None;
        self.cmds.push(Cmd::NewScreen);
        std::mem::replace(&mut self.route, route)
    }

    /// In a new entry of the browser's history. Exploring takes the place of the problem that led to it.
    pub(super) fn go_to(&mut self, route: Route) {
        let is_explored =
            matches!(route, Route::Analysis(_, Study::Explore(..)) | Route::ExploredPuzzle(..));
        if is_explored && matches!(self.table(), Some(Table { mode: Mode::Problem(_), .. })) {
            return self.replace_route(route);
        }
        self.push(&route);
        self.follow(route, None);
    }

    fn push(&mut self, route: &Route) {
        if self.is_place_stale() {
            self.write_address();
        }
        self.cmds
            .push(Cmd::Push(HistoryEntry { hash: route.hash_in(self.link_language), game: None }));
        self.previous_route = Some(self.route.clone());
    }

    pub(super) fn replace_route(&mut self, route: Route) {
        self.cmds.push(Cmd::Replace(HistoryEntry {
            hash: route.hash_in(self.link_language),
            game: None,
        }));
        self.follow(route, None);
    }

    /// Plays a match that came from another screen. Back returns to what was there.
    pub(super) fn go_to_match(&mut self, game: Match) {
        let route = Route::game(game.kind());
        self.push(&route);
        self.leave_for(route);
        self.seat(game);
    }

    /// Stores a match that came from another screen, and studies it.
    pub(super) fn go_to_analysis(&mut self, mut game: Match) {
        let study = Study::Explore(game.played().len(), Vec::new());
        let route = Route::Analysis(game.id.clone(), study.clone());
        self.push(&route);
        self.leave_for(route);
        game.touched = self.touch();
        self.save_whole(&game);
        self.analyse(game, study);
    }

    pub(super) fn go_to_rung(&mut self, kind: &'static Kind, rung: usize) {
        self.push(&Route::game(kind));
        self.leave_for(Route::game(kind));
        self.find(Purpose::Climb(kind, rung), vec![opening::up_to_match_in_progress(kind)]);
    }

    /// To the page that led here, or to the history if none is known to have.
    pub(super) fn go_back(&mut self) {
        match self.previous_route {
            Some(_) => self.cmds.push(Cmd::Back),
            None => self.go_to(Route::History),
        }
    }

    pub(super) fn go_back_to_review(&mut self) {
        let Route::Analysis(id, _) = &self.route else { return };
        let review = Route::Analysis(id.clone(), Study::Review);
        match self.previous_route.take_if(|previous| *previous == review) {
            Some(_) => self.cmds.push(Cmd::Back),
            None => self.replace_route(review),
        }
    }

    /// Puts a mode on the board.
    pub(super) fn lay_table(&mut self, mode: Mode) {
        let mut table = Table::new(mode, self.room, self.seed(), &self.settings);
        table.stage.epoch = self.now.utc - self.now.ticks;
        table.set_away(self.is_hidden, self.now.ticks);
        self.screen = Screen::Table(table);
        self.load_picture();
        if self.counting.progress.is_none() && !self.counting.is_busy() {
            self.count();
        }
    }

    /// Leaves whatever is on the screen, saved, and gives the match that was being played.
    pub(super) fn clear_table(&mut self) -> Option<Match> {
        self.at_table(|table, context| table.set_away(true, context.now));
        self.far.unjoined = None;
        self.mind_far();
        self.save();
        let Screen::Table(table) = std::mem::replace(&mut self.screen, Screen::Waiting) else {
            return None;
        };
        match table.mode {
            Mode::Play(play) => return Some(play.game),
            Mode::Edit(edit) => return Some(edit.waiting),
            Mode::Replay(replay) if replay.review.is_some() => self.last_review = Some(replay),
            Mode::Analyse(analysis) => {
                self.unfinished_review = analysis.review.filter(|it| !it.is_complete())
            }
            Mode::Lesson(lesson) if lesson.steps_so_far().len() > 1 => {
                self.mark_done(Once::Meet(lesson.shown().kind().id));
            }
            Mode::Replay(_) | Mode::Lesson(_) | Mode::Problem(_) | Mode::Exercise(_) => {}
        }
        None
    }

    /// A link's parameters leave the address once read: play outdates them, and they can hold mines.
    /// An invitation stays, since it is good for the whole match.
    pub(super) fn write_address(&mut self) {
        let mut game = None;
        if let Route::Game(kind, _) = self.route {
            game = self.table().and_then(Table::subject).map(|game| game.id.clone());
            let far = self.far_in_play().map(|(_, far)| far::link::params(far.invitation()));
            self.route = Route::Game(kind, far.unwrap_or_default());
        }
        let place = self.analysis().map(|it| it.variations.tree.path(it.at));
        let hash = self.route.hash_at(place.as_deref(), self.link_language);
        (self.place.node, self.place.written) = (self.analysis().map(|it| it.at), self.now.ticks);
        self.cmds.push(Cmd::Replace(HistoryEntry { hash, game }));
    }
}
