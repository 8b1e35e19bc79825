//! An answer of the coach's. It is kept as it came, and worded when shown, in that moment's language.

use crate::game::Game;
use hanpan_rules::{Color, Size};
use std::rc::Rc;

/// See `exchange::Answer`.
pub(crate) type Fields = Rc<dyn Fn(&str) -> String>;

#[derive(Clone)]
pub(crate) struct Said {
    pub fields: Fields,
    /// Whose turn it was.
    pub mover: Option<Color>,
}

impl Said {
    pub(crate) fn get(&self, path: &str) -> String {
        (self.fields)(path)
    }

    /// A field of the `reason` or of the `fault`.
    pub(crate) fn part(&self, of: &str, name: &str) -> String {
        self.get(&format!("{of}.{name}"))
    }

    /// An engine that failed says nothing.
    pub(crate) fn has(&self, path: &str) -> bool {
        !self.get(path).is_empty()
    }

    pub(crate) fn holds(&self, path: &str) -> bool {
        self.get(path) == "true"
    }

    pub(crate) fn number(&self, path: &str) -> usize {
        self.get(path).parse().unwrap_or(0)
    }
}

/// The cells of a list of names or of `[x,y]`. What is neither, such as a pass, is `None`.
pub(crate) fn cells(list: &str, game: &dyn Game, size: Size) -> Vec<Option<usize>> {
    let (mut words, mut cells) = (list.split(',').filter(|word| !word.is_empty()), Vec::new());
    while let Some(word) = words.next() {
        cells.push(match word.parse() {
            Ok(x) => words.next().and_then(|y| size.cell(x, y.parse().ok()?)),
            Err(_) => (0..size.cells()).find(|&cell| game.cell_name(cell).as_deref() == Some(word)),
        });
    }
    cells
}
