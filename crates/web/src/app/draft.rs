//! A position that is being set up, in the form that outlasts a reload.

use crate::games::matches::Match;
use crate::games::params::Params;
use std::fmt::{self, Display};

/// It holds only while the match that waits for it is as it was left.
pub(super) struct Draft {
    waiting_id: String,
    waiting_events: usize,
    pub link: Params,
}

impl Draft {
    pub(super) fn new(waiting: &Match, link: Params) -> Draft {
        Draft { waiting_id: waiting.id.to_string(), waiting_events: waiting.event_count(), link }
    }

    pub(super) fn read(text: &str) -> Option<Draft> {
        // An id from a backup may have spaces in it.
        let (rest, link) = text.rsplit_once(' ')?;
        let (id, events) = rest.rsplit_once(' ')?;
        Some(Draft {
            waiting_id: id.to_owned(),
            waiting_events: events.parse().ok()?,
            link: Params::parse(link),
        })
    }

    pub(super) fn is_for(&self, game: &Match) -> bool {
        self.waiting_id == game.id.as_str() && self.waiting_events == game.event_count()
    }
}

impl Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.waiting_id, self.waiting_events, self.link)
    }
}
