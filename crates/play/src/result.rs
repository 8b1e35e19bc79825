//! The one place that decides what a match's result is.

use crate::clock::Ms;
use crate::rules::Status;
use crate::seat::Seating;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub status: Status,
    pub ms: Ms,
    pub assisted: bool,
}

impl Ending {
    /// The time that competes for a record: that of a solo game won without help.
    pub fn best_ms(self) -> Option<Ms> {
        (self.status == Status::Won && !self.assisted).then_some(self.ms)
    }
}

/// A win of the player's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    pub assisted: bool,
    /// Whether someone else made some of the computer's moves, or it some of the player's.
    pub changed_hands: bool,
    /// With the weakest level that played.
    pub seating: Seating,
}

/// What lists show of a match. It is derived from the events, and stored only as a cache.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    /// The link parameters of the matches among which its result is compared.
    pub variant: String,
    pub status: Status,
    pub moves: usize,
    /// The ending on the board, unless it came with the start.
    pub ending: Option<Ending>,
    /// The ending that counts.
    pub result: Option<Ending>,
}

#[derive(Clone, Copy)]
pub(crate) struct Counted {
    pub ending: Ending,
    /// The seating that it counts for.
    pub seating: Seating,
    pub helps: usize,
}

#[derive(Clone, Default)]
pub(crate) struct Results {
    /// That of the last step, played or undone. Redo returns to it, and does not make a new one.
    pub at_end_of_line: Option<Ending>,
    pub counted: Option<Counted>,
    /// Any later one follows an Undo, and so is no better, unless this one was another's work.
    pub first_win: Option<Win>,
}

impl Results {
    /// The last ending counts, so the result never contradicts the board. But a result that was earned
    /// without help outlasts an ending that agrees with it, and a solo win outlasts a loss.
    pub(crate) fn note(&mut self, reached: Counted, win: Option<Win>) {
        let ending = reached.ending;
        let stands = self.counted.is_some_and(|Counted { ending: earlier, .. }| {
            let agrees = earlier.status == ending.status;
            agrees && !earlier.assisted || !agrees && earlier.status == Status::Won
        });
        if !stands {
            self.counted = Some(reached);
        }
        self.at_end_of_line = Some(ending);
        self.first_win = self.first_win.into_iter().chain(win).min_by_key(|win| win.changed_hands);
    }
}
