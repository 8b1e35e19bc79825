//! What surrounds the board: the bar, the status, the strip for messages and the large buttons.

use super::{Icon, Node, coach, el, icons, players, review, status, tools, widgets};
use crate::coach::daily::Day;
use crate::game::{Panel, Status};
use crate::route::Page;
use crate::settings::SOUND;
use crate::table::{Context, Demo, Table};
use crate::words;
use hanpan_rules::Outcome;
use std::fmt::Display;

/// What the screen needs to know besides its table.
pub(crate) struct Setting {
    pub page: Page,
    /// Whether Undo would bring back the game that this one displaced.
    pub can_restore: bool,
    /// The day whose challenge the game is.
    pub daily: Option<Day>,
}

/// The part that comes before the board, and the part that comes after.
pub(crate) fn screen(table: &Table, setting: &Setting, context: Context) -> [Vec<Node>; 2] {
    let mut panel = table.session.game.panel(context.settings);
    let tools = tools::row(table, panel.tool.take(), setting);
    let mut before = vec![bar(table, setting.page, context)];
    match &table.review {
        Some(review) => before.push(review::graph(table, review)),
        None => before.append(&mut status::parts(table, &panel.readout, context)),
    }
    let mut after = vec![strip(table, panel, setting.daily.as_ref(), context), tools];
    after.extend(table.is_paused().then(pause_cover));
    [before, after]
}

fn bar(table: &Table, page: Page, context: Context) -> Node {
    let sound_on = SOUND.is_on(context.settings);
    let speaker = if sound_on { icons::SOUND } else { icons::MUTED };
    let title = table.session.kind().name;
    let back = |action, name| widgets::titled(widgets::round(action, icons::BACK, name), title);
    let bar = match page {
        Page::History if table.review.is_some() => back("back", words::PREVIOUS),
        Page::History if table.study.is_some() => back("study-end", crate::coach::words::REVIEW),
        Page::History => widgets::bar(page, words::HISTORY, title),
        Page::Practice => widgets::bar(page, crate::coach::words::PRACTICE, title),
        _ => widgets::bar(Page::Home, words::HOME, title),
    };
    bar.child(widgets::round("mute", speaker, words::SOUND).attr("aria-pressed", &sound_on))
        .child(widgets::round("help", icons::HELP, words::HOW_TO_PLAY))
        .child(widgets::round("options", icons::OPTIONS, words::OPTIONS))
}

/// One thing at a time, in a strip whose height never changes, so the board never shifts.
fn strip(table: &Table, mut panel: Panel, daily: Option<&Day>, context: Context) -> Node {
    let strip = el("div.strip");
    let mut flash = table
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
    } else if let Some(prompt) = panel.prompt.take().filter(|_| !table.is_checking()) {
        strip.child(prompt)
    } else if let Some(telling) = table.telling() {
        strip.child(flash.take().unwrap_or_else(|| coach::note(table, &telling)))
    } else if let Some(review) = &table.review {
        strip.child(flash.take().unwrap_or_else(|| review::summary(table, review)))
    } else if table.replay.is_some() {
        strip.child(replay_progress(table, panel.verdict))
    } else if let Some((headline, detail)) = panel.verdict {
        strip.child(verdict(table, &headline, &detail, daily.is_some()))
    } else if let Some(message) = flash.or(panel.notice) {
        strip.child(message)
    } else if table.is_paused() {
        strip
    } else if table.session.record.is_blank() {
        let kind = table.session.kind();
        let who = table.session.game.players().map(|p| players::choices(p, kind, context.settings));
        strip.children(who.unwrap_or_default()).children(panel.choices).children(panel.extras)
    } else if let Some(day) = daily {
        strip.child(challenge(table, day))
    } else if table.session.record.is_reviewable() && !table.session.record.has_moves() {
        strip.child(widgets::secondary("review", icons::GRAPH, crate::coach::words::REVIEW_THIS))
    } else {
        strip.children(panel.extras)
    }
}

fn challenge(table: &Table, day: &Day) -> Node {
    use crate::coach::words::{DAILY, SAME_FOR_ALL, TO_WIN};
    let side = table.session.game.players().map(|players| crate::duel::name(players.side));
    let task = side.map_or(SAME_FOR_ALL.to_string(), |side| TO_WIN.with(&[&side]));
    banner(icons::STAR, &format_args!("{} · {}", DAILY.with(&[&day.date]), day.difficulty()), &task)
}

fn verdict(table: &Table, headline: &str, detail: &str, is_daily: bool) -> Node {
    let (action, offer) =
        if is_daily { ("share", words::SHARE) } else { ("again", words::ONE_MORE) };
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
        .child(widgets::button("button.primary", action).text(&offer))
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

pub(super) fn progress(headline: &dyn Display, detail: &str) -> Node {
    banner(icons::REPLAY, headline, detail)
}

fn banner(icon: Icon, headline: &dyn Display, detail: &str) -> Node {
    el("div.verdict")
        .child(el("span.medal quiet").child(icon.node()))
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
