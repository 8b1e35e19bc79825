//! All that can happen to the app.

use super::cmd::{Delivery, Purpose, SiteFile, Visit};
use crate::board::gesture::pointer::{Pointer, Wheel};
use crate::board::keys::KeyPress;
use crate::board::layout::Room;
use crate::platform::error::BrowserError;
use crate::platform::location::HistoryEntry;
use crate::platform::store::query::{Found, SaveNews, Survey};
use crate::platform::transport;
use crate::screens::action::Action;
use crate::ui::text::Language;
use crate::ui::widgets;
use hanpan_play::{MatchId, Puzzle};

pub(crate) enum Msg {
    Started(HistoryEntry),
    Navigated(HistoryEntry),

    /// A button was pressed, or a form sent with these entries.
    Act(Action, Vec<widgets::FormField>),
    Pointer(Pointer),
    /// A screen reader clicked a cell.
    Chosen(usize),
    Wheel(Wheel),
    Key {
        press: KeyPress,
        is_repeat: bool,
        is_on_button: bool,
    },
    /// A pointer went down anywhere.
    PointerUsed,
    /// A record, a link or a backup was pasted, dropped or chosen.
    Import(Result<Vec<u8>, FileError>),
    /// With the name that it is stored under.
    PhotoKept(Visit, Result<String, PhotoError>),

    /// The timer has gone off.
    Wake,
    Resized(Room),
    Restyled,
    Focused,
    Visibility {
        is_hidden: bool,
    },
    UpdateReady,
    Installable,
    Installed,
    /// The device has a voice for these languages.
    Voices(Vec<Language>),

    /// The engine's line for the request with this id.
    Answered(u32, Result<String, BrowserError>),
    PoolAnswered(u32, Result<String, BrowserError>),
    Far(transport::News),
    Fetched(Visit, SiteFile, Result<String, BrowserError>),
    PictureLoaded(Visit, Result<(), BrowserError>),
    Copied(Result<(), BrowserError>),
    /// The player has handed a text to another app.
    Shared,

    Saved(SaveNews),
    Found(Visit, Box<Purpose>, Found),
    /// With its JSON, which is empty if there is none.
    LedgerLoaded(String),
    Surveyed(Survey),
    Deleted(Visit, MatchId, Result<(), BrowserError>),
    /// With the whole log of courses and problems, as it is stored.
    Learnt(Result<Vec<(String, String)>, BrowserError>),
    Puzzles(Visit, Vec<Puzzle>),
    /// So many of a review's puzzles were new.
    PuzzlesAdded(Result<usize, BrowserError>),
    /// A puzzle could not be saved or deleted.
    PuzzleFailed(BrowserError),
    /// With those that were removed.
    PhotosRemoved(Result<Vec<String>, BrowserError>),
    /// The database could not be read, so a backup lacks what is in it.
    BackupIncomplete(BrowserError),
    /// With its JSON.
    BackupGathered(Delivery, String),
    /// A part of a backup is stored, and so many of it were new or later.
    Restored(Result<usize, BrowserError>),
    PhotosAdded(Result<(), BrowserError>),
}

pub(crate) enum FileError {
    /// There were so many.
    NotOne(usize),
    TooLarge,
    Unreadable(BrowserError),
}

/// Each has the name of the file.
pub(crate) enum PhotoError {
    NotAPicture(String, BrowserError),
    NotKept(String, BrowserError),
}
