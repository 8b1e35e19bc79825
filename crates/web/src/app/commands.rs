//! What each `data-action` does.

use super::App;
use crate::browser::board::Board;
use crate::browser::{dom, preferences};
use crate::game::Input;
use crate::params::{self, Params};
use crate::settings::{self, SOUND};
use crate::view::sheet::Sheet;
use crate::words;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};

impl App {
    pub(super) fn command(&mut self, action: &str, value: &str) {
        match action {
            "undo" if self.can_restore() => self.restore(),
            "undo" => self.at_table(|table, context| table.undo(context.now)),
            "redo" => self.at_table(|table, context| table.redo(context.now)),
            "pause" | "resume" => self.at_table(|table, context| table.toggle_pause(context.now)),
            "confirm" => self.at_table(|table, context| table.input(Input::Confirm, context)),
            "tool" => self.at_table(|table, context| {
                table.input(Input::Tool(value.parse().unwrap_or(0)), context);
            }),
            "zoom" => self.at_table(|table, _| {
                table.layout.toggle_zoom();
                table.stale = true;
            }),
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
            "set" => self.set(value),
            "mute" => self.set(&SOUND.assignment(!SOUND.is_on(&self.settings))),
            "options" => self.open_sheet(Some(Sheet::Options)),
            "help" => self.open_sheet(self.table.as_ref().map(|t| Sheet::Help(t.session.kind))),
            "close" => self.open_sheet(None),
            "dismiss" => {
                if let Some(index) = value.parse().ok().filter(|&i: &usize| i < self.notices.len())
                {
                    self.notices.remove(index);
                }
            }
            _ => {}
        }
    }

    /// Starts the game that a custom board's form describes.
    pub(super) fn submit(&mut self, form: &Element) {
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
        self.start_game(params, true);
    }

    fn start_game(&mut self, params: Params, ask_first: bool) {
        let Some(table) = &self.table else { return };
        let in_mid_game = table.is_playing() && !table.session.history().played().is_empty();
        match self.begin(table.session.kind, &params) {
            Err(cause) => self.complain(cause),
            Ok(_) if ask_first && in_mid_game => self.open_sheet(Some(Sheet::ChangeBoard(params))),
            Ok(session) => self.displace(session),
        }
    }

    /// Takes `key=value`.
    fn set(&mut self, assignment: &str) {
        let Some((key, value)) = assignment.split_once('=') else { return };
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
