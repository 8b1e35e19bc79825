//! What the board is being used for.

use super::aid::Aid;
use super::analysis::mode::Analysis;
use super::behaviour::Behaviour;
use super::edit::Edit;
use super::exercise::mode::Exercise;
use super::lesson::Lesson;
use super::play::mode::Play;
use super::problem::Problem;
use super::replay::Replay;
use super::review::judging::Review;

#[allow(clippy::large_enum_variant, reason = "there is only ever one")]
pub(crate) enum Mode {
    Play(Play),
    Analyse(Analysis),
    Replay(Replay),
    Edit(Edit),
    Lesson(Lesson),
    Problem(Problem),
    Exercise(Exercise),
}

impl Mode {
    pub(crate) fn review_mut(&mut self) -> Option<&mut Review> {
        match self {
            Mode::Analyse(Analysis { review, .. })
            | Mode::Replay(Replay { review, exploring: None, .. }) => review.as_mut(),
            _ => None,
        }
    }

    pub(crate) fn behaviour(&self) -> &dyn Behaviour {
        match self {
            Mode::Play(play) => play,
            Mode::Analyse(analysis) => analysis,
            Mode::Replay(replay) => replay,
            Mode::Edit(edit) => edit,
            Mode::Lesson(lesson) => lesson,
            Mode::Problem(problem) => problem,
            Mode::Exercise(exercise) => exercise,
        }
    }

    pub(super) fn behaviour_mut(&mut self) -> &mut dyn Behaviour {
        match self {
            Mode::Play(play) => play,
            Mode::Analyse(analysis) => analysis,
            Mode::Replay(replay) => replay,
            Mode::Edit(edit) => edit,
            Mode::Lesson(lesson) => lesson,
            Mode::Problem(problem) => problem,
            Mode::Exercise(exercise) => exercise,
        }
    }

    pub(crate) fn aid(&self) -> Option<&Aid> {
        match self {
            Mode::Play(Play { aid, .. })
            | Mode::Problem(Problem { aid, .. })
            | Mode::Exercise(Exercise { aid, .. }) => Some(aid),
            Mode::Replay(replay) => replay.exploring.as_ref().map(|exploring| &exploring.aid),
            Mode::Analyse(_) | Mode::Edit(_) | Mode::Lesson(_) => None,
        }
    }

    pub(super) fn aid_mut(&mut self) -> Option<&mut Aid> {
        match self {
            Mode::Play(Play { aid, .. })
            | Mode::Problem(Problem { aid, .. })
            | Mode::Exercise(Exercise { aid, .. }) => Some(aid),
            Mode::Replay(replay) => replay.exploring.as_mut().map(|exploring| &mut exploring.aid),
            Mode::Analyse(_) | Mode::Edit(_) | Mode::Lesson(_) => None,
        }
    }
}
