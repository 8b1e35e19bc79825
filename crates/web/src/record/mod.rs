//! A game as it is kept: its start, and all that the player did. `docs/formats.md` describes it.

mod format;
mod results;
#[cfg(test)]
mod tests;

pub(crate) use format::{Unreadable, VERSION, Value};
pub(crate) use results::{Tally, tallies};

use crate::game::{Kind, Status};
use hanpan_rules::History;

/// Something that happened in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Move(String),
    /// The engine's move.
    Reply(String),
    /// A move that was refused, or a click that did nothing.
    Miss(String),
    Undo,
    Redo,
    /// Pauses the game, or resumes it.
    Pause,
    /// The player was shown something that the board hides.
    Help,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    /// The game's clock at the time.
    pub ms: u32,
    pub action: Action,
}

impl Entry {
    /// Two tabs get the same reply from the engine, but not at the same moment.
    fn is_same_event(&self, other: &Entry) -> bool {
        self.action == other.action
            && (self.ms == other.ms || matches!(self.action, Action::Reply(_)))
    }
}

/// How a game ended. An unassisted ending stays on record, even if it is taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Finish {
    pub status: Status,
    pub ms: u32,
    pub assisted: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Record {
    pub id: String,
    pub kind: &'static Kind,
    /// Link parameters that give the start. They never change.
    pub start: String,
    /// Whether the start came from a link or a file.
    pub given: bool,
    /// It only ever grows, which is what lets two copies of a record be merged.
    pub log: Vec<Entry>,
    pub clock_ms: u32,
    /// When it was last on the screen or played, in milliseconds since 1970.
    pub touched: f64,
    /// Names and comments that were imported with it.
    pub notes: String,
    // The rest follows from the start and the log. It is kept so that lists need no replay.
    /// The parameters of games like this one, among which results are compared.
    pub variant: String,
    pub status: Status,
    pub moves: u32,
    pub finish: Option<Finish>,
}

/// What to do with a record when another copy of it is stored already.
#[derive(Debug, PartialEq)]
pub(crate) enum Merge {
    /// The stored copy has all that this one has.
    Keep,
    Replace,
    /// They went separate ways, so this one belongs under another id.
    Fork(String),
}

impl Record {
    pub(crate) fn new(id: String, kind: &'static Kind, start: String) -> Record {
        Record {
            id,
            kind,
            start,
            given: false,
            log: Vec::new(),
            clock_ms: 0,
            touched: 0.0,
            notes: String::new(),
            variant: String::new(),
            status: Status::Playing,
            moves: 0,
            finish: None,
        }
    }

    /// Whether the player has made a move, even one since taken back.
    pub(crate) fn has_moves(&self) -> bool {
        self.log.iter().any(|entry| matches!(entry.action, Action::Move(_)))
    }

    /// Whether it is a fresh game of which nothing would be missed.
    pub(crate) fn is_blank(&self) -> bool {
        !self.given && !self.has_moves()
    }

    pub(crate) fn was_helped(&self) -> bool {
        self.log.iter().any(|entry| matches!(entry.action, Action::Undo | Action::Help))
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.log.iter().filter(|entry| entry.action == Action::Pause).count() % 2 == 1
    }

    pub(crate) fn is_in_progress(&self) -> bool {
        self.status == Status::Playing && !self.is_blank()
    }

    /// The date of the daily challenge that it is, if it is one.
    pub(crate) fn date(&self) -> Option<&str> {
        self.start.split('&').find_map(|pair| pair.strip_prefix("daily="))
    }

    pub(crate) fn is_daily(&self) -> bool {
        self.date().is_some()
    }

    /// Whether it is over or came from outside, with a move or more that a player made.
    pub(crate) fn is_reviewable(&self) -> bool {
        let is_brought = self.given && !self.kind.solo;
        self.kind.coaching.is_some()
            && self.moves > 0
            && (self.status != Status::Playing || is_brought)
    }

    /// Whether the game is over, and help went into this ending.
    pub(crate) fn ended_with_help(&self) -> bool {
        let is_helped = |finish: Finish| finish.assisted || finish.status != self.status;
        self.status != Status::Playing && self.finish.is_some_and(is_helped)
    }

    /// The time that counts for a record: that of a solo game won without help.
    pub(crate) fn best_ms(&self) -> Option<u32> {
        let finish = self.finish.filter(|finish| finish.status == Status::Won && !finish.assisted);
        finish.map(|finish| finish.ms)
    }

    /// Names the games whose results go together. A given start may be easy or known by heart,
    /// so those stand apart.
    pub(crate) fn league(&self) -> String {
        format!("{}?{}{}", self.kind.id, self.variant, if self.given { "&given" } else { "" })
    }

    /// The moves that the log leaves standing, after `given`, each with its time.
    pub(crate) fn history(&self, given: Vec<String>) -> History<(String, u32)> {
        let mut history = History::new(given.into_iter().map(|notation| (notation, 0)).collect());
        for Entry { ms, action } in &self.log {
            match action {
                Action::Move(notation) | Action::Reply(notation) => {
                    history.push((notation.clone(), *ms))
                }
                Action::Undo => drop(history.undo()),
                Action::Redo => drop(history.redo()),
                Action::Miss(_) | Action::Pause | Action::Help => {}
            }
        }
        history
    }

    /// `stored` is `None` for a copy that cannot be read, which is never written over.
    pub(crate) fn merge_with(&self, stored: Option<&Record>) -> Merge {
        let Some(stored) = stored.filter(|s| s.kind == self.kind && s.start == self.start) else {
            return self.fork(0);
        };
        let shared = self
            .log
            .iter()
            .zip(&stored.log)
            .take_while(|(own, other)| own.is_same_event(other))
            .count();
        let is_later = self.touched > stored.touched || self.clock_ms > stored.clock_ms;
        match (self.log.len() > shared, stored.log.len() > shared) {
            (true, true) => self.fork(shared + 1),
            (true, false) => Merge::Replace,
            (false, false) if is_later => Merge::Replace,
            (false, _) => Merge::Keep,
        }
    }

    /// The new id follows from where the ways parted, so every later copy finds the same one.
    fn fork(&self, entries: usize) -> Merge {
        let path =
            format!("{} {} {}", self.id, self.start, format::write_log(&self.log[..entries]));
        Merge::Fork(id_from_text(&path))
    }
}

/// FNV-1a, which unlike std's hashers is the same in every release.
pub(crate) fn id_from_text(text: &str) -> String {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    id_from(text.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
}

pub(crate) fn id_from(bits: u64) -> String {
    format!("{bits:016x}")
}
