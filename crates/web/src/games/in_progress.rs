//! Which of a game's stored matches its card goes on with.

use super::matches::{Match, MatchExt};

/// Whether a match tells what its card does, so that no earlier one matters. One that is blank, or
/// that came by link and is over, hides nothing.
pub(crate) fn decides_card(game: &Match) -> bool {
    game.is_in_progress() || !game.is_playing() && !game.came_by_link()
}

/// Of one game's matches, the latest first, the place of the one in progress.
pub(crate) fn index_in(latest_first: &[Match]) -> Option<usize> {
    latest_first.iter().position(decides_card).filter(|&at| latest_first[at].is_playing())
}
