//! What the coach says under the board, and the buttons of its tasks.

use super::{Node, el, icons, widgets};
use crate::coach::{Telling, words};
use crate::route::Page;
use crate::table::{Stage, Table, Task};

const TONES: [&str; 3] = ["plain", "good", "bad"];

pub(super) fn note(table: &Table, telling: &Telling) -> Node {
    let (mut sentences, shows_better) =
        (el("div"), table.review.as_ref().is_some_and(|it| it.shows_better));
    for (index, sentence) in telling.sentences.iter().enumerate() {
        // Of a review's two, the one that is pressed has its marks on the board.
        let line = match telling.sentences.len() {
            1 => el("p"),
            _ => widgets::button("button", "review-side")
                .attr("data-value", &index)
                .attr("aria-pressed", &(index == usize::from(shows_better))),
        };
        let line = line.attr("data-tone", &TONES[sentence.tone as usize]);
        sentences = sentences
            .child(line.child(el("b").text(&sentence.lead)).text(&" ").text(&sentence.text));
    }
    let mut note = el("div.note").child(sentences);
    if let Some((shown, all)) = telling.steps {
        let step = |action, icon, name, to: usize| {
            widgets::round(action, icon, name)
                .attr("data-value", &to)
                .flag("aria-disabled", to == 0 || to > all)
        };
        note = note
            .child(step("hint-back", icons::BACK, crate::words::PREVIOUS, shown - 1))
            .child(step("hint-on", icons::NEXT, crate::words::NEXT, shown + 1));
    } else if table.hint.is_some()
        && table.is_live()
        && table.session.game.solution_request().is_some()
    {
        note = note.child(widgets::round("show", icons::SHORTCUT, crate::words::SHORTEST_WAY));
    }
    note
}

/// The hint's button says what it will do next. Once the game is over, it is the review's.
pub(super) fn button(table: &Table) -> Option<Node> {
    table.session.kind().coaching?;
    if !table.is_playing() && table.is_live() {
        return Some(widgets::tool("review", icons::GRAPH, words::REVIEW, table.session.ply() > 0));
    }
    let caption = table.hint.as_ref().map_or(words::HINT, |hint| match hint.stage {
        Stage::Where => words::WHY,
        Stage::Why => words::WHERE,
        Stage::Move => words::HIDE,
    });
    Some(
        widgets::tool("hint", icons::HINT, caption, table.can_hint())
            .flag("data-lit", table.hint.is_some()),
    )
}

pub(super) fn study_tools(table: &Table, task: &Task, own: Option<Node>, page: Page) -> Node {
    let is_solved = matches!(task, Task::Solved(_));
    let tools = el("div.tools");
    let explore = || widgets::tool("explore", icons::ZOOM_IN, words::EXPLORE, table.is_playing());
    let tools = match page {
        Page::Practice => tools,
        _ => tools.child(
            widgets::tool("study-end", icons::GRAPH, words::REVIEW, true)
                .flag("data-lit", is_solved),
        ),
    };
    let tools = tools.maybe(own.filter(|_| !is_solved));
    let tools = match task {
        Task::Explore(_) => tools
            .child(widgets::tool("undo", icons::UNDO, crate::words::UNDO, table.can_undo()))
            .maybe(button(table))
            .child(widgets::tool("play-on", icons::PLAY, words::PLAY_ON, table.is_playing())),
        Task::Find { .. } => tools.maybe(button(table)),
        Task::Solved(_) => tools.child(explore()),
    };
    let next = || {
        widgets::tool("puzzle-next", icons::NEXT, crate::words::NEXT, true)
            .flag("data-lit", is_solved)
    };
    tools.maybe(matches!(page, Page::Practice).then(next))
}

pub(super) fn lesson_tools(table: &Table, is_over: bool) -> Node {
    let play = widgets::tool("go", icons::PLAY, words::PLAY, true).flag("data-lit", is_over);
    el("div.tools")
        .child(widgets::tool("lesson-again", icons::NEW, words::AGAIN, true))
        .child(play.attr("data-value", &Page::Game(table.session.kind()).hash()))
}
