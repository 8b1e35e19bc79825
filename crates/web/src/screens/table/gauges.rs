//! A solo game's counter and clock, and an expert's figures once it is over.

use crate::games::matches::{Match, MatchExt};
use crate::games::panel::{Effort, Statistic};
use crate::games::progress::splits::splits;
use crate::modes::command::Command;
use crate::modes::mode::Mode;
use crate::modes::table::Table;
use crate::screens::action::{Action, Html};
use crate::screens::surroundings::Surroundings;
use crate::ui::icons::{self, Icon};
use crate::ui::node::el;
use crate::ui::settings::FIGURES;
use crate::ui::text::Phrase;
use crate::ui::{format, widgets, words};
use hanpan_play::{Ms, Status};
use std::fmt::Display;

pub(super) fn gauges(table: &Table, counter: Html, around: Surroundings) -> Html {
    let (ms, layout) = (table.narrator().elapsed(), &table.stage.layout);
    let is_won = table.shown().status() == Status::Won;
    let time = if is_won { format::precise_clock(ms) } else { format::clock(ms) };
    let zoom = layout.offers_zoom().then(|| {
        let icon = if layout.is_zoomed() { icons::ZOOM_OUT } else { icons::ZOOM_IN };
        widgets::round(Action::Table(Command::Zoom), icon, words::ZOOM)
            .attr("aria-pressed", &layout.is_zoomed())
    });
    let finished = table.play().map(|play| &play.game).filter(|game| !game.is_playing());
    let statistics = finished.map(|game| statistics(game, ms, around)).unwrap_or_default();
    let switch = (!statistics.is_empty())
        .then(|| widgets::round_switch(&FIGURES, icons::FIGURES, around.settings));
    let readings = if switch.is_some() && FIGURES.is_on(around.settings) {
        let entry = |(label, value): Statistic| {
            el("div").child(el("dt").text(&label)).child(el("dd").text(&value))
        };
        el("dl.statistics")
            .children([(words::TIME, time)].into_iter().chain(statistics).map(entry).collect())
    } else {
        let is_timed = !matches!(table.mode, Mode::Exercise(_));
        el("div.readings")
            .child(counter)
            .maybe(is_timed.then(|| gauge("time", icons::CLOCK, words::TIME, &time)))
    };
    el("div.gauges").child(readings).maybe(zoom).maybe(switch)
}

fn statistics(game: &Match, ms: Ms, around: Surroundings) -> Vec<Statistic> {
    let league = around.career(game.kind()).and_then(|career| career.league_of(game));
    let averages = league.and_then(|it| it.speed.as_ref()).map(|speed| &speed.averages[1..]);
    let averages = averages.into_iter().flatten().map(|average| average.now).collect();
    // They take a replay of the match, so not while they are out of sight.
    let splits = if FIGURES.is_on(around.settings) { splits(game) } else { Vec::new() };
    game.position().statistics(Effort { ms, clicks: game.clicks(), averages, splits })
}

pub(super) fn gauge(name: &str, icon: Icon, label: Phrase, value: &dyn Display) -> Html {
    el("div.gauge")
        .attr("data-gauge", &name)
        .attr("title", &label)
        .child(icon.node())
        .child(el("span.unseen").text(&label))
        .child(el("strong").text(value))
}
