//! What surrounds the board: the bar, the status, the strip for messages and the large buttons.

use super::{Icon, Node, el, icons, players, widgets};
use crate::effort::{Effort, Statistic};
use crate::game::{Panel, Readout, Status};
use crate::route::Page;
use crate::settings::SOUND;
use crate::table::{Context, Demo, Table};
use crate::text::{self, Phrase};
use crate::{duel, words};
use hanpan_rules::{Color, Outcome};
use std::fmt::Display;

/// The part that comes before the board, and the part that comes after.
/// `can_restore` says whether Undo would bring back the game that this one displaced.
pub(crate) fn screen(table: &Table, can_restore: bool, context: Context) -> [Vec<Node>; 2] {
    let mut panel = table.session.game.panel(context.settings);
    let own_tool = panel.tool.take();
    let tools = if table.editor.is_some() {
        players::editor_tools(table.can_undo())
    } else if table.replay.is_some() {
        replay_tools(table)
    } else if let Some(demo) = &table.demo {
        demo_tools(table, demo)
    } else if table.session.kind().solo && !table.is_playing() {
        closing_tools(table)
    } else {
        tools(table, own_tool, can_restore)
    };
    let mut before = vec![bar(table, context)];
    before.extend(status(table, &panel.readout, context));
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

fn status(table: &Table, readout: &Readout, context: Context) -> Vec<Node> {
    match *readout {
        Readout::Sides(scores) => {
            let side = |color| side(table, color, scores);
            Color::BOTH.map(side).into()
        }
        Readout::Counter { icon, label, value } => {
            let ms = table.elapsed(context.now);
            let time = if table.is_playing() { text::clock(ms) } else { text::precise_clock(ms) };
            let zoom = table.layout.invites_zoom().then(|| {
                let zoomed = table.layout.is_zoomed();
                let icon = if zoomed { icons::ZOOM_OUT } else { icons::ZOOM_IN };
                widgets::round("zoom", icon, words::ZOOM).attr("aria-pressed", &zoomed)
            });
            let statistics = statistics(table, ms);
            if !statistics.is_empty() {
                let all = [(words::TIME, time)].into_iter().chain(statistics);
                let entry = |(label, value): Statistic| {
                    el("div").child(el("dt").text(&label)).child(el("dd").text(&value))
                };
                return vec![
                    el("div.gauges")
                        .child(el("dl.statistics").children(all.map(entry).collect()))
                        .maybe(zoom),
                ];
            }
            let gauges = el("div.gauges")
                .child(gauge("counter", icon, label, &value.to_string()))
                .maybe(zoom)
                .child(gauge("time", icons::CLOCK, words::TIME, &time));
            vec![gauges]
        }
    }
}

/// They take the gauges' place once the game is over.
fn statistics(table: &Table, ms: u32) -> Vec<Statistic> {
    if table.is_playing() || !table.is_live() {
        return Vec::new();
    }
    table.session.game.statistics(&Effort {
        ms,
        clicks: table.session.clicks(),
        recent: &table.recent_times,
    })
}

fn side(table: &Table, color: Color, scores: Option<[usize; 2]>) -> Node {
    let game = &table.session.game;
    let has_won = game.status() == Status::Decided(Outcome::Win(color));
    let players = game.players();
    let computer = players.and_then(|players| players.computer(color));
    let name = match computer {
        Some(level) => duel::level_name(level),
        None if players.is_some_and(|players| players.level.is_some()) => words::YOU.text(),
        None => duel::name(color).text(),
    };
    let badge = if has_won { Some(icons::TROPHY) } else { computer.map(|_| players::COMPUTER) };
    let is_thinking =
        computer.is_some() && table.waits_for_engine() && !table.thinking.has_failed();
    let dots = || el("span.thinking").attr("role", &"img").attr("aria-label", &words::THINKING);
    // Where there is a choice of opponent, the two sides are also the way to it in mid-game.
    let side = match players.filter(|_| table.is_live()) {
        Some(_) => widgets::button("button.side", "opponent").attr("title", &words::OPPONENT),
        None => el("div.side"),
    };
    side.attr("data-side", &color.name())
        .flag("aria-current", game.turn() == Some(color))
        .flag("data-winner", has_won)
        .child(el("span.piece").maybe(badge.map(Icon::node)))
        .child(el("span.name").text(&name).maybe(is_thinking.then(dots)))
        .maybe(scores.map(|scores| el("strong").text(&scores[color as usize])))
}

fn gauge(name: &str, icon: Icon, label: Phrase, value: &str) -> Node {
    el("div.gauge")
        .attr("data-gauge", &name)
        .attr("title", &label)
        .child(icon.node())
        .child(el("span.unseen").text(&label))
        .child(el("strong").text(&value))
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
    } else if let Some(flash) = flash {
        strip.child(flash)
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

fn tools(table: &Table, own: Option<Node>, can_restore: bool) -> Node {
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
        .child(widgets::tool("new", icons::NEW, words::NEW_GAME, true))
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
        .child(widgets::tool("new", icons::NEW, words::NEW_GAME, true))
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

fn demo_tools(table: &Table, demo: &Demo) -> Node {
    el("div.tools").children(stepping_tools(table, demo.next_step.is_some()))
}

fn progress(headline: &dyn Display, detail: &str) -> Node {
    el("div.verdict")
        .child(el("span.medal quiet").child(icons::REPLAY.node()))
        .child(el("p").child(el("strong").text(headline)).child(el("span").text(&detail)))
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

fn replay_progress(table: &Table, verdict: Option<(String, String)>) -> Node {
    let (shown, all) = table.replay_progress();

    let resume = (shown == all && verdict.is_none()).then(|| {
        let button = widgets::button("button.primary", "resume-saved");
        button.attr("data-value", &table.session.record.id).text(&words::RESUME)
    });
    let headline = verdict.map_or(words::REPLAY.to_string(), |(headline, _)| headline);
    progress(&headline, &words::MOVE_OF.with(&[&shown, &all])).maybe(resume)
}

fn replay_tools(table: &Table) -> Node {
    let is_running = table.replay.as_ref().is_some_and(|replay| replay.next_step.is_some());
    el("div.tools")
        .child(widgets::tool("first", icons::FIRST, words::FIRST, table.can_undo()))
        .children(stepping_tools(table, is_running))
        .child(widgets::tool("last", icons::LAST, words::LAST, table.can_redo()))
}

fn pause_cover() -> Node {
    el("div.pause-cover").child(el("p").text(&words::PAUSED)).child(widgets::primary(
        "resume",
        icons::PLAY,
        words::RESUME,
    ))
}
