//! What surrounds the board: the bar, the status, the strip for messages and the large buttons.

use super::{Node, el, icons, players, status, tools, widgets};
use crate::game::{Panel, Status};
use crate::route::Page;
use crate::settings::SOUND;
use crate::table::{Context, Demo, Table};
use crate::words;
use hanpan_rules::Outcome;
use std::fmt::Display;

/// The part that comes before the board, and the part that comes after.
/// `can_restore` says whether Undo would bring back the game that this one displaced.
pub(crate) fn screen(table: &Table, can_restore: bool, context: Context) -> [Vec<Node>; 2] {
    let mut panel = table.session.game.panel(context.settings);
    let tools = tools::row(table, panel.tool.take(), can_restore);
    let mut before = vec![bar(table, context)];
    before.extend(status::parts(table, &panel.readout, context));
    let mut after = vec![strip(table, panel, context), tools];
    after.extend(table.is_paused().then(pause_cover));
    [before, after]
}

fn bar(table: &Table, context: Context) -> Node {
    let sound_on = SOUND.is_on(context.settings);
    let speaker = if sound_on { icons::SOUND } else { icons::MUTED };
    let (back, back_name) = match table.replay {
        Some(_) => (Page::History, words::HISTORY),
        None => (Page::Home, words::HOME),
    };
    widgets::bar(back, back_name, table.session.kind().name)
        .child(widgets::round("mute", speaker, words::SOUND).attr("aria-pressed", &sound_on))
        .child(widgets::round("help", icons::HELP, words::HOW_TO_PLAY))
        .child(widgets::round("options", icons::OPTIONS, words::OPTIONS))
}

/// One thing at a time, in a strip whose height never changes, so the board never shifts.
fn strip(table: &Table, panel: Panel, context: Context) -> Node {
    let strip = el("div.strip");
    let flash = table
        .flash
        .as_ref()
        .map(|flash| el("p.flash").flag("data-refusal", flash.is_refusal).text(&flash.text));
    if let Some(editor) = &table.editor {
        strip.children(flash.map_or_else(|| players::brushes(editor), |flash| vec![flash]))
    } else if table.thinking.has_failed() {
        let (why, action, offer) =
            table.fallback().map_or((words::ENGINE_FAILED, "retry", words::RETRY), |fallback| {
                (fallback.why, "confirm", fallback.offer)
            });
        let offer = widgets::button("button.primary", action).text(&offer);
        strip.child(el("div.verdict failure").child(el("p").text(&why)).child(offer))
    } else if let Some(demo) = &table.demo {
        strip.child(demo_progress(demo))
    } else if table.replay.is_some() {
        strip.child(replay_progress(table, panel.verdict))
    } else if let Some((headline, detail)) = panel.verdict {
        strip.child(verdict(table, &headline, &detail))
    } else if let Some(prompt) = panel.prompt {
        strip.child(prompt)
    } else if let Some(message) = flash.or(panel.notice) {
        strip.child(message)
    } else if table.is_paused() {
        strip
    } else if table.session.record.is_blank() {
        let kind = table.session.kind();
        let who = table.session.game.players().map(|p| players::choices(p, kind, context.settings));
        strip.children(who.unwrap_or_default()).children(panel.choices).children(panel.extras)
    } else {
        strip.children(panel.extras)
    }
}

fn verdict(table: &Table, headline: &str, detail: &str) -> Node {
    let status = table.session.game.status();
    let icon = match status {
        Status::Decided(Outcome::Draw) => icons::DRAW,
        Status::Lost => icons::LOSS,
        _ if table.session.game.players().is_some_and(|p| p.has_lost(status)) => players::COMPUTER,
        _ => icons::TROPHY,
    };
    let assisted = table.session.record.ended_with_help();
    let tag = table.is_best.then_some(words::NEW_BEST).or(assisted.then_some(words::ASSISTED));
    let tag = tag.map(|tag| el("em").flag("data-best", table.is_best).text(&tag));
    el("div.verdict")
        .maybe(tag)
        .attr("data-result", &status.name())
        .child(el("span.medal").child(icon.node()))
        .child(el("p").child(el("strong").text(&headline)).child(el("span").text(&detail)))
        .child(widgets::button("button.primary", "again").text(&words::ONE_MORE))
}

fn demo_progress(demo: &Demo) -> Node {
    let headline = if demo.is_shortest { words::SHORTEST_WAY } else { words::SHOW_ME };
    let detail = if demo.is_awaited() {
        words::SOLVING.to_string()
    } else {
        words::MOVE_OF.with(&[&demo.shown, &demo.moves.len()])
    };
    progress(&headline, &detail)
        .child(widgets::button("button.primary", "show-end").text(&words::MY_TURN))
}

fn progress(headline: &dyn Display, detail: &str) -> Node {
    el("div.verdict")
        .child(el("span.medal quiet").child(icons::REPLAY.node()))
        .child(el("p").child(el("strong").text(headline)).child(el("span").text(&detail)))
}

fn replay_progress(table: &Table, verdict: Option<(String, String)>) -> Node {
    let (shown, all) = table.replay_progress();

    let resume = (shown == all && verdict.is_none()).then(|| {
        let button = widgets::button("button.primary", "resume-saved");
        button.attr("data-value", &table.session.record.id).text(&words::RESUME)
    });
    let headline = verdict.map_or(words::REPLAY.to_string(), |(headline, _)| headline);
    progress(&headline, &words::MOVE_OF.with(&[&shown, &all])).maybe(resume)
}

fn pause_cover() -> Node {
    el("div.pause-cover").child(el("p").text(&words::PAUSED)).child(widgets::primary(
        "resume",
        icons::PLAY,
        words::RESUME,
    ))
}
