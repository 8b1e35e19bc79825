//! Keeps the game on the screen saved, and hears back from storage.

use super::App;
use crate::browser::device;
use crate::record::{Merge, Unreadable};
use crate::storage::{self, News};
use crate::words;

/// What the last save held, to tell whether another is due.
#[derive(Default)]
pub(super) struct Saved {
    entries: usize,
    clock_ms: u32,
    /// Whether the player has been told that saving fails.
    warned: bool,
}

impl App {
    /// Saves the game if it has changed, or if it has just been `seated` and so is the latest.
    pub(super) fn save(&mut self, seated: bool) {
        let Some(table) = self.table.as_mut().filter(|table| table.is_live()) else {
            return;
        };
        let record = &mut table.session.record;
        let was_played = record.log.len() != self.saved.entries;
        if seated || was_played {
            record.touched = storage::touch();
        } else if record.clock_ms == self.saved.clock_ms {
            return;
        }
        (self.saved.entries, self.saved.clock_ms) = (record.log.len(), record.clock_ms);
        storage::save(record);
        // Some browsers ask the player, so it is not done before there is something to lose.
        if record.has_moves() && self.once.first("persist") {
            device::persist();
        }
    }

    pub(super) fn hear(&mut self, news: News) {
        match news {
            News::NotSaved => {
                if !std::mem::replace(&mut self.saved.warned, true) {
                    self.notify(words::NOT_SAVED.to_string());
                }
            }
            News::NotRead => self.notify(words::NOT_READ.to_string()),
            News::SetAside { id, why } => {
                if self.once.first(&format!("set-aside:{id}")) {
                    self.notify(match why {
                        Unreadable::Damaged => words::SET_ASIDE_DAMAGED.to_string(),
                        Unreadable::Newer => words::SET_ASIDE_NEWER.to_string(),
                    });
                }
            }
            News::Forked { from, to } => {
                if let Some(table) = self.table.as_mut().filter(|t| t.session.record.id == from) {
                    table.session.record.id = to;
                    self.write_address();
                }
            }
            News::Times { id, times } => {
                if let Some(table) = self.table.as_mut().filter(|t| t.session.record.id == id) {
                    table.recent_times = times;
                }
            }
            News::Best { id } => {
                self.at_table(|table, _| table.is_best |= table.session.record.id == id)
            }
        }
    }

    /// Takes up the moves that another tab has added to this game.
    pub(super) fn catch_up(&mut self) {
        let Some(table) = self.table.as_ref().filter(|table| table.is_live()) else {
            return;
        };
        let id = table.session.record.id.clone();
        self.later(async move { storage::load(&id).await }, |app, stored| {
            let (Some(table), Some(stored)) = (&app.table, stored) else { return };
            let own = &table.session.record;
            let is_ahead = stored.record.id == own.id && stored.record.log.len() > own.log.len();
            if is_ahead && own.merge_with(Some(&stored.record)) == Merge::Keep {
                app.seat(stored);
            }
        });
    }
}
