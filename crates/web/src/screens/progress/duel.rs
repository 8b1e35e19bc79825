//! A game for two: results by opponent, and the mistakes that reviews find.

use super::{parts, words};
use crate::games::coaching::advice::Mistake;
use crate::games::duel::mood::Mood;
use crate::games::duel::players::level_name;
use crate::games::progress::career::{Career, Score};
use crate::screens::action::Html;
use crate::screens::medals;
use crate::ui::node::el;
use crate::ui::text::Phrase;
use crate::ui::{charts, format};
use hanpan_play::Level;
use std::cmp::Reverse;

pub(super) fn columns(career: &Career) -> [Vec<Html>; 2] {
    [vec![opponents(career), mistakes(career)], Vec::new()]
}

fn opponents(career: &Career) -> Html {
    let scores = Level::all().map(|level| (level, career.score_against(level)));
    let scores: Vec<(Level, Score)> = scores.filter(|(_, score)| score.games() > 0).collect();
    let section = parts::section(&words::BY_OPPONENT);
    let Some(most) = scores.iter().map(|(_, score)| score.games()).max() else {
        return section.child(el("p.aside").text(&words::NO_RESULTS));
    };
    let row = |&(level, score): &(Level, Score)| {
        let parts: [(&str, usize, Phrase); 4] = [
            ("path.won", score.won, words::WON),
            ("path.helped", score.won_with_help, words::HELPED),
            ("path.drawn", score.drawn, words::DRAWN),
            ("path.lost", score.lost, words::LOST),
        ];
        let summary =
            parts.iter().filter(|part| part.1 > 0).map(|(_, count, name)| name.with(&[count]));
        let summary = format::join(summary, " · ");
        let bar = charts::bar(&parts.map(|(path, count, _)| (path, count)), most, &summary);
        el("li").child(medals::face(level, Mood::Calm)).child(amount(
            &level_name(level),
            &summary,
            bar,
        ))
    };
    section.child(el("ul.amounts").children(scores.iter().map(row).collect()))
}

fn mistakes(career: &Career) -> Html {
    let kinds = career.kind.teaching.map_or(&[][..], |teaching| teaching.mistakes);
    let mut counts: Vec<(&Mistake, usize)> =
        kinds.iter().filter_map(|kind| Some((kind, *career.mistakes.get(kind.id)?))).collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    let row = |&(kind, count): &(&Mistake, usize)| {
        let bar = charts::bar(
            &[("path.lost", count)],
            counts[0].1,
            &format_args!("{}: {count}", kind.name),
        );
        el("li").child(amount(&kind.name, &count, bar))
    };
    let source = match (career.reviews, counts.len()) {
        (0, _) => words::NO_REVIEWS,
        (_, 0) => words::NO_MISTAKES,
        _ => words::FROM_REVIEWS,
    };
    parts::section(&words::MISTAKES)
        .maybe(
            (!counts.is_empty())
                .then(|| el("ul.amounts").children(counts.iter().map(row).collect())),
        )
        .child(el("p.aside").text(&source.with(&[&career.reviews])))
}

fn amount(name: &dyn std::fmt::Display, summary: &dyn std::fmt::Display, bar: Html) -> Html {
    el("div").child(el("strong").text(name)).child(el("span").text(summary)).child(bar)
}
