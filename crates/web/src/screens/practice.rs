//! The page of lessons and puzzles.

use super::action::{Action, Html, PracticeAction};
use super::frame::{self, Listed};
use super::learn::parts;
use super::route::Route;
use crate::games::coaching::words;
use crate::games::day::Day;
use crate::games::learning::studies::Studies;
use crate::games::{self, GAMES};
use crate::ui::node::el;
use crate::ui::{self, icons, widgets};
use hanpan_play::Puzzle;

pub(crate) struct Practice {
    /// The soonest due first, and those that are learnt last.
    pub rows: Vec<Listed<Puzzle>>,
    pub today: Day,
}

impl Practice {
    pub(crate) fn puzzles(&self) -> impl Iterator<Item = &Puzzle> {
        self.rows.iter().filter(|row| !row.is_deleted).map(|row| &row.item)
    }
}

pub(crate) fn page(
    practice @ Practice { rows, today }: &Practice,
    studies: &Studies,
    news: Html,
) -> Vec<Html> {
    let lessons = GAMES.iter().filter(|kind| kind.teaching.is_some()).map(|kind| {
        let button = widgets::button("button.card", Action::Go(Route::Lesson(kind)));
        widgets::captioned(button, frame::figure(kind, None), &kind.name)
    });
    let list = match rows.is_empty() {
        true => el("p.aside").text(&words::NO_PUZZLES),
        false => {
            el("ul.list").children(rows.iter().filter_map(|it| row(it, *today, studies)).collect())
        }
    };
    let due = practice.puzzles().filter(|puzzle| puzzle.is_due(today.0)).count();
    let start = || {
        let button =
            widgets::button("button.primary", Action::Practice(PracticeAction::NextPuzzle));
        button.text(&words::START_DUE.with(&[&due]))
    };
    let page = el("div.archive")
        .child(frame::bar(&Route::Learn(None), ui::words::PREVIOUS, words::PRACTICE))
        .child(news)
        .child(el("h2").text(&words::PUZZLES))
        // It is there even when empty, so that the list keeps its elements, and with them the focus.
        .child(el("div.optional").maybe((due > 0).then(start)))
        .child(list)
        .child(el("h2").text(&words::LESSONS))
        .child(el("div.lessons").children(lessons.collect()));
    vec![page]
}

fn row(
    Listed { item: puzzle, is_deleted }: &Listed<Puzzle>,
    today: Day,
    studies: &Studies,
) -> Option<Html> {
    let kind = games::named(&puzzle.game)?;
    let when = match puzzle.due.saturating_sub(today.0) {
        _ if puzzle.is_learnt() => words::LEARNT.to_string(),
        0 => words::DUE_NOW.to_string(),
        days => words::DUE_IN.with(&[&days]),
    };
    let title = el("p")
        .child(el("strong").text(&parts::puzzle_name(kind, puzzle, studies)))
        .text(&" ")
        .child(el("span").text(&kind.name));
    if *is_deleted {
        return Some(frame::deleted(
            title,
            Action::Practice(PracticeAction::Undelete(puzzle.id())),
        ));
    }
    let delete = Action::Practice(PracticeAction::Delete(puzzle.id()));
    let row = el("li")
        .child(el("div.position").child(parts::picture(kind, &puzzle.link, &puzzle.moves)))
        .child(el("div").child(title).child(el("small").text(&when)))
        .child(widgets::round(Action::Go(Route::Puzzle(puzzle.id())), icons::PLAY, words::SOLVE))
        .child(widgets::round(delete, icons::DELETE, ui::words::DELETE));
    Some(row)
}
