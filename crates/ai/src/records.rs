//! What reading a record takes, in every game.

use hanpan_protocol::{Failure, Record};
use hanpan_rules::Color;
use hanpan_rules::record::{Collection, Draft, Lines, Note, RecordError, Source};
use hanpan_rules::tree::Outline;
use std::fmt::Display;

/// The game that a request picks from its record.
pub(crate) struct Picked<Setup> {
    /// `None` if the record is empty.
    pub draft: Option<Draft<Setup>>,
    games: usize,
    skipped: usize,
}

/// What came with a game's moves.
#[derive(Default)]
pub(crate) struct About {
    pub notes: Vec<Note>,
    pub variations: usize,
    pub games: usize,
    pub skipped: usize,
    pub tree: Option<Outline>,
    pub tags: Vec<Note>,
    pub dropped: usize,
    pub resigned: Option<Color>,
}

type Reader<Setup> = fn(&Source) -> Result<Collection<Draft<Setup>>, RecordError>;

pub(crate) fn pick<Setup>(record: &Record, read: Reader<Setup>) -> Result<Picked<Setup>, Failure> {
    let Collection { games: mut drafts, skipped, illegal } =
        match read(&Source::new(&record.bytes)?) {
            Err(RecordError::Empty) => return Ok(Picked { draft: None, games: 1, skipped: 0 }),
            collection => collection?,
        };
    let games = drafts.len();
    let index = record.index.or_else(|| (0..games).find(|it| !illegal.contains(it))).unwrap_or(0);
    if index >= games {
        let message =
            format!("\"index\" is {index}, but the record's games are 0 to {}", games - 1);
        return Err(Failure::bad_request(message));
    }
    Ok(Picked { draft: Some(drafts.swap_remove(index)), games, skipped: skipped + illegal.len() })
}

impl<Setup> Picked<Setup> {
    /// `lines` checks the game's side lines, which only `read` has a use for.
    pub(crate) fn about<M: PartialEq + Display>(
        self,
        lines: impl FnOnce(&Draft<Setup>) -> Lines<M>,
    ) -> About {
        let Picked { draft, games, skipped } = self;
        let Some(draft) = draft else { return About { games, ..About::default() } };
        let Lines { tree, dropped } = lines(&draft);
        let goes_past_end = tree.move_count() > draft.main_line_length();
        let tree = Some(tree.outline()).filter(|outline| goes_past_end || !outline.is_plain());
        About {
            tags: if tree.is_some() { draft.tags() } else { Vec::new() },
            resigned: draft.resigned(),
            variations: draft.variations,
            notes: draft.notes,
            games,
            skipped,
            tree,
            dropped,
        }
    }
}
