//! Phrases kept out of the wasm, so that a player downloads one language and not three.
//!
//! They are compiled into a custom section, which `scripts/phrasebooks.mjs` turns into a file for
//! each language. A line of such a file is a module's number and its phrases, with tabs between.

use super::Language;
use std::cell::Cell;

macro_rules! store_phrases {
    ($($name:ident: $forms:expr;)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum PhraseIndex { $($name),* }

        $(pub(crate) const $name: $crate::text::Phrase =
            $crate::text::Phrase::new(module_path!(), PhraseIndex::$name as u8);)*

        const _: () = {
            const TEXT: &str = concat!(module_path!(), $("\t", $forms,)* "\n");
            #[unsafe(link_section = "phrases")]
            #[allow(dead_code)]
            static SECTION: [u8; TEXT.len()] = *TEXT.as_bytes().first_chunk().unwrap();
        };
    };
}

thread_local! {
    /// By language, each phrase with its text.
    static BOOKS: [Cell<&'static [(Phrase, &'static str)]>; 3] = const { [const { Cell::new(&[]) }; 3] };
}

/// Its module's number, and its place there in the lowest byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Phrase(u32);

impl Phrase {
    /// The build numbers modules the same way, and fails if two get one number.
    pub(crate) const fn new(module: &str, index: u8) -> Phrase {
        let (mut number, mut at) = (0, 0);
        while at < module.len() {
            number = (number * 31 + module.as_bytes()[at] as u32) % 4093;
            at += 1;
        }
        Phrase(number << 8 | index as u32)
    }

    pub(crate) fn text(self) -> &'static str {
        let found = book(Language::current()).iter().find(|(phrase, _)| *phrase == self);
        found.map_or("", |(_, text)| text)
    }
}

fn book(language: Language) -> &'static [(Phrase, &'static str)] {
    BOOKS.with(|books| books[language as usize].get())
}

pub(crate) fn has(language: Language) -> bool {
    !book(language).is_empty()
}

pub(crate) fn learn(language: Language, phrasebook: String) {
    let mut book = Vec::new();
    for line in phrasebook.leak().split('\n') {
        let mut texts = line.split('\t');
        let Some(Ok(module)) = texts.next().map(str::parse::<usize>) else { continue };
        for (number, text) in (module << 8..).zip(texts) {
            book.push((Phrase(number as u32), text));
        }
    }
    BOOKS.with(|books| books[language as usize].set(book.leak()));
}
