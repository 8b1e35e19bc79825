//! Practice puzzles, a key each in `localStorage`. One that cannot be read stays as it is.

use crate::browser::local;
use crate::coach::Puzzle;

const PREFIX: &str = "hanpan:puzzle:";

/// By id, as they are stored.
pub(super) fn written() -> Vec<(String, String)> {
    local::entries(PREFIX)
}

/// The soonest due first, and those that are learnt last.
pub(crate) fn all() -> Vec<Puzzle> {
    let mut all: Vec<Puzzle> = Vec::new();
    let rank = |puzzle: &Puzzle| (puzzle.is_learnt(), puzzle.due, puzzle.move_number());
    for puzzle in written().iter().filter_map(|(_, text)| Puzzle::parse(text)) {
        all.insert(all.partition_point(|other| rank(other) <= rank(&puzzle)), puzzle);
    }
    all
}

pub(crate) fn load(id: &str) -> Option<Puzzle> {
    Puzzle::parse(&local::get(PREFIX, id)?)
}

pub(crate) fn save(puzzle: &Puzzle) {
    local::set(PREFIX, &puzzle.id(), Some(&puzzle.to_string()));
}

pub(crate) fn delete(id: &str) {
    local::set(PREFIX, id, None);
}

/// Stores one unless a copy is here that was answered no earlier, and says whether it did.
pub(crate) fn merge(id: &str, text: &str) -> bool {
    let is_later =
        |stored: String| Some(Puzzle::parse(text)?.is_later_than(&Puzzle::parse(&stored)?));
    let is_needed = local::get(PREFIX, id).is_none_or(|stored| is_later(stored) == Some(true));
    if is_needed {
        local::set(PREFIX, id, Some(text));
    }
    is_needed && local::get(PREFIX, id).as_deref() == Some(text)
}
