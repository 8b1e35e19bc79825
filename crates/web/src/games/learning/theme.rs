use crate::ui::text::Phrase;

/// An idea of a game: a stage of its course, and a theme of its problems.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Theme {
    /// Its name in links and saves.
    pub id: &'static str,
    /// Of its stage, from 1.
    pub number: usize,
    pub name: Phrase,
    pub aim: Phrase,
    pub marks_its_aim: bool,
}
