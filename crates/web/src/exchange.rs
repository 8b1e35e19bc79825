//! Records that go out in other programs' formats, and those that come in through the engine.
//! The engine has the readers, which keeps them off the page's thread and out of its download.

/// A field of the engine's answer as text, by a path such as `start.board`. A list is joined with
/// commas, and what is missing is empty.
pub(crate) type Answer<'a> = &'a dyn Fn(&str) -> String;

/// The present game in one format.
pub(crate) struct Export {
    pub format: String,
    pub extension: &'static str,
    pub contents: Contents,
    /// Whether it shows what the board still hides, so that the game counts as assisted.
    pub gives_away: bool,
}

pub(crate) enum Contents {
    Text(String),
    Binary(Vec<u8>),
}

impl Export {
    pub(crate) fn text(
        format: &dyn std::fmt::Display,
        extension: &'static str,
        text: String,
    ) -> Self {
        Export {
            format: format.to_string(),
            extension,
            contents: Contents::Text(text),
            gives_away: false,
        }
    }
}

/// A file that is being imported.
pub(crate) struct Import {
    pub kind: &'static crate::game::Kind,
    pub base64: String,
    /// The names and comments of each game in it.
    pub games: Vec<String>,
}

/// One of a record's notes, as the player is shown it.
pub(crate) fn note(label: &str, text: &str) -> String {
    match label {
        "" | "C" | "GC" | "GN" => text.to_owned(),
        "PB" | "Black" => format!("{}: {text}", crate::duel::BLACK),
        "PW" | "White" => format!("{}: {text}", crate::duel::WHITE),
        _ => format!("{label}: {text}"),
    }
}
