//! The page of lessons and puzzles.

use super::{Node, el, icons, widgets};
use crate::coach::{Puzzle, words};
use crate::route::Page;

#[derive(Default)]
pub(crate) struct Practice {
    pub puzzles: Vec<Puzzle>,
    /// In days since 1970.
    pub today: usize,
    /// The puzzle last deleted, for Undo.
    pub deleted: Option<Puzzle>,
}

pub(crate) fn page(Practice { puzzles, today, deleted }: &Practice) -> Vec<Node> {
    let mut lessons = el("div.lessons");
    for kind in crate::GAMES.iter().filter(|kind| kind.coaching.is_some()) {
        let button = widgets::button("button.card", "lesson").attr("data-value", &kind.id);
        lessons = lessons
            .child(button.child(widgets::figure(kind, None)).child(el("span").text(&kind.name)));
    }
    let undo =
        || widgets::button("button.secondary", "puzzle-undelete").text(&crate::words::UNDELETE);
    let deleted = deleted
        .as_ref()
        .map(|_| el("li").child(el("p").text(&crate::words::DELETED)).child(undo()));
    let list = match puzzles.is_empty() && deleted.is_none() {
        true => el("p.aside").text(&words::NO_PUZZLES),
        false => puzzles
            .iter()
            .fold(el("ul.list").maybe(deleted), |list, it| list.child(row(it, *today))),
    };
    let due = puzzles.iter().filter(|puzzle| puzzle.is_due(*today)).count();
    let start =
        || widgets::button("button.primary", "puzzle-next").text(&words::START_DUE.with(&[&due]));
    let page = el("div.archive")
        .child(widgets::bar(Page::Home, crate::words::HOME, words::PRACTICE))
        .child(el("h2").text(&words::LESSONS))
        .child(lessons)
        .child(el("h2").text(&words::PUZZLES));
    vec![page.maybe((due > 0).then(start)).child(list)]
}

fn row(puzzle: &Puzzle, today: usize) -> Node {
    let when = match puzzle.due.saturating_sub(today) {
        _ if puzzle.is_learnt() => words::LEARNT.to_string(),
        0 => words::DUE_NOW.to_string(),
        days => words::DUE_IN.with(&[&days]),
    };
    let title = el("p")
        .child(el("strong").text(&puzzle.kind.name))
        .text(&" ")
        .child(el("span").text(&words::MOVE_NUMBER.with(&[&puzzle.move_number()])));
    let action =
        |action, icon, name| widgets::round(action, icon, name).attr("data-value", &puzzle.id());
    el("li")
        .child(el("div").child(title).child(el("small").text(&when)))
        .child(action("puzzle", icons::PLAY, words::SOLVE))
        .child(action("puzzle-delete", icons::DELETE, crate::words::DELETE))
}
