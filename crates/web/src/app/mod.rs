//! The app's state. Every event borrows it, changes it, and has the page brought up to date.

mod advice;
mod archive;
mod commands;
mod events;
mod language;
mod navigation;
mod opponent;
mod practice;
mod render;
mod review;
mod saving;
mod transfer;

use crate::browser::board::Board;
use crate::browser::speaker::Speaker;
use crate::browser::{device, dom, preferences};
use crate::route::Page;
use crate::session::Session;
use crate::settings::Settings;
use crate::table::{Context, Table};
use crate::text::{self, Language};
use crate::view::history::Archive;
use crate::view::home::Home;
use crate::view::practice::Practice;
use crate::view::sheet::{Remark, Sheet};
use std::cell::RefCell;

thread_local! {
    static APP: RefCell<Option<App>> = const { RefCell::new(None) };
}

struct App {
    page: Page,
    /// The game on the screen.
    table: Option<Table>,
    /// Counts the pages shown, so that what was fetched for one never lands on the next.
    visit: u32,
    home: Home,
    archive: Option<Archive>,
    practice: Practice,
    /// The review that a position is being studied from.
    waiting_review: Option<Table>,
    /// The game that a new one displaced, for Undo to bring back.
    displaced: Option<Session>,
    sheet: Option<Sheet>,
    remark: Option<Remark>,
    notices: Vec<String>,
    settings: Settings,
    /// A link's language, which holds until the player picks another.
    link_language: Option<Language>,
    seeds: fastrand::Rng,
    saved: saving::Saved,
    opponent: opponent::Opponent,
    /// The game that the last change of players made. It is dropped if another change follows.
    provisional: Option<String>,

    once: preferences::Once,
    board: Board,
    speaker: Speaker,
    screen: render::Screen,
    input: events::InputState,
}

pub(crate) fn start() {
    let seed = getrandom::u64().unwrap_or_else(|_| js_sys::Date::now() as u64);
    APP.set(Some(App {
        page: Page::Home,
        table: None,
        visit: 0,
        home: Home::default(),
        archive: None,
        practice: Practice::default(),
        waiting_review: None,
        displaced: None,
        sheet: None,
        remark: None,
        notices: Vec::new(),
        settings: preferences::load(),
        link_language: None,
        seeds: fastrand::Rng::with_seed(seed),
        saved: saving::Saved::default(),
        opponent: opponent::Opponent::default(),
        provisional: None,
        once: preferences::Once::load(),
        board: Board::new(),
        speaker: Speaker::default(),
        screen: render::Screen::new(),
        input: events::InputState::default(),
    }));
    update(open);
}

/// Nothing happens before there are words for it.
fn open(app: &mut App) {
    app.link_language = navigation::route().language.or(app.link_language);
    if app.has_phrases(open) {
        crate::storage::start(app.seeds.u64(..), |news| update(|app| app.hear(news)));
        events::listen();
        app.follow_address();
        device::signal("hanpan:started");
    }
}

/// Changes the app, then saves and renders it.
fn update(change: impl FnOnce(&mut App)) {
    let mut change = Some(change);
    // One copy of the rest serves every caller, which keeps the download small.
    borrow(&mut |app| {
        change.take().into_iter().for_each(|change| change(app));
        if !text::store::has(Language::current()) {
            return;
        }
        app.mind_opponent();
        app.mind_advice();
        app.save(false);
        app.render();
    });
}

/// Events that rendering itself sets off, such as focus moving, find the app in use and are dropped.
fn borrow(action: &mut dyn FnMut(&mut App)) {
    APP.with(|app| {
        if let Ok(mut app) = app.try_borrow_mut() {
            app.as_mut().into_iter().for_each(&mut *action);
        }
    });
}

impl App {
    fn at_table(&mut self, action: impl FnOnce(&mut Table, Context)) {
        if let Some(table) = &mut self.table {
            action(table, Context { settings: &self.settings, now: dom::now() });
        }
    }

    /// Tells the player, in the sheet if one is open.
    fn complain(&mut self, message: String) {
        if self.sheet.is_some() {
            self.remark = Some(Remark { text: message, is_problem: true });
        } else {
            self.notify(message);
        }
    }

    fn notify(&mut self, message: String) {
        const MOST_NOTICES: usize = 3;
        if !self.notices.contains(&message) {
            self.notices.push(message);
            self.notices.drain(..self.notices.len().saturating_sub(MOST_NOTICES));
        }
    }

    /// Acts on the result of slow work, unless the player has left the page by then.
    fn later<T>(
        &self,
        work: impl Future<Output = T> + 'static,
        then: impl FnOnce(&mut App, T) + 'static,
    ) {
        let visit = self.visit;
        crate::browser::js::spawn(Box::pin(async move {
            let result = work.await;
            update(|app| {
                if app.visit == visit {
                    then(app, result);
                }
            });
        }));
    }

    fn open_sheet(&mut self, sheet: Option<Sheet>) {
        self.sheet = sheet;
        self.remark = None;
    }
}
