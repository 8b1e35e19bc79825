//! A review in a few lines: where the game turned, and what each side lost.

use crate::games::analysis::words;
use crate::games::coaching;
use crate::games::duel::sides;
use crate::games::matches::{Match, MatchExt};
use crate::modes::analysis::mode::Analysis;
use crate::modes::command::{AnalyseCommand, OwnSide, ReviewCommand};
use crate::modes::review::judged::Judged;
use crate::modes::review::judging::Review;
use crate::screens::action::{Action, Html};
use crate::screens::table::{banner, review, terms};
use crate::ui::node::el;
use crate::ui::widgets;
use hanpan_protocol::coach::Grade;
use hanpan_rules::Color;

/// Prospects from which a side can be said to fall behind.
const NEARLY_LEVEL: i32 = 45;

pub(super) fn summary(analysis: &Analysis, review: &Review) -> Html {
    if analysis.awaits_side() {
        return question(analysis);
    }
    if !review.is_complete() {
        return review::progress(review, analysis.original.played().len());
    }
    let mistakes = review.moments().filter(|it| it.grading.grade == Grade::Mistake);
    let lead = review.turn().or(mistakes.max_by_key(|it| it.grading.weight));
    let (headline, mut detail) = match lead {
        Some(judged) => sentences(analysis, judged, review.turn().is_some()),
        None if has_one_side(&analysis.original) => {
            (words::NONE_OF_YOURS.to_string(), String::new())
        }
        None => (coaching::words::NO_MOMENTS.to_string(), String::new()),
    };
    let game = &analysis.original;
    let was_ahead = |loser: &Color| {
        review.moves.last().is_some_and(|it| it.prospects(*loser)[1] > 100 - NEARLY_LEVEL)
    };
    if let Some(loser) = game.resigned_color().filter(was_ahead) {
        detail += &format!(" {}", words::RESIGNED_AHEAD.with(&[&sides::name(loser)]));
    }
    let moments = review.moments().count();
    if moments > usize::from(lead.is_some()) {
        detail += &format!(" {}", words::MOMENTS.with(&[&moments]));
    }
    if review.puzzles > 0 {
        detail += &format!(" {}", coaching::words::KEPT_AS_PUZZLES.with(&[&review.puzzles]));
    }
    let show = |judged: &Judged| {
        let action = Action::review(ReviewCommand::Explain(judged.ply));
        widgets::button("button.primary", action).text(&coaching::words::SEE_MOMENTS)
    };
    el("div.verdict overview")
        .attr("role", &"status")
        .child(banner::lines(&headline, detail.trim()).maybe(losses(analysis, review)))
        .maybe(lead.or(review.moments().next()).map(show))
}

fn has_one_side(game: &Match) -> bool {
    game.seating().level().is_some() || game.own_sides().len() == 1
}

fn sentences(analysis: &Analysis, judged: &Judged, is_turn: bool) -> (String, String) {
    let game = &analysis.original;
    let placements = game
        .branch(judged.ply + 1)
        .position()
        .contest()
        .map(|it| it.placements())
        .unwrap_or_default();
    let Some((name, mover)) = placements.last() else { return Default::default() };
    let headline =
        if is_turn { words::TURNED_AT } else { words::WORST_AT }.with(&[&placements.len()]);
    let was_in_it = judged.prospects(*mover)[0] >= NEARLY_LEVEL;
    let detail = match (has_one_side(game), judged.is_own(), is_turn && was_in_it) {
        (true, true, true) => words::YOU_FELL_BEHIND.with(&[name]),
        (true, true, false) => words::YOU_PLAYED.with(&[name]),
        (true, false, true) => words::YOUR_CHANCE.with(&[name, &game.name_of(*mover)]),
        (false, _, true) => words::FELL_BEHIND.with(&[name, &game.name_of(*mover)]),
        (_, _, false) => words::PLAYED.with(&[name, &game.name_of(*mover)]),
    };
    (headline, detail)
}

fn losses(analysis: &Analysis, review: &Review) -> Option<Html> {
    let measure = analysis.original.position().analyst()?.measure();
    let total = |color: Color| {
        let piece =
            terms::piece(color).attr("role", &"img").attr("aria-label", &sides::name(color));
        el("b").child(piece).text(&review.total_loss(color))
    };
    Some(el("span.losses").text(&measure.loss).children(Color::BOTH.map(total).into()))
}

/// The review goes on meanwhile.
fn question(analysis: &Analysis) -> Html {
    el("div.verdict sides")
        .child(el("p").child(el("strong").text(&words::WHICH_SIDE)))
        .child(choices(analysis))
}

pub(super) fn choices(analysis: &Analysis) -> Html {
    let chosen = analysis.original.notebook.sides.as_deref();
    let choice = |side: OwnSide| {
        let is_chosen = chosen == Some(&side.colors());
        widgets::choice(Action::analyse(AnalyseCommand::Side(side)), is_chosen)
    };
    let side = |color| {
        widgets::captioned(
            choice(OwnSide::One(color)),
            terms::piece(color),
            &analysis.original.name_of(color),
        )
    };
    let mut choices = Vec::from(Color::BOTH.map(side));
    choices.push(choice(OwnSide::Both).text(&words::BOTH_SIDES));
    choices.push(choice(OwnSide::Neither).text(&words::NEITHER_SIDE));
    widgets::group(words::WHICH_SIDE, choices)
}
