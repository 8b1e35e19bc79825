//! What the player has stored: matches, photos and puzzles.
//!
//! A save goes at once to the journal, which a reload cannot interrupt, and from there into
//! IndexedDB. What has not arrived is read from the journal, so with storage full or blocked
//! everything still works until the page is closed.

pub(crate) mod backup;
mod database;
mod journal;
mod latest;
pub(crate) mod learning;
pub(crate) mod ledger;
pub(crate) mod matches;
pub(crate) mod photos;
pub(crate) mod puzzles;
pub(crate) mod query;
mod shelf;
pub(crate) mod suspension;
