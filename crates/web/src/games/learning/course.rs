//! A game's file in `www/courses`: a stage for each theme.

use super::theme::Theme;
use super::tutor::{Task, Tutor};
use crate::ui::text::Language;
use hanpan_protocol::problem::RATINGS;
use serde::Deserialize;
use std::collections::BTreeMap;

/// So many stages can be played by one who cannot read.
const WORDLESS_STAGES: usize = 3;

#[derive(Deserialize)]
struct Written {
    idea: BTreeMap<String, String>,
    positions: Vec<String>,
}

#[derive(Clone)]
pub(crate) struct CourseStage {
    pub theme: Theme,
    /// By the tag of its language.
    idea: BTreeMap<String, String>,
    /// The first is shown, and the rest are set, easy to hard.
    pub tasks: Vec<Task>,
}

impl CourseStage {
    pub(crate) fn idea(&self) -> &str {
        self.idea.get(Language::current().tag()).map_or("", String::as_str)
    }

    pub(crate) fn is_wordless(&self) -> bool {
        self.theme.number <= WORDLESS_STAGES
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum CourseError {
    #[error("the course cannot be read: {0}")]
    NotJson(#[from] serde_json::Error),
    #[error("the course's stage {0} is missing, or has a position that cannot be played")]
    Stage(&'static str),
}

/// The file is an object with each stage under the name of its theme.
pub(crate) fn read(json: &str, tutor: &dyn Tutor) -> Result<Vec<CourseStage>, CourseError> {
    let mut written: BTreeMap<String, Written> = serde_json::from_str(json)?;
    let mut stage = |theme: Theme| {
        let Written { idea, positions } = written.remove(theme.id)?;
        let task =
            |start: &String| tutor.task(&format!("{start}.{}.{}", theme.id, RATINGS.start()));
        let tasks: Vec<Task> = positions.iter().map(task).collect::<Option<_>>()?;
        (!tasks.is_empty()).then_some(CourseStage { theme, idea, tasks })
    };
    tutor
        .themes()
        .into_iter()
        .map(|theme| stage(theme).ok_or(CourseError::Stage(theme.id)))
        .collect()
}
