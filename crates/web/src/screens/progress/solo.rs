//! A solo game: the times and figures of one of its boards.

use super::{parts, sitting, words};
use crate::games::params::Params;
use crate::games::progress::career::Career;
use crate::games::progress::league::{Figure, League, Speed};
use crate::games::progress::times::{self, SPANS};
use crate::screens::action::{Action, Html};
use crate::screens::route::ProgressView;
use crate::ui::format::{self, precise_clock};
use crate::ui::node::el;
use crate::ui::text::Phrase;
use crate::ui::{self, charts, widgets};
use hanpan_play::Status;
use std::fmt::Display;

/// How many times the trend's line is the average of.
const SMOOTHING: usize = 5;

/// In links.
fn name(league: &League) -> String {
    format!("{}{}", league.variant, if league.given { "&given" } else { "" })
}

pub(super) fn columns(career: &Career, view: &ProgressView, now: u64) -> [Vec<Html>; 2] {
    let named = career.leagues.iter().find(|league| Some(name(league)) == view.board);
    let own = || career.leagues.iter().min_by_key(|league| league.given);
    let Some(league) = named.or_else(own) else {
        return [
            vec![parts::section(&words::TIMES).child(el("p.aside").text(&words::NO_TIMES))],
            Vec::new(),
        ];
    };
    let speed = league.speed.as_ref();
    let sitting = |times| parts::section(&ui::words::SITTING).child(times);
    let times =
        parts::section(&words::TIMES).child(boards(career, league, view)).child(counts(league));
    let columns = [
        [
            Some(times.maybe(speed.map(records)).child(el("p.aside").text(&words::ONLY_WINS))),
            speed.filter(|it| it.times.len() > 1).map(trend),
        ],
        [speed.and_then(details), sitting::times(league, now).map(sitting)],
    ];
    columns.map(|sections| sections.into_iter().flatten().collect())
}

fn boards(career: &Career, shown: &League, view: &ProgressView) -> Html {
    let board = |league: &League| {
        let show = Action::Show(ProgressView { board: Some(name(league)), ..view.clone() });
        let origin = if league.given { format!(" · {}", words::NOT_OWN) } else { String::new() };
        let title = (career.kind.variant_name)(&Params::parse(&league.variant)) + &origin;
        widgets::choice(show, std::ptr::eq(league, shown)).text(&title)
    };
    let mut leagues: Vec<&League> = career.leagues.iter().collect();
    leagues.sort_by_key(|league| league.given);
    el("div.boards").child(widgets::group(words::BOARD, leagues.into_iter().map(board).collect()))
}

fn counts(league: &League) -> Html {
    let (won, lost) = (league.count(Status::Won), league.count(Status::Lost));
    let streak = league.speed.as_ref().map_or(Figure { now: 0, best: 0 }, |speed| speed.streak);
    let count = |label: Phrase, value: &dyn Display| {
        el("div").child(el("dt").text(&label)).child(el("dd").text(value))
    };
    el("dl.counts")
        .child(count(
            words::WINS,
            &if lost > 0 { format!("{won}/{}", won + lost) } else { won.to_string() },
        ))
        .child(count(words::STREAK, &streak.now))
        .child(count(words::BEST_STREAK, &streak.best))
        .maybe((league.assisted() > 0).then(|| count(words::WITH_HELP, &league.assisted())))
}

fn row<T: Copy>(
    name: &dyn Display,
    figure: Option<&Figure<T>>,
    write: impl Fn(T) -> String,
) -> Vec<String> {
    let values = figure.map_or(["–", "–"].map(String::from), |it| [it.best, it.now].map(write));
    [name.to_string()].into_iter().chain(values).collect()
}

fn records(speed: &Speed) -> Html {
    let average = |(index, span): (usize, usize)| {
        let name = if span == 1 { words::SINGLE } else { words::AVERAGE_OF }.with(&[&span]);
        row(&name, speed.averages.get(index), precise_clock)
    };
    parts::table(&[&ui::words::BEST, &words::LATEST], SPANS.into_iter().enumerate().map(average))
}

fn trend(Speed { times, .. }: &Speed) -> Html {
    let mut sorted = times.clone();
    sorted.sort_unstable();
    // One game that was left running must not flatten all the others.
    let (low, high) =
        (sorted[0], sorted[sorted.len() - 1].min(sorted[sorted.len() / 2].saturating_mul(4)));
    let [first, last, fastest] = [times[0], times[times.len() - 1], low].map(precise_clock);
    let label = words::TREND_IS.with(&[&times.len(), &first, &last, &fastest]);
    let smoothed = times::averages(times, SMOOTHING);
    let scale = [high, low.midpoint(high), low].map(|ms| el("span").text(&precise_clock(ms)));
    let legend = if smoothed.is_empty() { words::TREND_DOTS } else { words::TREND_LINE };
    parts::section(&words::TREND)
        .child(
            el("div.plot")
                .child(el("div.scale").flag("aria-hidden", true).children(scale.into()))
                .child(charts::trend(times, &smoothed, (low, high), &label)),
        )
        .child(el("p.aside").text(&legend.with(&[&times.len()])))
        .child(el("details").child(el("summary").text(&words::AS_LIST)).child(
            el("p.listed").text(&format::join(times.iter().copied().map(precise_clock), ", ")),
        ))
}

fn details(speed: &Speed) -> Option<Html> {
    let split = |(stage, split): (usize, _)| {
        let name = if stage + 1 < speed.splits.len() { words::ROW } else { words::LAST_ROWS };
        row(&name.with(&[&(stage + 1)]), Some(split), precise_clock)
    };
    let (title, rows) = match &speed.work {
        Some([rate, efficiency]) => {
            let rate = row(&ui::words::BBBV_A_SECOND, Some(rate), |rate| format!("{rate:.2}"));
            (
                words::PACE,
                vec![rate, row(&ui::words::EFFICIENCY, Some(efficiency), format::percent)],
            )
        }
        None if speed.splits.len() > 1 => {
            (words::SPLITS, speed.splits.iter().enumerate().map(split).collect())
        }
        None => return None,
    };
    Some(parts::section(&title).child(parts::table(&[&ui::words::BEST, &words::MEAN], rows)))
}
