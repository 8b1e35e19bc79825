//! Brings the page up to date with the app, and asks for a frame or a timer only when one is due.

use super::{App, borrow, update};
use crate::browser::board::Board;
use crate::browser::mount::Mount;
use crate::browser::{calendar, device, dom, figures, js, speaker};
use crate::route::Page;
use crate::settings::{self, SOUND};
use crate::table::{Context, Effect};
use crate::text::Language;
use crate::view::sheet::Surroundings;
use crate::view::{self, el, widgets};
use crate::{coach, duel, words};
use js_sys::Function;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

pub(super) struct Screen {
    page: Mount,
    above_board: Mount,
    below_board: Mount,
    sheet: Mount,
    notices: Mount,
    announcer: Mount,
    announcements: u32,
    figures_are_stale: bool,
    page_is_new: bool,
    on_frame: Function,
    frame_is_requested: bool,
    on_timer: Function,
    timer: Option<i32>,
}

impl Screen {
    pub(super) fn new() -> Screen {
        Screen {
            page: Mount::new("page"),
            above_board: Mount::new("above-board"),
            below_board: Mount::new("below-board"),
            sheet: Mount::new("sheet"),
            notices: Mount::new("notices"),
            announcer: Mount::new("announcer"),
            announcements: 0,
            figures_are_stale: true,
            page_is_new: false,
            on_frame: dom::callback(|_| {
                borrow(&mut |app| {
                    app.screen.frame_is_requested = false;
                    app.paint();
                });
            }),
            frame_is_requested: false,
            on_timer: dom::callback(|_| {
                update(|app| {
                    app.at_table(|table, context| table.wake(context));
                    app.mind_date();
                })
            }),
            timer: None,
        }
    }
}

impl App {
    pub(super) fn show_page(&mut self, page: Page) {
        self.page = page;
        self.screen.page_is_new = true;
        self.show_board(matches!(page, Page::Game(_)));
        dom::window().scroll_to_with_x_and_y(0.0, 0.0);
    }

    pub(super) fn show_board(&self, shown: bool) {
        dom::by_id("play").set_hidden(!shown);
        self.screen.page.element.set_hidden(shown);
    }

    /// Applies the language and theme, and has everything drawn afresh.
    pub(super) fn apply_settings(&mut self) {
        if self.has_phrases(App::apply_settings) {
            self.wanted_language().make_current();
        }
        let is_dark = match self.settings.0.get(settings::THEME) {
            Some(theme @ ("dark" | "light")) => theme == "dark",
            _ => dom::matches("(prefers-color-scheme: dark)"),
        };
        dom::set(&dom::root(), "lang", Some(Language::current().tag()));
        dom::set(&dom::root(), "data-theme", Some(if is_dark { "dark" } else { "light" }));
        self.board.renew_pen();
        self.screen.figures_are_stale = true;
        self.at_table(|table, _| table.stale = true);
    }

    pub(super) fn refit(&mut self) {
        self.screen.figures_are_stale = true;
        self.at_table(|table, context| table.refit(Board::room(), context.settings));
    }

    pub(super) fn render(&mut self) {
        self.keep_results();
        self.at_table(|table, _| table.speak_coaching());
        self.render_html();
        match &self.table {
            Some(table) if self.board.update(table) && table.stale => self.paint(),
            Some(table) if table.stale => self.request_frame(),
            Some(_) => {}
            None => self.board.clear(),
        }
        if std::mem::take(&mut self.screen.figures_are_stale) {
            figures::paint_all();
        }
        self.perform_effects();
        self.mind_focus();
        self.set_timer();
    }

    /// Acts on those of the table's effects that are not for the player's senses.
    fn keep_results(&mut self) {
        for index in 0.. {
            match self.table.as_ref().and_then(|table| table.effects.get(index)) {
                Some(Effect::Finished) => self.count_result(),
                Some(&Effect::Answered(is_right)) => _ = self.note_answer(is_right),
                Some(Effect::Reviewed) => _ = self.keep_puzzles(),
                Some(_) => {}
                None => break,
            }
        }
    }

    /// The home screen changes at midnight.
    pub(super) fn mind_date(&mut self) {
        if matches!(self.page, Page::Home) && self.home.today.number != calendar::today().number {
            self.load_home();
        }
    }

    fn render_html(&mut self) {
        let context = Context { settings: &self.settings, now: dom::now() };
        let table = self.table.as_ref();
        let (page, name) = match self.page {
            Page::Home => (view::home::page(&self.home), None),
            Page::History if table.is_some() => {
                let is_replay =
                    table.is_some_and(|table| table.review.is_none() && table.study.is_none());
                (Vec::new(), Some(if is_replay { words::REPLAY } else { coach::words::REVIEW }))
            }
            Page::Practice if table.is_some() => (Vec::new(), Some(coach::words::PRACTICE)),
            Page::Practice => (view::practice::page(&self.practice), Some(coach::words::PRACTICE)),
            Page::History => {
                (view::history::page(self.archive.as_ref(), device::date), Some(words::HISTORY))
            }
            Page::Game(kind) => (Vec::new(), Some(kind.name)),
        };
        let title =
            name.map_or(words::TITLE.to_string(), |name| format!("{name} · {}", words::TITLE));
        let daily = table.and_then(|table| calendar::named(table.session.record.date()?));
        let setting =
            view::play::Setting { page: self.page, can_restore: self.can_restore(), daily };
        let [above, below] =
            table.map(|t| view::play::screen(t, &setting, context)).unwrap_or_default();
        let update_is_ready = self.home.update_is_ready;
        let around = Surroundings { table, settings: &self.settings, update_is_ready };
        let sheet = self.sheet.as_ref();
        let sheet = sheet.map(|sheet| view::sheet::contents(sheet, self.remark.as_ref(), &around));
        let notices = self.notices.iter().enumerate().map(|(at, text)| widgets::notice(at, text));

        let screen = &mut self.screen;
        screen.above_board.show(above);
        screen.below_board.show(below);
        screen.notices.show(notices.collect());
        screen.figures_are_stale |= screen.page.show(page);
        screen.figures_are_stale |= screen.sheet.show(sheet.unwrap_or_default());
        let dialog: &HtmlDialogElement = screen.sheet.element.unchecked_ref();
        match (self.sheet.is_some(), dialog.open()) {
            (true, false) => drop(dialog.show_modal()),
            (false, true) => dialog.close(),
            _ => {}
        }
        let facing = table.is_some_and(|table| {
            !table.session.kind().solo
                && table.is_live()
                && table.session.game.players().is_none_or(|p| p.level.is_none())
        }) && duel::FACE_TO_FACE.is_on(&self.settings);
        dom::set(&dom::by_id("play"), "data-facing", facing.then_some(""));
        dom::set(&dom::by_id("play"), "data-review", matches!(self.page, Page::History if table.is_some_and(|it| it.replay.is_none() || it.review.is_some())).then_some(""));
        // As an attribute, the value would not follow once the graph had been touched.
        for graph in dom::select_all(&screen.above_board.element, "[type=range]") {
            js::set(&graph, "value", &(table.map_or(0, |table| table.session.ply()) as u32).into());
        }
        dom::set(&dom::root(), "data-keys", self.input.uses_keys.then_some(""));
        if dom::document().title() != title {
            dom::document().set_title(&title);
        }
    }

    fn paint(&mut self) {
        let Some(table) = &mut self.table else { return };
        let context = Context { settings: &self.settings, now: dom::now() };
        table.stale = table.stale && self.board.paint(table, context);
        if table.stale {
            self.request_frame();
        }
    }

    fn request_frame(&mut self) {
        if !std::mem::replace(&mut self.screen.frame_is_requested, true) {
            let _ = dom::window().request_animation_frame(&self.screen.on_frame);
        }
    }

    fn perform_effects(&mut self) {
        let Some(table) = &mut self.table else { return };
        for effect in std::mem::take(&mut table.effects) {
            match effect {
                Effect::Sound(sound) if SOUND.is_on(&self.settings) => self.speaker.play(sound),
                Effect::Sound(_) | Effect::Finished | Effect::Answered(_) | Effect::Reviewed => {}
                Effect::Ping(cell) => drop(self.board.cue("ping", &table.layout, cell)),
                Effect::Buzz => speaker::buzz(),
                Effect::Celebrate => self.board.celebrate(),
                Effect::Refuse(cell) => drop(self.board.cue("refusal", &table.layout, cell)),
                Effect::Focus => self.board.focus(table.cursor),
                Effect::Say(words) => {
                    // A new element each time, or the same words would not be read again.
                    self.screen.announcements += 1;
                    let tag = ["p", "div"][self.screen.announcements as usize % 2];
                    self.screen.announcer.show(vec![el(tag).text(&words)]);
                }
            }
        }
    }

    /// A new page is announced by its heading. Keys whose button has gone go on at the board.
    fn mind_focus(&mut self) {
        let document = dom::document();
        let is_adrift = || document.active_element() == document.body().map(Into::into);
        match &self.table {
            Some(table) if self.input.uses_keys && is_adrift() => self.board.focus(table.cursor),
            _ => {}
        }
        let is_waiting = matches!(self.page, Page::Game(_)) && self.table.is_none();
        if !is_waiting && std::mem::take(&mut self.screen.page_is_new) && is_adrift() {
            dom::select_all(&dom::root(), "main h1").first().inspect(|heading| dom::focus(heading));
        }
    }

    fn set_timer(&mut self) {
        let (window, now) = (dom::window(), dom::now());
        self.screen.timer.inspect(|&timer| window.clear_timeout_with_handle(timer));
        let names = self.board.is_behind().then_some(now + 1.0);
        let midnight = matches!(self.page, Page::Home).then(|| now + calendar::ms_to_midnight());
        self.screen.timer = names
            .or(self.table.as_ref().map_or(midnight, |table| table.next_wake(now)))
            .and_then(|at| dom::after((at - now).ceil() as i32, &self.screen.on_timer));
    }
}
