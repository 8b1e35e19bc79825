//! The opponents' faces, and the medals and rungs of a ladder. The styles hold the art.

use super::action::Html;
use crate::games::duel::mood::Mood;
use crate::games::ladder::{self, Metal, Rung};
use crate::games::progress::career::Career;
use crate::ui::node::el;
use crate::ui::text::Phrase;
use crate::ui::words;
use hanpan_play::Level;

pub(super) fn face(level: Level, mood: Mood) -> Html {
    el("span.face").attr("data-level", &level).attr("data-mood", &mood.name())
}

pub(super) fn metal_name(metal: Metal) -> Phrase {
    match metal {
        Metal::Silver => words::SILVER,
        Metal::Gold => words::GOLD,
    }
}

/// Without a metal, it is the place that waits for one.
pub(super) fn medal(rung: Rung, metal: Option<Metal>) -> Html {
    let art = match rung {
        Rung::Opponent(level) => {
            face(level, if metal.is_some() { Mood::Pleased } else { Mood::Calm })
        }
        Rung::Board(board) => board.icon.node(),
    };
    let medal = el("span.award").child(art);
    match metal {
        Some(Metal::Gold) => medal.attr("data-medal", &"gold"),
        Some(Metal::Silver) => medal.attr("data-medal", &"silver"),
        None => medal,
    }
}

/// Fills a control with a rung: its medal and its name.
pub(super) fn rung(control: Html, rung: Rung, metal: Option<Metal>) -> Html {
    let number = match rung {
        Rung::Opponent(level) => Some(el("b").text(&level).text(&" ")),
        Rung::Board(_) => None,
    };
    control
        .child(medal(rung, metal))
        .child(el("span").maybe(number).text(&rung.name()))
        .maybe(metal.map(|metal| el("span.unseen").text(&metal_name(metal))))
}

pub(super) fn legend() -> Html {
    el("p.aside").text(&words::MEDALS_MEAN)
}

/// The medals that have been earned, if there are any.
pub(super) fn earned(career: &Career) -> Option<Html> {
    let rungs = ladder::rungs(career.kind).into_iter().enumerate();
    let earned: Vec<(Rung, Metal)> =
        rungs.filter_map(|(at, rung)| Some((rung, career.medal(at)?))).collect();
    let names =
        earned.iter().map(|&(rung, metal)| format!("{}: {}", rung.name(), metal_name(metal)));
    let row = el("span.earned")
        .attr("role", &"img")
        .attr("aria-label", &crate::ui::format::join(names, ", "))
        .children(earned.iter().map(|&(rung, metal)| medal(rung, Some(metal))).collect());
    (!earned.is_empty()).then_some(row)
}
