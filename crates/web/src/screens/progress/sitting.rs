//! The results since the last long break.

use crate::games::progress::league::{Attempted, Figure, League};
use crate::games::progress::times::SPANS;
use crate::screens::action::Html;
use crate::screens::frame;
use crate::ui::node::el;
use crate::ui::{format, words};
use hanpan_play::{Ms, Status};

/// The latest first. `None` if there are none.
pub(super) fn times(league: &League, now: u64) -> Option<Html> {
    let time = |Attempted { id, result, .. }: &Attempted| {
        let time = match result.status {
            Status::Won => format::precise_clock(result.ms),
            _ => words::LOST.to_string(),
        };
        let note = match result.assisted {
            true => Some(words::HELPED),
            false => league.is_led_by(id).then_some(words::BEST),
        };
        el("li")
            .flag("data-timed", result.best_ms().is_some())
            .flag("data-fastest", league.is_led_by(id))
            .child(el("strong").text(&time))
            .maybe(note.map(|note| el("span").text(&note)))
    };
    let times: Vec<Html> = league.sitting(now).into_iter().map(time).collect();
    (!times.is_empty()).then(|| el("ol.times").flag("reversed", true).children(times))
}

pub(in crate::screens) fn beside_board(league: Option<&League>, now: u64) -> Html {
    let best = |ms| el("span").text(&format_args!("{} {}", words::BEST, format::precise_clock(ms)));
    let title = el("p.caption")
        .child(el("strong").text(&words::SITTING))
        .maybe(league.and_then(League::best_ms).map(best));
    let averages = league.and_then(|it| it.speed.as_ref()).map_or(&[][..], |speed| &speed.averages);
    let average = |(span, ms): (&usize, &Figure<Ms>)| {
        let name = super::words::AVERAGE_OF.with(&[span]);
        el("span").text(&format_args!("{name}: {}", format::precise_clock(ms.now)))
    };
    let averages =
        el("p.caption").children(SPANS.iter().zip(averages).skip(1).take(2).map(average).collect());
    let times = league.and_then(|league| times(league, now));
    frame::journal("section.journal sitting", words::SITTING)
        .child(title)
        .child(times.unwrap_or_else(|| el("p.aside").text(&words::NO_TIMES_YET)))
        .child(averages)
}
