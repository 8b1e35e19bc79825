//! What stored matches say together: which one a card goes on with.

use super::matches::{self, Match, MatchExt};
use hanpan_play::{Prefix, Record, Unreadable};

/// The record with a summary that can be trusted: its own, or one derived from its log.
pub(crate) fn summarised(record: Record) -> Result<Record, Unreadable> {
    match (&record.summary, super::named(&record.start.game)) {
        (Some(_), Some(_)) => Ok(record),
        _ => {
            let summary = matches::resume(&record)?.to_record(Prefix::EMPTY).summary;
            Ok(Record { summary, ..record })
        }
    }
}

/// Whether a match tells what its card does, so that no earlier one matters. One that is blank, or
/// that came by link and is over, hides nothing.
pub(crate) fn decides_card(game: &Match) -> bool {
    game.is_in_progress() || !game.is_playing() && !game.came_by_link()
}

/// Of one game's matches, the latest first, the place of the one in progress.
pub(crate) fn in_progress(latest_first: &[Match]) -> Option<usize> {
    latest_first.iter().position(decides_card).filter(|&at| latest_first[at].is_playing())
}
