//! Text in three languages. A phrase that lacks one, or a placeholder, does not compile.

#[cfg_attr(feature = "phrasebooks", path = "apart.rs")]
#[macro_use]
pub(crate) mod store;

pub(crate) use store::Phrase;

use std::cell::Cell;
use std::fmt::{Display, Write};

/// Declares phrases, each as `NAME: "English", "한국어", "日本語";`, once in a module.
/// `{0}` stands for the first argument, and `{0:disc/discs}` picks a form by it.
macro_rules! phrases {
    ($($name:ident: $english:literal, $korean:literal, $japanese:literal;)*) => {
        const _: () = {$(
            assert!($crate::text::agree($english, $korean) && $crate::text::agree($english, $japanese));
        )*};
        store_phrases!($($name: concat!($english, "\t", $korean, "\t", $japanese);)*);
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    English,
    Korean,
    Japanese,
}

thread_local! {
    static LANGUAGE: Cell<Language> = const { Cell::new(Language::English) };
}

impl Language {
    pub(crate) const ALL: [Language; 3] = [Self::English, Self::Korean, Self::Japanese];

    pub(crate) fn current() -> Language {
        LANGUAGE.get()
    }

    pub(crate) fn make_current(self) {
        LANGUAGE.set(self);
    }

    /// The language of a tag such as `ko` or `ja-JP`.
    pub(crate) fn from_tag(tag: &str) -> Option<Language> {
        let primary = tag.split('-').next()?;
        Self::ALL.into_iter().find(|language| language.tag().eq_ignore_ascii_case(primary))
    }

    pub(crate) fn tag(self) -> &'static str {
        ["en", "ko", "ja"][self as usize]
    }

    pub(crate) fn own_name(self) -> &'static str {
        ["English", "한국어", "日本語"][self as usize]
    }
}

impl Phrase {
    /// The text with its placeholders filled. An argument is never searched for placeholders.
    pub(crate) fn with(self, arguments: &[&dyn Display]) -> String {
        let mut pieces = self.text().split('{');
        let mut filled = pieces.next().unwrap_or("").to_owned();
        for (placeholder, after) in pieces.filter_map(|piece| piece.split_once('}')) {
            let argument = arguments[usize::from(placeholder.as_bytes()[0] - b'0')];
            let _ = match placeholder.get(2..).and_then(|forms| forms.split_once('/')) {
                Some((one, _)) if argument.to_string() == "1" => write!(filled, "{one}{after}"),
                Some((_, many)) => write!(filled, "{many}{after}"),
                None => write!(filled, "{argument}{after}"),
            };
        }
        filled
    }
}

impl Display for Phrase {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.text())
    }
}

/// Whether two forms both have text, and use the same arguments.
pub(crate) const fn agree(one: &str, other: &str) -> bool {
    const fn arguments(form: &[u8]) -> u32 {
        let (mut used, mut at) = (0, 0);
        while at < form.len() {
            if form[at] == b'{' {
                used |= 1 << (form[at + 1] - b'0');
            }
            at += 1;
        }
        used
    }
    !one.is_empty() && !other.is_empty() && arguments(one.as_bytes()) == arguments(other.as_bytes())
}

/// The parts with a separator between. The library's `join` is half a KB more of the download.
pub(crate) fn join<T: Display>(parts: impl IntoIterator<Item = T>, separator: &str) -> String {
    #[inline(never)]
    fn append(joined: &mut String, separator: &str, part: &dyn Display) {
        let _ = write!(joined, "{}{part}", if joined.is_empty() { "" } else { separator });
    }
    let mut joined = String::new();
    for part in parts {
        append(&mut joined, separator, &part);
    }
    joined
}

/// A duration as a clock shows it: `0:07`, `12:34` or `1:02:03`.
pub(crate) fn clock(ms: u32) -> String {
    let (hours, minutes, seconds) = (ms / 3_600_000, ms / 60_000 % 60, ms / 1000 % 60);
    if hours > 0 {
        format!("{hours}:{minutes:02}:{seconds:02}")
    } else {
        format!("{minutes}:{seconds:02}")
    }
}

/// A duration to the millisecond, for results.
pub(crate) fn precise_clock(ms: u32) -> String {
    format!("{}.{:03}", clock(ms), ms % 1000)
}

#[cfg(test)]
mod tests {
    use super::*;

    phrases! {
        TURNS: "{1} turns {0} {0:disc/discs}", "{1} {0}개", "{1} {0}個";
    }

    #[test]
    fn placeholders_are_filled_once_and_pick_their_form() {
        assert_eq!(TURNS.with(&[&1, &"{0}"]), "{0} turns 1 disc");
        assert_eq!(TURNS.with(&[&2, &"f5"]), "f5 turns 2 discs");
        Language::from_tag("JA-jp").unwrap().make_current();
        assert_eq!(TURNS.with(&[&2, &"f5"]), "f5 2個");
    }

    #[test]
    fn a_form_that_is_empty_or_drops_an_argument_disagrees() {
        assert!(agree("{0} of {1}", "{1} 중 {0}"));
        assert!(!agree("Undo", "") && !agree("{0} of {1}", "{0}"));
    }

    #[test]
    fn clocks_grow_to_hours() {
        assert_eq!([7_999, 754_000, 3_723_000].map(clock), ["0:07", "12:34", "1:02:03"]);
        assert_eq!(precise_clock(61_090), "1:01.090");
    }
}
