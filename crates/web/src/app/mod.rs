//! The app's state. Every event borrows it, changes it, and has the page brought up to date.

mod commands;
mod events;
mod navigation;
mod render;

use crate::browser::board::Board;
use crate::browser::speaker::Speaker;
use crate::browser::{dom, preferences};
use crate::route::Page;
use crate::session::Session;
use crate::settings::Settings;
use crate::table::{Context, Table};
use crate::text::Language;
use crate::view::sheet::Sheet;
use std::cell::RefCell;

thread_local! {
    static APP: RefCell<Option<App>> = const { RefCell::new(None) };
}

struct App {
    page: Page,
    /// The game on the screen.
    table: Option<Table>,
    /// The games that wait behind the home screen's cards.
    parked: Vec<Session>,
    /// The game that a new one displaced, for Undo to bring back.
    displaced: Option<Session>,
    sheet: Option<Sheet>,
    /// What went wrong with the last thing tried in the sheet.
    problem: Option<String>,
    notices: Vec<String>,
    settings: Settings,
    /// A link's language, which holds until the player picks another.
    link_language: Option<Language>,
    seeds: fastrand::Rng,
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
        parked: Vec::new(),
        displaced: None,
        sheet: None,
        problem: None,
        notices: Vec::new(),
        settings: preferences::load(),
        link_language: None,
        seeds: fastrand::Rng::with_seed(seed),
        board: Board::new(),
        speaker: Speaker::default(),
        screen: render::Screen::new(),
        input: events::InputState::default(),
    }));
    events::listen();
    update(App::follow_address);
}

/// Changes the app, then renders it.
fn update(change: impl FnOnce(&mut App)) {
    let mut change = Some(change);
    // One copy of the rest serves every caller, which keeps the download small.
    borrow(&mut |app| {
        change.take().into_iter().for_each(|change| change(app));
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
            self.problem = Some(message);
        } else if !self.notices.contains(&message) {
            self.notices.push(message);
        }
    }

    fn open_sheet(&mut self, sheet: Option<Sheet>) {
        self.sheet = sheet;
        self.problem = None;
    }
}
