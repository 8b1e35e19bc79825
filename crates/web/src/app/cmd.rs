//! What `update` asks of the world.

use crate::board::cue::Cue;
use crate::games::arrival::Arrival;
use crate::games::daily::Challenge;
use crate::games::far::link::FarLink;
use crate::games::figures::LaidOut;
use crate::games::kind::Kind;
use crate::games::matches::Match;
use crate::platform::device::Signal;
use crate::platform::local::Drawer;
use crate::platform::location::HistoryEntry;
use crate::platform::store::backup::Batch;
use crate::platform::store::query::Query;
use crate::platform::transport;
use crate::screens::history_filter::Filter;
use crate::screens::route::Study;
use crate::ui::settings::Theme;
use crate::ui::text::Language;
use hanpan_play::{MatchId, Puzzle, Record};

/// Counts the screens shown, so that what was fetched for one never lands on the next.
pub(crate) type Visit = u32;

pub(crate) enum Cmd {
    /// The event was used, so the browser must not act on it.
    Consume,
    Paint,
    Cue(Cue),
    /// Breaks off what a voice is reading, and has it read this.
    ReadAloud(String),
    /// Another screen follows.
    NewScreen,
    Restyle(Theme),
    Signal(Signal),
    /// A cause for the console.
    Warn(String),

    Push(HistoryEntry),
    Replace(HistoryEntry),
    Back,

    Ask {
        id: u32,
        line: String,
    },
    StopEngine,
    AskPool {
        worker: usize,
        id: u32,
        line: String,
    },
    ReleasePool,
    Far(transport::Request),
    Fetch(Visit, SiteFile),
    LoadPicture(Visit, String),

    Save(Box<Record>),
    Find(Visit, Box<Purpose>, Vec<Query>),
    /// Lists all matches, and those of these shelves that were touched since a time.
    Survey {
        shelves: Vec<String>,
        since: u64,
    },
    LoadLedger,
    SaveLedger(String),
    Delete(Visit, MatchId),
    /// Deletes a match that was never played, unless another tab has since played it.
    Discard(MatchId),
    /// Asks the browser not to evict what is stored.
    Persist,
    /// Stores a value, or with `None` removes it.
    Keep(Drawer, String, Option<String>),
    /// Adds to the stored log of courses and problems, and reads the whole.
    Learn(Vec<(String, String)>),
    LoadPuzzles(Visit),
    SavePuzzle(Puzzle),
    /// Stores those that are not here yet.
    AddPuzzles(Vec<Puzzle>),
    DeletePuzzle(String),
    /// Stores a backup's puzzles, as lines of text.
    MergePuzzles(Vec<String>),
    RestorePhotos(Vec<String>),
    /// Puts back those that were removed.
    AddPhotos(Vec<String>),
    RemovePhotos,
    /// Gathers everything, with what the page holds even where storage is blocked.
    Backup {
        settings: Vec<(String, String)>,
        learning: Vec<(String, String)>,
        delivery: Delivery,
    },
    Restore(Batch),

    Copy(String),
    Share(String),
    ShareBackup(String),
    Download {
        name: String,
        bytes: Vec<u8>,
    },
    SavePicture {
        name: String,
        picture: Box<LaidOut>,
    },
}

/// How a backup leaves the page.
#[derive(Clone, Copy)]
pub(crate) enum Delivery {
    Download,
    /// By the sheet's buttons, for browsers inside other apps, which cannot download.
    Sheet,
}

#[derive(Clone, Copy)]
pub(crate) enum SiteFile {
    Phrases(Language),
    /// The list of a game's challenges that has this one.
    Dailies(&'static Kind, Challenge),
    Course(&'static Kind),
}

impl SiteFile {
    /// As `index.html` lists it.
    pub(super) fn name(self) -> String {
        match self {
            SiteFile::Phrases(language) => language.tag().to_owned(),
            SiteFile::Course(kind) => format!("course-{}", kind.id),
            SiteFile::Dailies(kind, challenge) => format!("daily-{}", challenge.series(kind)),
        }
    }
}

/// Why matches are looked for. It comes back with them.
pub(crate) enum Purpose {
    Home,
    FarGames,
    /// A page of the history: its first, or the next.
    Rows {
        is_first: bool,
        filter: Filter,
    },
    /// The next batch for the ledger.
    Count,
    /// To go on with the match that has this id, or else with the game's match in progress.
    Resume(&'static Kind, Option<MatchId>),
    /// To go on with the game's match in progress, and offer one on this rung of its ladder.
    Climb(&'static Kind, usize),
    /// To go on with one that was picked from a list.
    ResumePicked(MatchId),
    Link(Arrival),
    Far(Box<FarLink>),
    File {
        arrival: Arrival,
        /// What the player is told of how it was read.
        remarks: Vec<String>,
    },
    Daily(&'static Kind, Challenge),
    Analysis(MatchId, Study),
    /// What is stored of a position on the analysis board, which is this if nothing is.
    Board(Box<Match>),
    /// To take up what another tab has added to the match in play.
    CatchUp,
    /// Only to tell of those that cannot be read.
    Strays,
}
