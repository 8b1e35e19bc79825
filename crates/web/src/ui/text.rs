//! Text in three languages. English is compiled in, and the others are files that load when wanted.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::fmt::{self, Display};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    English,
    Korean,
    Japanese,
}

type Phrasebook = BTreeMap<String, String>;

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::English) };
    /// By language. One that is loaded stays for the life of the page.
    static BOOKS: [Cell<Option<&'static Phrasebook>>; 3] = const { [const { Cell::new(None) }; 3] };
}

impl Language {
    pub(crate) const ALL: [Language; 3] = [Self::English, Self::Korean, Self::Japanese];

    pub(crate) fn current() -> Language {
        CURRENT.get()
    }

    pub(crate) fn make_current(self) {
        CURRENT.set(self);
    }

    /// The language of a tag such as `ko` or `ja-JP`.
    pub(crate) fn from_tag(tag: &str) -> Option<Language> {
        let primary = tag.split('-').next()?;
        Self::ALL.into_iter().find(|language| language.tag().eq_ignore_ascii_case(primary))
    }

    pub(crate) fn tag(self) -> &'static str {
        match self {
            Language::English => "en",
            Language::Korean => "ko",
            Language::Japanese => "ja",
        }
    }

    pub(crate) fn own_name(self) -> &'static str {
        match self {
            Language::English => "English",
            Language::Korean => "한국어",
            Language::Japanese => "日本語",
        }
    }

    pub(crate) fn is_loaded(self) -> bool {
        self == Language::English || self.book().is_some()
    }

    /// Takes its file: a JSON object from each phrase's key to its text.
    pub(crate) fn learn(self, json: &str) -> Result<(), serde_json::Error> {
        let book: Phrasebook = serde_json::from_str(json)?;
        BOOKS.with(|books| books[self as usize].set(Some(Box::leak(Box::new(book)))));
        Ok(())
    }

    fn book(self) -> Option<&'static Phrasebook> {
        BOOKS.with(|books| books[self as usize].get())
    }
}

/// An entry of a `words.json`. `{0}` stands for the first argument, and `{0:disc/discs}` picks a form by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Phrase {
    key: &'static str,
    english: &'static str,
}

impl Phrase {
    pub(crate) const fn new(key: &'static str, english: &'static str) -> Phrase {
        Phrase { key, english }
    }

    pub(crate) fn text(self) -> &'static str {
        let translated = Language::current().book().and_then(|book| book.get(self.key));
        translated.map_or(self.english, String::as_str)
    }

    /// The text with its placeholders filled. An argument is never searched for placeholders.
    pub(crate) fn with(self, arguments: &[&dyn Display]) -> String {
        self.fill(&arguments.iter().map(ToString::to_string).collect::<Vec<_>>())
    }

    pub(crate) fn fill(self, arguments: &[String]) -> String {
        let mut pieces = self.text().split('{');
        let mut filled = pieces.next().unwrap_or("").to_owned();
        for (placeholder, after) in pieces.filter_map(|piece| piece.split_once('}')) {
            let (number, forms) = placeholder.split_once(':').unwrap_or((placeholder, ""));
            let argument = number.parse().ok().and_then(|number: usize| arguments.get(number));
            let argument = argument.map_or("", String::as_str);
            filled += match forms.split_once('/') {
                Some((one, _)) if argument == "1" => one,
                Some((_, many)) => many,
                None => argument,
            };
            filled += after;
        }
        filled
    }
}

impl Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TURNS: Phrase = Phrase::new("TURNS", "{1} turns {0} {0:disc/discs}");

    #[test]
    fn placeholders_are_filled_once_and_pick_their_form() {
        assert_eq!(TURNS.with(&[&1, &"{0}"]), "{0} turns 1 disc");
        assert_eq!(TURNS.with(&[&2, &"f5"]), "f5 turns 2 discs");
    }

    #[test]
    fn a_phrase_is_found_by_its_key_or_else_is_english() {
        let japanese = Language::from_tag("JA-jp").unwrap();
        assert!(japanese.learn(r#"{"TURNS": "#).is_err() && !japanese.is_loaded());
        japanese.learn(r#"{"TURNS": "{1} {0}個"}"#).unwrap();
        japanese.make_current();
        assert_eq!(TURNS.with(&[&2, &"f5"]), "f5 2個");
        assert_eq!(Phrase::new("NEW", "New").text(), "New");
    }
}
