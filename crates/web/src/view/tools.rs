//! The large buttons under the board.

use super::play::Setting;
use super::{Node, coach, el, icons, players, review, widgets};
use crate::table::Table;
use crate::{duel, words};

pub(super) fn row(table: &Table, own: Option<Node>, setting: &Setting) -> Node {
    if table.editor.is_some() {
        players::editor_tools(table.can_undo())
    } else if let Some(lesson) = &table.lesson {
        coach::lesson_tools(table, lesson.is_over())
    } else if let Some(task) = table.task() {
        coach::study_tools(table, task, own, setting.page)
    } else if let Some(review) = &table.review {
        review::tools(table, review)
    } else if table.replay.is_some() {
        replay_tools(table)
    } else if let Some(demo) = &table.demo {
        el("div.tools").children(stepping_tools(table, demo.next_step.is_some()))
    } else if table.session.kind().solo && !table.is_playing() {
        closing_tools(table)
    } else {
        playing_tools(table, own, setting.can_restore)
    }
}

fn playing_tools(table: &Table, own: Option<Node>, can_restore: bool) -> Node {
    let kind = table.session.kind();
    let undo = || widgets::tool("undo", icons::UNDO, words::UNDO, can_restore || table.can_undo());
    let redo = || widgets::tool("redo", icons::REDO, words::REDO, table.can_redo());
    let pause = || match table.is_paused() {
        true => widgets::tool("pause", icons::PLAY, words::RESUME, true),
        false => widgets::tool("pause", icons::PAUSE, words::PAUSE, table.is_playing()),
    };
    // A game without Undo lends it Pause's place, for as long as there is a game to bring back.
    let lends_pause = can_restore && !kind.can_undo;
    el("div.tools")
        .maybe(own)
        .maybe((kind.can_undo || lends_pause).then(undo))
        .maybe(suggestion(table).or_else(|| kind.can_undo.then(redo)))
        .maybe((kind.solo && !lends_pause).then(pause))
        .maybe(coach::button(table))
        .child(widgets::tool("new", icons::NEW, words::NEW_GAME, true))
}

/// It takes the place of Redo, which has nothing to do at the end of a game.
fn suggestion(table: &Table) -> Option<Node> {
    let (level, players) = (table.suggested_level?, table.session.game.players()?);
    let icon = if Some(level) > players.level { icons::HIGHER } else { icons::LOWER };
    let params = duel::Players { level: Some(level), ..players }.params();
    let button = widgets::button("button.tool suggested", "players").attr("data-value", &params);
    Some(
        button
            .child(icon.node())
            .child(el("span").text(&words::TRY_LEVEL.with(&[&duel::level_name(level)]))),
    )
}

/// At the end of a solo game.
fn closing_tools(table: &Table) -> Node {
    let can_undo = table.session.kind().can_undo || table.can_undo();
    let watch =
        widgets::tool("watch", icons::PLAY, words::REPLAY, table.session.record.has_moves());
    el("div.tools")
        .maybe(can_undo.then(|| widgets::tool("undo", icons::UNDO, words::UNDO, table.can_undo())))
        .child(widgets::tool("same", icons::SAME, words::SAME_BOARD, true))
        .child(watch.attr("data-value", &table.session.record.id))
        .maybe(coach::button(table))
        .child(widgets::tool("new", icons::NEW, words::NEW_GAME, true))
}

fn replay_tools(table: &Table) -> Node {
    let is_running = table.replay.as_ref().is_some_and(|replay| replay.next_step.is_some());
    el("div.tools")
        .child(widgets::tool("first", icons::FIRST, words::FIRST, table.can_undo()))
        .children(stepping_tools(table, is_running))
        .child(widgets::tool("last", icons::LAST, words::LAST, table.can_redo()))
}

fn stepping_tools(table: &Table, is_running: bool) -> Vec<Node> {
    let (back, on) = (table.can_undo(), table.can_redo());
    let (icon, caption) =
        if is_running { (icons::PAUSE, words::STOP) } else { (icons::PLAY, words::AUTOPLAY) };
    vec![
        widgets::tool("undo", icons::BACK, words::PREVIOUS, back),
        widgets::tool("pause", icon, caption, back || on),
        widgets::tool("redo", icons::NEXT, words::NEXT, on),
    ]
}
