//! Practice puzzles, a key each in `localStorage`. One that cannot be read stays as it is.

use crate::platform::error::BrowserError;
use crate::platform::local::Drawer;
use hanpan_play::Puzzle;

pub(crate) fn all() -> Vec<Puzzle> {
    Drawer::Puzzle.entries().iter().filter_map(|(_, text)| Puzzle::parse(text)).collect()
}

pub(crate) fn save(puzzle: &Puzzle) -> Result<(), BrowserError> {
    Drawer::Puzzle.set(&puzzle.id(), Some(&puzzle.to_string()))
}

/// Stores one unless it is here already.
pub(crate) fn add(puzzle: &Puzzle) -> Result<(), BrowserError> {
    match Drawer::Puzzle.get(&puzzle.id())? {
        Some(_) => Ok(()),
        None => save(puzzle),
    }
}

pub(crate) fn delete(id: &str) -> Result<(), BrowserError> {
    Drawer::Puzzle.set(id, None)
}

/// Stores one unless a copy is here that was answered no earlier, and says whether it did.
pub(super) fn merge(id: &str, text: &str) -> Result<bool, BrowserError> {
    let brought = Puzzle::parse(text);
    let id = brought.as_ref().map_or(id.to_owned(), Puzzle::id);
    let is_later = |stored: String| Some(brought?.is_later_than(&Puzzle::parse(&stored)?));
    let is_needed = Drawer::Puzzle.get(&id)?.is_none_or(|stored| is_later(stored) == Some(true));
    if is_needed {
        Drawer::Puzzle.set(&id, Some(text))?;
    }
    Ok(is_needed)
}
