//! What sets a game's problems and rules on them, in the board's own cell numbers.

use super::theme::Theme;
use crate::games::coaching::advice::{Advice, Reason};
use crate::games::question::Asking;
use crate::ui::text::Phrase;

/// A position as `matches::scripted` takes it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StartPosition {
    pub link: String,
    pub moves: String,
}

/// A problem, or one position of a stage.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Task {
    pub id: String,
    /// Its name among those that were seen.
    pub key: String,
    pub theme: Theme,
    pub rating: u16,
    pub rule: Option<Phrase>,
    pub start: StartPosition,
}

/// The protocol's `AttemptAnswer` describes the fields.
pub(crate) enum Ruling {
    Open { replies: Vec<usize>, advice: Box<Advice> },
    Solved { replies: Vec<usize>, reason: Reason },
    Wrong { replies: Vec<usize>, fault: Option<Reason>, unlucky: Option<StartPosition> },
}

/// Which problem is wanted next.
pub(crate) struct ProblemRequest {
    pub rating: u16,
    pub seed: u64,
    pub theme: Option<Theme>,
    pub seen: String,
}

/// `Tutoring` without its types.
pub(crate) trait Tutor {
    /// In the order of the course.
    fn themes(&self) -> Vec<Theme>;

    /// `None` for what is not the id of one of this game's problems.
    fn task(&self, id: &str) -> Option<Task>;

    fn ask_problem(&self, request: ProblemRequest) -> Asking<Task>;

    /// After these moves, as they are displayed. `None` if the last is no move to judge.
    fn ask_ruling(&self, task: &Task, moves: &[String]) -> Option<Asking<Ruling>>;

    fn theme(&self, id: &str) -> Option<Theme> {
        self.themes().into_iter().find(|theme| theme.id == id)
    }
}
