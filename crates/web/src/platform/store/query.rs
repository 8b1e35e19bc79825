//! What the app asks of storage, and what it hears back.

use crate::platform::error::BrowserError;
use hanpan_play::{MatchId, Recency, Record, Unreadable};
use std::collections::BTreeSet;

pub(crate) enum Query {
    Match(MatchId),
    Matches(Vec<MatchId>),
    /// The latest on a shelf, up to a limit or to the first that is `enough`.
    Recent {
        shelf: String,
        limit: usize,
        enough: fn(&Record) -> bool,
    },
    /// The latest that are wanted, of all these shelves, and older than `before`.
    Listed {
        shelves: Vec<String>,
        before: Option<Recency>,
        limit: usize,
        is_wanted: Box<dyn Fn(&Record) -> bool>,
    },
    All,
    /// All, but only if some record is too damaged to be in any list, where it would go unnoticed.
    Strays,
}

impl Query {
    /// Whatever its limit.
    pub(crate) fn may_give(&self, record: &Record, now: u64) -> bool {
        match self {
            Query::Match(id) => record.id == *id,
            Query::Matches(ids) => ids.contains(&record.id),
            Query::Recent { shelf, .. } => record.start.shelf() == *shelf,
            Query::Listed { shelves, before, is_wanted, .. } => {
                shelves.contains(&record.start.shelf())
                    && before.as_ref().is_none_or(|before| record.recency(now) < *before)
                    && is_wanted(record)
            }
            Query::All => true,
            Query::Strays => false,
        }
    }
}

#[derive(Default)]
pub(crate) struct Found {
    /// Whole, each once, and the latest first.
    pub records: Vec<Record>,
    /// They stay where they are, untouched.
    pub unreadable: Vec<(MatchId, Unreadable)>,
    /// Why it has only what this page has yet to store.
    pub failure: Option<BrowserError>,
}

/// Which matches there are, without their contents.
#[derive(Default)]
pub(crate) struct Survey {
    pub all: BTreeSet<MatchId>,
    /// Those that were touched since the time that was asked about.
    pub touched: BTreeSet<MatchId>,
    /// Why it has only what this page has yet to store.
    pub failure: Option<BrowserError>,
}

#[derive(Debug)]
pub(crate) enum SaveNews {
    Failed(BrowserError),
    /// Another tab took the match another way, so this copy has a new id.
    Forked {
        from: MatchId,
        to: MatchId,
    },
    /// The pages that the save left out are not there: another tab has deleted or replaced them.
    Incomplete(MatchId),
}
