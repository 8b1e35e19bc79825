//! Above the board: the two sides, or a solo game's gauges.

use super::{Icon, Node, el, icons, players, widgets};
use crate::effort::{Effort, Statistic};
use crate::game::{Readout, Status};
use crate::table::{Context, Table};
use crate::text::{self, Phrase};
use crate::{duel, words};
use hanpan_rules::{Color, Outcome};

pub(super) fn parts(table: &Table, readout: &Readout, context: Context) -> Vec<Node> {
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
