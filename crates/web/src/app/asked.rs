//! The questions that are with the engine, by the ids of their requests.

use super::cmd::Visit;
use crate::games::exchange::Import;
use crate::games::kind::Kind;
use crate::games::learning::theme::Theme;
use crate::games::learning::tutor::Task;
use crate::games::question::{Answered, Question};
use crate::modes::behaviour::Reply;
use crate::screens::sheets::sheet::GameFile;
use std::rc::Rc;

#[derive(Default)]
pub(super) struct Asked {
    last_id: u32,
    /// One is out at a time, so fast play cannot queue up work.
    pub table: Option<TableQuestion>,
    pub imports: Vec<Pending<Reading>>,
    pub lookup: Option<Pending<Lookup>>,
    /// The last screen on which a puzzle's theme could not be had.
    pub failed_on: Option<Visit>,
    /// The game that the worker was last made ready for.
    pub warm: Option<&'static Kind>,
}

impl Asked {
    pub(super) fn next_id(&mut self) -> u32 {
        self.last_id += 1;
        self.last_id
    }
}

pub(super) struct Pending<T> {
    pub id: u32,
    /// The screen that asked.
    pub visit: Visit,
    pub question: Question<T>,
}

pub(super) struct TableQuestion {
    pub id: u32,
    /// The serial of the table that asked.
    pub serial: u64,
    /// Whether play waits for it.
    pub is_move: bool,
    pub question: Question<Reply>,
}

/// How far the engine has come with a file.
pub(super) enum Reading {
    Recognised(Answered<GameFile>),
    /// One of its games, from 0.
    Read(Rc<GameFile>, usize, Answered<Import>),
}

pub(super) enum Lookup {
    /// With the theme that was asked for.
    Problem(Option<Theme>, Answered<Task>),
    /// Of the puzzle with this id.
    Theme(&'static Kind, String, Answered<Option<Theme>>),
}
