//! One short list: the player's mistakes that are due, the next stage, and a few problems.

use super::parts;
use crate::games::kind::Kind;
use crate::games::learning::course::CourseStage;
use crate::games::learning::studies::PROBLEMS_A_DAY;
use crate::games::learning::theme::Theme;
use crate::games::learning::words;
use crate::screens::action::Html;
use crate::screens::route::{Route, Stream};
use crate::screens::surroundings::Surroundings;
use crate::ui::icons::{self, Icon};
use crate::ui::node::el;
use hanpan_play::Puzzle;
use std::fmt::Display;

const MOST_MISTAKES: usize = 3;

pub(super) fn list(
    kind: &'static Kind,
    stages: &[CourseStage],
    puzzles: &[Puzzle],
    around: Surroundings,
) -> Html {
    let studies = around.studies;
    let due = puzzles.iter().filter(|it| it.game == kind.id && it.is_due(around.today.0));
    let mistake = |puzzle: &Puzzle| {
        let (picture, name) = (
            parts::picture(kind, &puzzle.link, &puzzle.moves),
            parts::puzzle_name(kind, puzzle, studies),
        );
        row(&Route::Puzzle(puzzle.id()), picture, &name, &words::FROM_YOUR_GAME, icons::NEXT)
    };
    let stage = |theme: Theme| {
        let place = words::STAGE_OF.with(&[&theme.number, &kind.themes().len()]);
        let picture = parts::stage_picture(kind, stages, theme);
        row(&Route::stage(kind, theme), picture, &theme.name, &place, icons::NEXT)
    };
    let problems = |theme: Theme| {
        let done = studies.of(kind).tried_since(theme.id, around.midnight).min(PROBLEMS_A_DAY);
        let route = Route::Problems(kind, Stream { theme: Some(theme), id: None });
        let (count, is_done) =
            (words::PROBLEMS_DONE.with(&[&done, &PROBLEMS_A_DAY]), done == PROBLEMS_A_DAY);
        let sign = if is_done { icons::CHECK } else { icons::NEXT };
        row(
            &route,
            el("span.emblem").child(icons::TARGET.node()),
            &words::PROBLEMS_ON.with(&[&theme.name]),
            &count,
            sign,
        )
    };
    el("ul.list errands")
        .children(due.take(MOST_MISTAKES).map(mistake).collect())
        .maybe(studies.next_stage(kind).map(stage))
        .maybe(studies.weakest_theme(kind, around.midnight).map(problems))
}

fn row(route: &Route, picture: Html, name: &dyn Display, detail: &dyn Display, sign: Icon) -> Html {
    let about = el("div").child(el("strong").text(name)).child(el("small").text(detail));
    el("li")
        .child(el("a").attr("href", &route.hash()).child(picture).child(about).child(sign.node()))
}
