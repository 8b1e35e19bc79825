//! A game as it is kept: its start, and all that the player did.

/// Something that the player did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Move(String),
    /// A move that was refused, or a click that did nothing.
    Miss(String),
    Undo,
    Redo,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    /// The game's clock at the time.
    pub ms: u32,
    pub action: Action,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Record {
    /// Link parameters that give the start.
    pub start: String,
    /// Whether the start came from a link or a file.
    pub given: bool,
    pub log: Vec<Entry>,
    pub clock_ms: u32,
}

impl Record {
    /// Whether the player has made a move, even one since taken back.
    pub(crate) fn has_moves(&self) -> bool {
        self.log.iter().any(|entry| matches!(entry.action, Action::Move(_)))
    }

    /// Whether it is a fresh game of which nothing would be missed.
    pub(crate) fn is_blank(&self) -> bool {
        !self.given && !self.has_moves()
    }
}
