//! Settings, and the language that the page speaks.

use super::cmd::{Cmd, SiteFile};
use super::model::App;
use crate::platform::error::BrowserError;
use crate::platform::local::Drawer;
use crate::screens::route::Address;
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
        let is_language = assignment.key == LANGUAGE.key;
        self.settings.assign(assignment);
        if is_language {
            self.link_language = None;
            self.write_address();
            self.fetch_language();
        }
        self.restyle();
    }

    /// Applies the settings, and has everything drawn afresh.
    pub(super) fn restyle(&mut self) {
        if self.wanted_language().is_loaded() {
            self.wanted_language().make_current();
        }
        self.cmds.push(Cmd::Restyle(THEME.get(&self.settings).unwrap_or_default()));
        let room = self.room;
        self.at_table(|table, context| table.refit(room, context.settings));
    }

    /// It stays wanted if its file cannot be had, so a reload or the next screen tries again.
    fn wanted_language(&self) -> Language {
        self.link_language.or(LANGUAGE.get(&self.settings)).unwrap_or(self.device.language)
    }

    fn fetch_language(&mut self) {
        let language = self.wanted_language();
        if !language.is_loaded() {
            self.cmds.push(Cmd::Fetch(self.visit, SiteFile::Phrases(language)));
        }
    }

    /// Says whether the waiting entry can be followed now. Only the first, and one that names a
    /// language, wait for its file. After any other the page changes language if the file comes.
    pub(super) fn take_up_language(&mut self) -> bool {
        self.fetch_language();
        let named = self.waiting_entry.as_ref().and_then(|it| Address::parse(&it.hash).language);
        self.wanted_language().is_loaded() || self.visit > 0 && named.is_none()
    }

    pub(super) fn take_phrases(&mut self, language: Language, json: Result<String, BrowserError>) {
        let learnt = json.and_then(|json| {
            language.learn(&json).map_err(|cause| BrowserError(cause.to_string()))
        });
        let wanted = self.wanted_language();
        if language != wanted && !wanted.is_loaded() {
            return;
        }
        // A language is chosen in a sheet. Other tries that fail go unsaid, or every screen would nag.
        let is_awaited = self.waiting_entry.is_some() || self.sheet.is_some();
        match self.waiting_entry.take() {
            Some(entry) => self.follow_entry(entry),
            None => self.restyle(),
        }
        if let Err(cause) = learnt {
            self.warn(cause);
            if is_awaited && !wanted.is_loaded() {
                self.complain(words::NO_LANGUAGE.with(&[&language.own_name()]));
            }
        }
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use crate::app::headless::Headless;
    use crate::app::msg::Msg;
    use crate::app::update::update;
    use crate::platform::location::HistoryEntry;

    fn arrival(language: Language, json: &str) -> Msg {
        Msg::Fetched(0, SiteFile::Phrases(language), Ok(json.to_owned()))
    }

    /// The commands of a message, which `Headless` would carry out at once.
    fn commands(page: &mut Headless, msg: Msg) -> Vec<Cmd> {
        let now = page.app.now;
        update(&mut page.app, msg, now)
    }

    fn link(hash: &str) -> Msg {
        Msg::Navigated(HistoryEntry { hash: hash.to_owned(), game: None })
    }

    #[test]
    fn a_missing_language_leaves_english_says_so_and_stays_in_the_address() {
        let mut page = Headless::at("#/reversi?lang=ko", 7);
        for _ in ["opened", "reloaded"] {
            assert!(page.app.table().is_some());
            assert_eq!(Language::current(), Language::English);
            assert_eq!(page.app.notices, ["한국어 could not be loaded. Check the connection."]);
            page.reload();
        }
    }

    #[test]
    fn the_next_screen_tries_again_without_waiting_or_nagging() {
        let mut page = Headless::at("#/?lang=ko", 7);
        let cmds = commands(&mut page, link("#/omok?vs=human"));
        assert!(cmds.iter().any(|cmd| matches!(cmd, Cmd::Fetch(_, SiteFile::Phrases(_)))));
        assert!(page.app.table().is_some());

        page.send(arrival(Language::Korean, r#"{"ui/LANGUAGE":"언"#));
        assert_eq!((Language::current(), page.app.notices.len()), (Language::English, 0));
        page.send(arrival(Language::Korean, r#"{"ui/LANGUAGE":"언어"}"#));
        assert_eq!(words::LANGUAGE.text(), "언어");
    }

    #[test]
    fn a_file_that_is_no_longer_wanted_neither_complains_nor_ends_the_wait_for_another() {
        let mut page = Headless::at("#/", 7);
        commands(&mut page, link("#/omok?lang=ko"));
        commands(&mut page, link("#/omok?lang=ja"));
        page.send(arrival(Language::Korean, "<html>"));
        assert!(page.app.table().is_none() && page.app.notices.is_empty());

        page.send(arrival(Language::Japanese, "{}"));
        assert!(page.app.table().is_some());
        assert_eq!(Language::current(), Language::Japanese);
    }
}
