//! What each `data-action` does.

use super::App;
use crate::browser::board::Board;
use crate::browser::{device, dom, preferences};
use crate::game::Input;
use crate::params::{self, Params};
use crate::route::Page;
use crate::settings::{self, SOUND};
use crate::table::{Task, Thinking};
use crate::view::history::{Archive, PAGE_LENGTH};
use crate::view::sheet::Sheet;
use crate::words;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement, HtmlTextAreaElement};

impl App {
    pub(super) fn command(&mut self, action: &str, value: &str) {
        let index = value.parse::<usize>().unwrap_or(usize::MAX);
        match action {
            "undo" if self.can_restore() => self.restore(),
            "undo" => self.at_table(|table, context| table.undo(context.now)),
            "redo" => self.at_table(|table, context| table.redo(context.now)),
            "pause" | "resume" => self.at_table(|table, context| table.toggle_pause(context.now)),
            "confirm" => self.at_table(|table, context| table.input(Input::Confirm, context)),
            "tool" => self.at_table(|table, context| {
                table.input(Input::Tool(index), context);
            }),
            "zoom" => self.at_table(|table, _| {
                table.layout.toggle_zoom();
                table.stale = true;
            }),
            // A challenge's terms, such as its opponent, are not the player's own.
            "new"
                if self
                    .table
                    .as_ref()
                    .is_some_and(|table| table.is_live() && table.session.record.is_daily()) =>
            {
                self.go_to(&self.page.hash(), None)
            }
            "new" | "again" => {
                if let Some(again) = self.table.as_ref().map(|table| table.session.game.again()) {
                    self.start_game(again, false);
                }
            }
            "start" => self.start_game(Params::parse(value), true),
            "change-board" => {
                if let Some(Sheet::ChangeBoard(params)) = self.sheet.take() {
                    self.start_game(params, false);
                }
            }
            "set" => self.assign(value),
            "first" => self.at_table(|table, context| table.seek(0, context.now)),
            "last" => self.at_table(|table, context| table.seek(usize::MAX, context.now)),
            "opponent" => self.open_sheet(Some(Sheet::Opponent)),
            "players" => self.change_players(&Params::parse(value)),
            "retry" => self.at_table(|table, _| table.thinking = Thinking::Idle),
            "resign" => {
                self.open_sheet(None);
                self.at_table(|table, context| table.resign(context.now));
            }
            "edit" => {
                self.open_sheet(None);
                self.at_table(|table, context| table.set_away(true, context.now));
                self.save(false);
                self.at_table(|table, context| table.begin_editing(context.now));
            }
            "edit-turn" => self.at_table(|table, context| table.edit_turn(context.now)),
            "edit-clear" => self.at_table(|table, context| table.edit_clear(context.now)),
            "edit-done" | "edit-cancel" => self.end_editing(action == "edit-done"),
            "history" => self.go_to(&Page::History.hash(), None),
            "replay" | "watch" => self.replay(value, action == "watch"),
            "same" => self.retry_deal(),
            "new-with" => self.start_game(Params::parse(value), false),
            "show" => self.at_table(|table, _| table.ask_for_demo()),
            "show-end" => self.at_table(|table, _| table.demo = None),
            "resume-saved" => self.resume_saved(value),
            "delete" => self.delete(value),
            "undelete" => self.undelete(),
            "more" => match (&mut self.sheet, &mut self.archive) {
                (Some(Sheet::Choose { shown, .. }), _) | (_, Some(Archive { shown, .. })) => {
                    *shown += PAGE_LENGTH
                }
                _ => {}
            },
            "share" => self.share(),
            "send" => device::share(value),
            "copy" => self.copy(value),
            "copy-export" | "download" => _ = self.export(index, action == "download"),
            "backup" => self.back_up(),
            "import" => self.open_sheet(Some(Sheet::Import)),
            "pick" => self.pick(index),
            "update" => device::signal("hanpan:update"),
            "install" => {
                self.home.install_hint = false;
                device::signal("hanpan:install");
            }
            "mute" => self.assign(&SOUND.assignment(!SOUND.is_on(&self.settings))),
            "options" => self.open_sheet(Some(Sheet::Options)),
            "rules" | "pictures" => self.open_sheet(Some(Sheet::Game)),
            "help" => self.open_sheet(self.table.as_ref().map(|t| Sheet::Help(t.session.kind()))),
            "close" => self.open_sheet(None),
            "dismiss" if index < self.notices.len() => drop(self.notices.remove(index)),
            _ => self.coach_command(action, value, index),
        }
    }

    fn coach_command(&mut self, action: &str, value: &str, index: usize) {
        match action {
            "hint" => self.at_table(|table, _| table.next_hint()),
            "hint-back" | "hint-on" => self.at_table(|table, _| table.step_hint(index)),
            "review" => self.go_to_review(value),
            "review-toggle" => self.at_table(|table, _| table.toggle_review()),
            "review-side" => self.at_table(|table, _| {
                table.review.iter_mut().for_each(|review| review.shows_better = index == 1);
                table.stale = true;
            }),
            "seek" => self.at_table(|table, context| table.seek(index, context.now)),
            "try" => _ = self.study(Task::Find { has_slipped: false }),
            "explore" => _ = self.study(Task::Explore(None)),
            "study-end" => self.return_to_review(),
            "play-on" => _ = self.play_on(),
            "back" => self.go_back(),
            "go" => self.go_to(value, None),
            "lesson" | "puzzle" => self.go_to_practice(action, value),
            "lesson-again" => self.follow_address(),
            "puzzle-next" => self.next_puzzle(),
            "puzzle-delete" => self.delete_puzzle(value),
            "puzzle-undelete" => self.undelete_puzzle(),
            _ => {}
        }
    }

    pub(super) fn submit(&mut self, form: &Element) {
        if let Some(text) = dom::select_all(form, "textarea").first() {
            return self.import(text.unchecked_ref::<HtmlTextAreaElement>().value().as_bytes());
        }
        let mut params = Params::parse(&form.get_attribute("data-value").unwrap_or_default());
        for field in dom::select_all(form, "input") {
            let field: HtmlInputElement = field.unchecked_into();
            let Ok(number) = field.value().parse::<usize>() else {
                let label = field.get_attribute("aria-label").unwrap_or_default();
                let typed = params::shortened(&field.value());
                return self.complain(words::NOT_A_NUMBER.with(&[&label, &typed]));
            };
            let before = params.get(&field.name()).map(|first| format!("{first}x"));
            params.set(&field.name(), &format_args!("{}{number}", before.unwrap_or_default()));
        }
        match params.get("game").and_then(|number| number.parse::<usize>().ok()) {
            Some(number) => self.pick(number.wrapping_sub(1)),
            None => self.start_game(params, true),
        }
    }

    pub(super) fn start_game(&mut self, params: Params, ask_first: bool) {
        let Some(table) = self.table.as_ref().filter(|table| table.is_live()) else {
            return;
        };
        let in_mid_game = table.session.record.is_in_progress();
        match self.begin(table.session.kind(), &params) {
            Err(cause) => self.complain(cause),
            Ok(_) if ask_first && in_mid_game => self.open_sheet(Some(Sheet::ChangeBoard(params))),
            Ok(session) => self.displace(session),
        }
    }

    /// Takes `key=value`.
    fn assign(&mut self, assignment: &str) {
        assignment.split_once('=').into_iter().for_each(|(key, value)| self.set(key, value));
    }

    pub(super) fn set(&mut self, key: &str, value: &str) {
        self.settings.0.set(key, &value);
        preferences::store(key, value);
        if key == settings::LANGUAGE {
            self.link_language = None;
            self.write_address();
        }
        self.apply_settings();
        self.at_table(|table, context| table.refit(Board::room(), context.settings));
    }
}
