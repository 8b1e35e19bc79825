//! What is around the board in a stage or a problem.

use super::{banner, coach};
use crate::games::coaching::words as coaching;
use crate::games::kind::Kind;
use crate::games::learning::theme::Theme;
use crate::games::learning::words;
use crate::games::matches::MatchExt;
use crate::modes::command::Command;
use crate::modes::exercise::mode::Exercise;
use crate::modes::exercise::walk::Walk;
use crate::modes::table::Table;
use crate::screens::action::{Action, Html, LearnAction, PracticeAction, SheetKind};
use crate::screens::learn::parts;
use crate::screens::route::{Route, Stream};
use crate::screens::surroundings::Surroundings;
use crate::ui::node::el;
use crate::ui::widgets::{self, tool};
use crate::ui::{self, icons};

/// A stage's idea and how far it has come, or a problem's rating beside the player's.
pub(super) fn heading(exercise: &Exercise, kind: &Kind, around: Surroundings) -> Html {
    let Some(walk) = &exercise.walk else { return ratings(exercise, kind, around) };
    let step = |place: usize| {
        let result =
            walk.results.get(place).map(|&is_clean| if is_clean { "clean" } else { "slipped" });
        el("i")
            .attr("data-result", &result.unwrap_or(""))
            .flag("data-present", place == walk.results.len())
    };
    let steps = el("div.steps-done").flag("aria-hidden", true);
    el("section.task")
        .attr("data-stage", &walk.stage.theme.number)
        .child(steps.children((0..walk.stage.tasks.len()).map(step).collect()))
        .maybe((!is_said_below(exercise, walk)).then(|| el("p.idea").text(&walk.stage.idea())))
}

fn is_said_below(exercise: &Exercise, walk: &Walk) -> bool {
    walk.is_showing() && !exercise.is_solved()
}

fn ratings(exercise: &Exercise, kind: &Kind, around: Surroundings) -> Html {
    let task = exercise.task();
    let change = exercise
        .rating_change
        .filter(|&change| change != 0)
        .map(|change| el("em").flag("data-up", change > 0).text(&format_args!("{change:+}")));
    let own = words::YOUR_RATING.with(&[&around.studies.of(kind).rating()]);
    // The theme would be a hint, unless the player chose it.
    let is_chosen = matches!(around.route, Route::Problems(_, Stream { theme: Some(_), .. }));
    let name = if is_chosen || exercise.is_solved() { task.theme.name } else { words::PROBLEM };
    let ratings = el("p.ratings")
        .child(el("span").text(&name))
        .child(el("small").text(&format_args!(" · {} ", words::RATED.with(&[&task.rating]))))
        .child(el("strong").text(&own).text(&" ").maybe(change));
    el("section.task").child(ratings)
}

/// The end of a stage, which leads on to problems of its theme.
pub(super) fn verdict(stars: u8, kind: &'static Kind, theme: Theme) -> Html {
    let stream = Stream { theme: Some(theme), id: None };
    let problems = el("a.primary").attr("href", &Route::Problems(kind, stream).hash());
    el("div.verdict starred")
        .child(parts::stars(stars))
        .child(banner::lines(&words::STAGE_DONE, ""))
        .child(widgets::captioned(problems, icons::TARGET.node(), &words::PROBLEMS))
}

/// `own` is the game's own control.
pub(super) fn tools(table: &Table, exercise: &Exercise, own: Option<Html>) -> Vec<Html> {
    let next = |action, is_enabled| {
        tool(action, icons::NEXT, ui::words::NEXT, is_enabled)
            .flag("data-lit", exercise.is_solved())
    };
    let (kind, hint) = (table.shown().kind(), coach::button(table));
    let tools = match &exercise.walk {
        None => {
            let choose =
                tool(Action::Open(SheetKind::Problems), icons::TARGET, words::CHOOSE, true);
            [own, hint, Some(choose), Some(next(Action::Learn(LearnAction::NextProblem), true))]
        }
        Some(walk) if walk.stars().is_some() => {
            let again = Action::Practice(PracticeAction::LessonAgain);
            let play = tool(Action::Go(Route::game(kind)), icons::PLAY, coaching::PLAY, true);
            let following = kind.themes().get(walk.stage.theme.number).copied();
            let following =
                following.map(|it| next(Action::Learn(LearnAction::NextStage(it)), true));
            [Some(tool(again, icons::NEW, coaching::AGAIN, true)), Some(play), following, None]
        }
        Some(_) => {
            [own, hint, Some(next(Action::Table(Command::GoOn), exercise.is_solved())), None]
        }
    };
    tools.into_iter().flatten().collect()
}
