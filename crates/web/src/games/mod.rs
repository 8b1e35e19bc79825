//! The games. Each is typed throughout, and plugs in through `traits`. `position` erases the types.

pub(crate) mod analysis;
pub(crate) mod arrival;
pub(crate) mod cell_size;
pub(crate) mod coaching;
pub(crate) mod daily;
pub(crate) mod day;
pub(crate) mod duel;
pub(crate) mod exchange;
pub(crate) mod far;
pub(crate) mod figures;
pub(crate) mod in_progress;
pub(crate) mod kind;
pub(crate) mod ladder;
pub(crate) mod learning;
pub(crate) mod link_error;
pub(crate) mod matches;
pub(crate) mod panel;
pub(crate) mod params;
pub(crate) mod position;
pub(crate) mod progress;
pub(crate) mod question;
#[cfg(test)]
mod tests;
pub(crate) mod traits;
pub(crate) mod view;
pub(crate) mod work;

use hanpan_play::Start;

words!("games");

/// Declares each game's folder, and lists them in the order of the home screen.
macro_rules! games {
    ($($game:ident,)+) => {
        $(mod $game;)+
        pub(crate) const GAMES: &[&kind::Kind] = &[$(&$game::entry::KIND),+];
    };
}

games! {
    reversi,
    omok,
    mines,
    slide,
}

/// By its name in links and saves.
pub(crate) fn named(id: &str) -> Option<&'static kind::Kind> {
    GAMES.iter().copied().find(|kind| kind.id == id)
}

/// The lists that these games' matches are kept in.
pub(crate) fn shelves(kinds: &[&kind::Kind]) -> Vec<String> {
    let shelves = [str::to_owned, Start::daily_shelf, Start::analysis_shelf, Start::far_shelf];
    kinds.iter().flat_map(|kind| shelves.map(|shelf| shelf(kind.id))).collect()
}
