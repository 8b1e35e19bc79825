//! What is above the board, or beside it on a wide screen. The styles show as much as there is room for.

use super::{exercise, gauges, graph, move_list, seats};
use crate::games::coaching::{self, teaching::LessonStep};
use crate::games::ladder;
use crate::games::matches::{Match, MatchExt};
use crate::games::panel::Readout;
use crate::modes::lesson::Lesson;
use crate::modes::mode::Mode;
use crate::modes::replay::Replay;
use crate::modes::table::Table;
use crate::screens::action::{Action, Html, SheetKind};
use crate::screens::surroundings::Surroundings;
use crate::screens::{frame, medals, progress};
use crate::ui::node::el;
use crate::ui::settings::FIGURES;
use crate::ui::{widgets, words};

pub(super) fn head(
    table: &Table,
    readout: Readout,
    goal: Option<Html>,
    around: Surroundings,
) -> Html {
    let status = match readout {
        Readout::Sides(scores) => seats::seats(table, scores),
        Readout::Counter { icon, label, value } => {
            gauges::gauges(table, gauges::gauge("counter", icon, label, &value), around)
        }
    };
    let graph = match &table.mode {
        Mode::Replay(replay @ Replay { review: Some(review), exploring: None, .. }) => {
            Some(graph::graph(&replay.original, review, replay.ply()))
        }
        _ => None,
    };
    let task = match &table.mode {
        Mode::Exercise(it) => Some(exercise::heading(it, table.shown().kind(), around)),
        _ => None,
    };
    let solo = table.play().map(|play| &play.game).filter(|game| game.kind().is_solo());
    let goal = goal.filter(|_| table.shown().is_playing() && !around.has_lost_picture);
    let league = |game: &Match| around.career(game.kind())?.league_of(game);
    el("div.head")
        .flag("data-figures", FIGURES.is_on(around.settings))
        .child(status)
        .maybe(graph)
        .maybe(task)
        .maybe(solo.and_then(|game| goal.or_else(|| shelf(game, around))))
        .maybe(solo.map(|game| progress::sitting::beside_board(league(game), around.now)))
        .maybe(move_list::list(table))
        .maybe(if let Mode::Lesson(lesson) = &table.mode { Some(steps(lesson)) } else { None })
}

/// What a lesson has said, to be read again.
fn steps(lesson: &Lesson) -> Html {
    let (steps, title) = (lesson.steps_so_far(), coaching::words::LESSONS);
    let step = |(step, number): (&LessonStep, usize)| {
        el("li").flag("aria-current", number == steps.len() && !lesson.is_over()).text(&step.words)
    };
    frame::journal("section.journal steps", title)
        .child(el("p.caption").child(el("strong").text(&title)))
        .child(el("ol").children(steps.iter().zip(1..).map(step).collect()))
}

/// The game's medals in small, as the way to its ladder, once there is one to show.
fn shelf(game: &Match, around: Surroundings) -> Option<Html> {
    let rungs = ladder::rungs(game.kind());
    (0..rungs.len()).find_map(|at| around.medal(game.kind(), at))?;
    let present = ladder::rung_of(game);
    let medal = |(at, rung)| {
        medals::medal(rung, around.medal(game.kind(), at)).flag("data-present", Some(at) == present)
    };
    let shelf = widgets::button("button.medal-shelf", Action::Open(SheetKind::Medals))
        .attr("aria-label", &words::MEDALS)
        .attr("title", &words::MEDALS)
        .children(rungs.into_iter().enumerate().map(medal).collect());
    Some(shelf)
}
