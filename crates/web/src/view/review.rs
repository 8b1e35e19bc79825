//! A review's graph, its summary and its buttons.

use super::{Node, el, icons, play, widgets};
use crate::coach::{Grade, Review, words};
use crate::table::Table;
use std::fmt::Write;

/// A move is one unit wide, and the standing runs from 0 at the bottom to 100. The slider over it
/// takes the pointer, the keys and the screen reader.
pub(super) fn graph(table: &Table, review: &Review) -> Node {
    let (shown, all) = table.replay_progress();
    let (is_solo, mut ahead) = (table.session.kind().solo, String::new());
    let [mut slips, mut mistakes, mut finds] = [(); 3].map(|()| String::new());
    for judged in &review.moves {
        let (ply, [before, after]) =
            (judged.ply, judged.standing.map(|standing| 100 - standing.min(100)));
        if ahead.is_empty() {
            let _ = write!(ahead, "M0 100V{before}H{ply}");
        }
        let _ = write!(ahead, "L{} {after}", ply + 1);
        let dots = match judged.grade {
            Grade::Found if judged.is_moment => &mut finds,
            Grade::Mistake if judged.is_moment => &mut mistakes,
            Grade::Mistake if judged.is_own => &mut slips,
            _ => continue,
        };
        let _ = write!(dots, "M{ply} {}v.1", before.clamp(14, 86));
    }
    let done = review.progress();
    let paths = [
        ("path.behind", format!("M0 0H{done}V100H0")),
        ("path.ahead", if ahead.is_empty() { ahead } else { format!("{ahead}H{done}V100") }),
        ("path.level", format!("M0 50H{all}")),
        ("path.slips", slips),
        ("path.shown", format!("M{shown} 0V100")),
        ("path.mistakes", mistakes),
        ("path.finds", finds),
    ];
    let mut svg = el("svg")
        .attr("viewBox", &format_args!("0 0 {} 100", all.max(1)))
        .attr("preserveAspectRatio", &"none")
        .flag("aria-hidden", true);
    for (selector, path) in &paths {
        svg = svg.child(el(selector).attr("d", path));
    }
    let place = crate::words::MOVE_OF.with(&[&(shown + 1).min(all), &all]);
    let slider = el("input")
        .attr("type", &"range")
        .attr("max", &all)
        .attr("aria-label", &if is_solo { words::GRAPH_OF_ONE } else { words::GRAPH_OF_TWO })
        .attr("aria-valuetext", &place);
    el("div.graph")
        .flag("data-solo", is_solo)
        .child(svg)
        .child(slider)
        .child(el("small").text(&place))
}

/// What stands under the board where no move is told of.
pub(super) fn summary(table: &Table, review: &Review) -> Node {
    let (shown, all) = table.replay_progress();
    if !review.is_complete() {
        let (headline, offer) = match review.is_stopped {
            true => (words::STOPPED, crate::words::RESUME),
            false => (words::REVIEWING, crate::words::CANCEL),
        };
        return play::progress(&headline, &crate::words::MOVE_OF.with(&[&review.progress(), &all]))
            .child(widgets::button("button.secondary", "review-toggle").text(&offer));
    }
    if shown < all {
        return el("p.caveat").text(&words::NOT_A_MOVE);
    }
    let moments = review.moments().count();
    let headline = if moments > 0 { words::MOMENTS } else { words::NO_MOMENTS }.with(&[&moments]);
    let wasted = review.moves.iter().filter(|judged| judged.grade == Grade::Mistake).count();
    let mut detail =
        if table.session.kind().solo { words::WASTED.with(&[&wasted]) } else { String::new() };
    detail += &if review.puzzles > 0 { words::KEPT_AS_PUZZLES } else { words::TAP_THE_GRAPH }
        .with(&[&review.puzzles]);
    let show = |ply| {
        widgets::button("button.primary", "seek").attr("data-value", &ply).text(&words::SEE_MOMENTS)
    };
    play::progress(&headline, &detail)
        .attr("role", &"status")
        .maybe(review.next_moment(all).map(show))
}

pub(super) fn tools(table: &Table, review: &Review) -> Node {
    let ply = table.session.ply();
    let (next, can_move) =
        (review.next_moment(ply).filter(|&next| next != ply), table.is_playing());
    let is_worse = review.at(ply).is_some_and(|judged| !judged.grade.is_as_good_as_any());
    let can_explore =
        can_move && table.session.game.position().is_some() && (ply > 0 || review.at(0).is_some());
    el("div.tools").children(vec![
        widgets::tool("undo", icons::BACK, crate::words::PREVIOUS, table.can_undo()),
        widgets::tool("redo", icons::NEXT, crate::words::NEXT, table.can_redo()),
        widgets::tool("seek", icons::STAR, words::NEXT_MOMENT, next.is_some())
            .attr("data-value", &next.unwrap_or(0)),
        widgets::tool("try", icons::SAME, words::TRY_AGAIN, review.at(ply).is_some())
            .flag("data-lit", is_worse),
        widgets::tool("explore", icons::ZOOM_IN, words::EXPLORE, can_explore),
    ])
}
