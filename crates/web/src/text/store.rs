//! Phrases held in the program itself, as they are in tests. The site has them `apart`.

use super::Language;

macro_rules! store_phrases {
    ($($name:ident: $forms:expr;)*) => {$(
        pub(crate) const $name: $crate::text::Phrase = $crate::text::Phrase($forms);
    )*};
}

/// Its three forms, with tabs between.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Phrase(pub &'static str);

impl Phrase {
    pub(crate) fn text(self) -> &'static str {
        self.0.split('\t').nth(Language::current() as usize).unwrap_or("")
    }
}

pub(crate) fn has(_: Language) -> bool {
    true
}

pub(crate) fn learn(_: Language, _phrasebook: String) {}
