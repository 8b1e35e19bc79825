//! What Learn shares with the table, the list of puzzles and Progress.

use crate::games::kind::Kind;
use crate::games::learning::course::CourseStage;
use crate::games::learning::studies::Studies;
use crate::games::learning::theme::Theme;
use crate::games::learning::tutor::StartPosition;
use crate::games::learning::words;
use crate::screens::action::Html;
use crate::screens::frame;
use crate::ui::icons;
use crate::ui::node::el;
use crate::ui::text::Phrase;
use hanpan_play::{Puzzle, Standing};

pub(in crate::screens) fn stars(count: u8) -> Html {
    let star = |place| icons::STAR.node().flag("data-won", place < count);
    el("span.stars")
        .attr("role", &"img")
        .attr("aria-label", &words::STARS.with(&[&count, &Standing::MOST_STARS]))
        .children((0..Standing::MOST_STARS).map(star).collect())
}

/// A picture of a position, as `matches::scripted` takes it.
pub(in crate::screens) fn picture(kind: &Kind, link: &str, moves: &str) -> Html {
    frame::figure(kind, None).attr("data-position", &format_args!("{link} {moves}"))
}

pub(super) fn stage_picture(kind: &Kind, stages: &[CourseStage], theme: Theme) -> Html {
    match stages.get(theme.number - 1).map(|stage| &stage.tasks[0].start) {
        Some(StartPosition { link, moves }) => picture(kind, link, moves),
        None => el("span.emblem").child(icons::LESSON.node()),
    }
}

/// Until its theme is known, and if it has none, it goes by what it asks for.
pub(in crate::screens) fn puzzle_name(kind: &Kind, puzzle: &Puzzle, studies: &Studies) -> Phrase {
    studies.theme_of(kind, puzzle).map_or(words::BETTER_MOVE, |theme| theme.name)
}
