//! The page of lessons and puzzles.

use super::action::{Action, Html, PracticeAction};
use super::frame;
use super::route::Route;
use crate::games::coaching::words;
use crate::games::daily::Day;
use crate::games::{self, GAMES};
use crate::ui::node::el;
use crate::ui::{self, icons, widgets};
use hanpan_play::Puzzle;

pub(crate) struct Practice {
    /// The soonest due first, and those that are learnt last.
    pub puzzles: Vec<Puzzle>,
    pub today: Day,
    /// The puzzle last deleted, for Undo.
    pub deleted: Option<Puzzle>,
}

pub(crate) fn page(Practice { puzzles, today, deleted }: &Practice) -> Vec<Html> {
    let lessons = GAMES.iter().filter(|kind| kind.teaching.is_some()).map(|kind| {
        let button = widgets::button("button.card", Action::Go(Route::Lesson(kind)));
        widgets::captioned(button, frame::figure(kind, None), &kind.name)
    });
    let deleted =
        deleted.as_ref().map(|_| frame::deleted(Action::Practice(PracticeAction::Undelete)));
    let list = match puzzles.is_empty() && deleted.is_none() {
        true => el("p.aside").text(&words::NO_PUZZLES),
        false => el("ul.list")
            .maybe(deleted)
            .children(puzzles.iter().filter_map(|it| row(it, *today)).collect()),
    };
    let due = puzzles.iter().filter(|puzzle| puzzle.is_due(today.0)).count();
    let start = || {
        let button =
            widgets::button("button.primary", Action::Practice(PracticeAction::NextPuzzle));
        button.text(&words::START_DUE.with(&[&due]))
    };
    let page = el("div.archive")
        .child(frame::bar(&Route::Home, ui::words::HOME, words::PRACTICE))
        .child(el("h2").text(&words::LESSONS))
        .child(el("div.lessons").children(lessons.collect()))
        .child(el("h2").text(&words::PUZZLES));
    vec![page.maybe((due > 0).then(start)).child(list)]
}

fn row(puzzle: &Puzzle, today: Day) -> Option<Html> {
    let when = match puzzle.due.saturating_sub(today.0) {
        _ if puzzle.is_learnt() => words::LEARNT.to_string(),
        0 => words::DUE_NOW.to_string(),
        days => words::DUE_IN.with(&[&days]),
    };
    let title = el("p")
        .child(el("strong").text(&games::named(&puzzle.game)?.name))
        .text(&" ")
        .child(el("span").text(&words::MOVE_NUMBER.with(&[&puzzle.move_number()])));
    let delete = Action::Practice(PracticeAction::Delete(puzzle.id()));
    let row = el("li")
        .child(el("div").child(title).child(el("small").text(&when)))
        .child(widgets::round(Action::Go(Route::Puzzle(puzzle.id())), icons::PLAY, words::SOLVE))
        .child(widgets::round(delete, icons::DELETE, ui::words::DELETE));
    Some(row)
}
