//! What a puzzle looks like, and how far it is shuffled.

use super::words;
use crate::games::link_error::LinkError;
use crate::games::params::{PICTURE, Params};
use crate::ui::text::Phrase;
use hanpan_rules::Size;

/// The site's own, in `www/pictures`.
pub(super) const PICTURES: [(&str, Phrase); 3] =
    [("cat", words::CAT), ("boat", words::BOAT), ("rocket", words::ROCKET)];

/// What the next shuffle shares with this one, besides its size.
#[derive(Clone, Default)]
pub(super) struct Style {
    /// Empty for numbers.
    pub picture: String,
    pub is_easy: bool,
}

impl Style {
    pub(super) fn read(params: &Params) -> Result<Style, LinkError> {
        let is_photo = |name: &str| {
            name.strip_prefix("photo-").is_some_and(|id| id.bytes().all(|b| b.is_ascii_hexdigit()))
        };
        let known = |name: &str| {
            (is_photo(name) || PICTURES.iter().any(|(own, _)| *own == name))
                .then(|| name.to_owned())
        };
        Ok(Style {
            picture: params.read(PICTURE, "cat, boat, rocket", known)?.unwrap_or_default(),
            is_easy: params
                .read("shuffle", "easy", |shuffle| (shuffle == "easy").then_some(true))?
                .unwrap_or(false),
        })
    }

    pub(super) fn params(&self, size: Size) -> Params {
        let shuffle = if self.is_easy { "easy" } else { "" };
        Params::default().with("size", &size).with("shuffle", &shuffle).with(PICTURE, &self.picture)
    }
}
