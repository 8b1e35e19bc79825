//! Which language the page speaks, and fetching its phrases.

use super::App;
use crate::browser::{device, files, preferences};
use crate::text::{self, Language};
use crate::{settings, words};

impl App {
    pub(super) fn wanted_language(&self) -> Language {
        let chosen = self.settings.0.get(settings::LANGUAGE).and_then(Language::from_tag);
        self.link_language.or(chosen).unwrap_or_else(preferences::browser_language)
    }

    /// Whether the wanted language's phrases are here. If not they are fetched, and `then` follows.
    pub(super) fn has_phrases(&mut self, then: fn(&mut App)) -> bool {
        let language = self.wanted_language();
        if text::store::has(language) {
            return true;
        }
        self.later(files::text(language.tag().to_owned()), move |app, phrasebook| {
            if let Some(phrasebook) = phrasebook {
                text::store::learn(language, phrasebook);
                then(app);
            } else if text::store::has(Language::current()) {
                app.link_language = Some(Language::current());
                then(app);
                app.complain(words::NO_LANGUAGE.with(&[&language.own_name()]));
            } else {
                device::signal("hanpan:unloaded");
            }
        });
        false
    }
}
