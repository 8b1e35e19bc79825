//! Which page and which game are on the screen.
//!
//! Each entry of the browser's history holds the id of its game. So a reload, Back and Forward
//! return to that very game, whatever other tabs have played since.

use super::App;
use crate::browser::board::Board;
use crate::browser::dom;
use crate::game::{Kind, Status};
use crate::params::Params;
use crate::route::{Page, Route};
use crate::session::Session;
use crate::table::{Context, Effect, Table};
use crate::{sound, storage, words};
use wasm_bindgen::JsValue;

impl App {
    pub(super) fn follow_address(&mut self) {
        let route = route();
        self.link_language = route.language.or(self.link_language);
        if !self.has_phrases(App::follow_address) {
            return;
        }
        self.apply_settings();
        self.turn_to(route.page);
        self.notices.extend(route.problem());
        match (route.page, route.params.get("game")) {
            (Page::Home, _) => self.load_home(),
            (Page::History, Some(id)) => self.load_replay(id.to_owned(), route.params.clone()),
            (Page::History, None) => self.load_archive(),
            (Page::Practice, _) => self.open_practice(&route.params),
            (Page::Game(kind), _) if route.params.is_empty() => self.resume(kind, entry_game()),
            (Page::Game(kind), _) => {
                let opened = match route.params.get("daily") {
                    Some(date) => self.open_daily(kind, date),
                    None => self.begin(kind, &route.params).map(|session| self.seat(session)),
                };
                if let Err(cause) = opened {
                    self.complain(words::BAD_LINK.with(&[&cause]));
                    self.resume(kind, None);
                }
            }
        }
    }

    /// Goes to an address in a new entry of the browser's history, with the id of its game.
    pub(super) fn go_to(&mut self, address: &str, game: Option<&str>) {
        let _ =
            dom::window().history().map(|h| h.push_state_with_url(&game.into(), "", Some(address)));
        self.follow_address();
    }

    /// Shows a game that came from outside. Back returns to what was there.
    pub(super) fn go_to_game(&mut self, session: Session) {
        let page = Page::Game(session.kind());
        let _ = dom::window().history().map(|h| h.push_state(&JsValue::NULL, ""));
        self.turn_to(page);
        self.seat(session);
    }

    fn turn_to(&mut self, page: Page) {
        self.visit += 1;
        self.clear_table();
        self.open_sheet(None);
        self.notices.clear();
        self.displaced = None;
        self.archive = None;
        self.waiting_review = None;
        self.home.install_hint = false;
        self.show_page(page);
    }

    /// Goes on with the game that has this id, or else the one in progress, or else a new one.
    pub(super) fn resume(&mut self, kind: &'static Kind, id: Option<String>) {
        let found = async move {
            let named = match id {
                Some(id) => storage::load(&id).await.filter(|session| session.kind() == kind),
                None => None,
            };
            match named {
                Some(session) => Ok(session),
                None => match storage::latest(kind).await {
                    Some(session) if session.game.status() == Status::Playing => Ok(session),
                    Some(finished) => Err(finished.game.again()),
                    None => Err(Params::parse(kind.first_visit)),
                },
            }
        };
        self.later(found, move |app, found| {
            let session = found.or_else(|again| app.begin(kind, &again));
            match session {
                Ok(session) => app.seat(session),
                Err(cause) => app.complain(cause),
            }
        });
    }

    fn load_replay(&mut self, id: String, how: Params) {
        self.later(async move { storage::load(&id).await }, move |app, session| match session {
            Some(session) if how.get("review").is_some() && session.kind().coaching.is_some() => {
                app.begin_review(session)
            }
            Some(session) => {
                app.lay_table(session);
                app.at_table(|table, context| {
                    table.watch(context.now);
                    if how.get("play").is_some() {
                        table.toggle_autoplay(context.now);
                    }
                });
            }
            None => {
                app.complain(words::NO_SUCH_GAME.to_string());
                app.load_archive();
            }
        });
    }

    pub(super) fn begin(
        &mut self,
        kind: &'static Kind,
        params: &Params,
    ) -> Result<Session, String> {
        Session::begin(kind, params, self.seeds.u64(..))
    }

    /// Puts a game in the place of the present one, which is kept for Undo unless it is blank or
    /// to be `dropped`. Says whether that one was in progress.
    pub(super) fn replace(&mut self, session: Session, dropped: bool) -> bool {
        let mut was_in_play = false;
        match self.clear_table() {
            Some(old) if dropped || old.record.is_blank() => storage::discard(old.record.id),
            old => {
                was_in_play = old.as_ref().is_some_and(|old| old.record.is_in_progress());
                self.displaced = old;
            }
        }
        self.open_sheet(None);
        self.seat(session);
        was_in_play
    }

    /// Starts a new game, and says so.
    pub(super) fn displace(&mut self, session: Session) {
        let was_in_play = self.replace(session, false);
        self.at_table(|table, context| {
            table.effects.push(Effect::Sound(sound::RESTART));
            if was_in_play {
                table.show_message(words::UNDO_RESTORES.to_string(), false, context.now);
            }
            let said = if was_in_play { words::UNDO_RESTORES } else { words::STARTED };
            table.effects.push(Effect::Say(said.to_string()));
        });
    }

    /// Plays the same deal again. It has been seen, so it sets no record.
    pub(super) fn retry_deal(&mut self) {
        let Some(table) = &self.table else { return };
        if let Ok(mut session) = self.begin(table.session.kind(), &table.session.game.link()) {
            session.note_help();
            self.displace(session);
        }
    }

    /// Leaves the editor, for the position that was set up or for the game that waited.
    pub(super) fn end_editing(&mut self, keep: bool) {
        let Some(table) = self.table.as_mut().filter(|table| table.editor.is_some()) else {
            return;
        };
        if keep && !table.is_playing() {
            return table.show_message(words::ALREADY_OVER.to_string(), true, dom::now());
        }
        let draft = table.session.record.clone();
        if let Some(draft) = Session::resume(draft).ok().filter(|_| keep) {
            self.replace(draft, false);
        } else if let Some(waiting) = self.clear_table() {
            self.seat(waiting);
        }
    }

    pub(super) fn can_restore(&self) -> bool {
        let is_untouched = |table: &Table| {
            table.is_live() && !table.session.record.has_moves() && !table.can_undo()
        };
        self.displaced.is_some() && self.table.as_ref().is_some_and(is_untouched)
    }

    pub(super) fn restore(&mut self) {
        let Some(session) = self.displaced.take() else { return };
        if let Some(unplayed) = self.clear_table() {
            storage::discard(unplayed.record.id);
        }
        self.seat(session);
        self.at_table(|table, _| {
            table
                .effects
                .extend([Effect::Sound(sound::UNDO), Effect::Say(words::RESTORED.to_string())]);
        });
    }

    /// Makes a game the one in play.
    pub(super) fn seat(&mut self, session: Session) {
        self.lay_table(session);
        self.save(true);
        self.write_address();
    }

    pub(super) fn lay_table(&mut self, session: Session) {
        self.show_board(true);
        let context = Context { settings: &self.settings, now: dom::now() };
        let mut table = Table::new(session, Board::room(), self.seeds.u64(..), context);
        table.set_away(dom::document().hidden(), context.now);
        self.table = Some(table);
        self.fetch_picture();
    }

    fn clear_table(&mut self) -> Option<Session> {
        self.at_table(|table, context| table.set_away(true, context.now));
        self.save(false);
        self.table.take().map(|table| table.editor.map_or(table.session, |editor| editor.waiting))
    }

    /// A link's parameters leave the address once read: play outdates them, and they can hold mines.
    pub(super) fn write_address(&self) {
        let session =
            self.table.as_ref().map(|t| t.editor.as_ref().map_or(&t.session, |e| &e.waiting));
        let id = session.map(|session| session.record.id.as_str());
        let is_game = matches!(self.page, Page::Game(_));
        let mut params = if is_game { Params::default() } else { route().params };
        params.set("lang", &self.link_language.map_or("", |language| language.tag()));
        let address = self.page.address(&params);
        let _ = dom::window()
            .history()
            .map(|h| h.replace_state_with_url(&id.into(), "", Some(&address)));
    }
}

pub(super) fn route() -> Route {
    Route::parse(&dom::window().location().hash().unwrap_or_default())
}

fn entry_game() -> Option<String> {
    dom::window().history().ok()?.state().ok()?.as_string()
}
