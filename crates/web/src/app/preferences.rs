//! Settings, and the language that the page speaks.

use super::cmd::{Cmd, SiteFile};
use super::model::App;
use crate::platform::error::BrowserError;
use crate::platform::local::Drawer;
use crate::ui::settings::{Assignment, LANGUAGE, THEME};
use crate::ui::text::Language;
use crate::ui::words;

impl App {
    pub(super) fn assign(&mut self, assignment: Assignment) {
        self.cmds.push(Cmd::Keep(
            Drawer::Setting,
            assignment.key.clone(),
            Some(assignment.value.clone()),
        ));
        if assignment.key == LANGUAGE.key {
            self.link_language = None;
            self.write_address();
        }
        self.settings.assign(assignment);
        self.restyle();
    }

    /// Applies the settings, and has everything drawn afresh.
    pub(super) fn restyle(&mut self) {
        self.take_up_language();
        self.cmds.push(Cmd::Restyle(THEME.get(&self.settings).unwrap_or_default()));
        let room = self.room;
        self.at_table(|table, context| table.refit(room, context.settings));
    }

    /// Says whether the page speaks the wanted language now. If not, its phrases are fetched.
    pub(super) fn take_up_language(&mut self) -> bool {
        let language =
            self.link_language.or(LANGUAGE.get(&self.settings)).unwrap_or(self.device.language);
        if language.is_loaded() {
            language.make_current();
        } else {
            self.cmds.push(Cmd::Fetch(self.visit, SiteFile::Phrases(language)));
        }
        language.is_loaded()
    }

    pub(super) fn take_phrases(&mut self, language: Language, json: Result<String, BrowserError>) {
        let learnt = json.and_then(|json| {
            language.learn(&json).map_err(|cause| BrowserError(cause.to_string()))
        });
        if learnt.is_err() {
            self.link_language = Some(Language::current());
        }
        match self.waiting_entry.take() {
            Some(entry) => self.follow_entry(entry),
            None => self.restyle(),
        }
        if let Err(cause) = learnt {
            self.warn(cause);
            self.complain(words::NO_LANGUAGE.with(&[&language.own_name()]));
        }
    }
}
