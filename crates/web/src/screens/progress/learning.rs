//! The player's rating in problems, and stars in the course.

use super::parts;
use crate::games::coaching::words::PRACTICE;
use crate::games::kind::Kind;
use crate::games::learning::words;
use crate::screens::action::Html;
use crate::screens::route::Route;
use crate::ui::node::el;
use crate::ui::{charts, icons, widgets};
use hanpan_play::Standing;
use std::fmt::Display;

const MOST_DRAWN: usize = 100;

pub(super) fn section(kind: &'static Kind, standing: &Standing) -> Html {
    let (themes, tries) = (kind.themes(), &standing.tries);
    let count = |name: &dyn Display, value: &dyn Display| {
        el("div").child(el("dt").text(name)).child(el("dd").text(value))
    };
    let solved = tries.iter().filter(|each| each.is_solved).count();
    let stars: usize = themes.iter().map(|theme| usize::from(standing.stars(theme.id))).sum();
    let counts = el("dl.counts")
        .child(count(&words::RATING, &standing.rating()))
        .child(count(&words::FIRST_TRIES, &format_args!("{solved}/{}", tries.len())))
        .child(count(
            &words::COURSE_STARS,
            &format_args!("{stars}/{}", themes.len() * usize::from(Standing::MOST_STARS)),
        ));
    let learn = el("a.secondary").attr("href", &Route::Learn(Some(kind)).hash());
    parts::section(&words::PROBLEMS).child(counts).maybe(trend(standing)).child(widgets::captioned(
        learn,
        icons::LESSON.node(),
        &PRACTICE,
    ))
}

fn trend(Standing { tries, .. }: &Standing) -> Option<Html> {
    let latest = &tries[tries.len().saturating_sub(MOST_DRAWN)..];
    let ratings: Vec<u32> = latest.iter().map(|each| each.rating.round() as u32).collect();
    let [first, .., last] = ratings[..] else { return None };
    let low = ratings.iter().min()? / 100 * 100;
    let high = (ratings.iter().max()? + 1).next_multiple_of(100);
    let scale = [high, low.midpoint(high), low].map(|rating| el("span").text(&rating));
    let chart =
        charts::trend(&ratings, &ratings, (low, high), &words::RATING_WENT.with(&[&first, &last]));
    Some(
        el("div.plot")
            .child(el("div.scale").flag("aria-hidden", true).children(scale.into()))
            .child(chart),
    )
}
