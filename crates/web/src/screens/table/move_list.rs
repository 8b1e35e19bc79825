//! The moves of a game for two. In a replay or a review, each leads to its position.

use crate::modes::command::ReviewCommand;
use crate::modes::mode::Mode;
use crate::modes::table::Table;
use crate::screens::action::{Action, Html};
use crate::screens::frame;
use crate::ui::node::el;
use crate::ui::{format, widgets, words};
use hanpan_play::Step;

pub(super) fn list(table: &Table) -> Option<Html> {
    let (game, can_seek) = match &table.mode {
        Mode::Replay(replay) if replay.exploring.is_none() => (&replay.original, true),
        Mode::Play(_) | Mode::Replay(_) | Mode::Problem(_) => (table.shown(), false),
        Mode::Analyse(_) | Mode::Edit(_) | Mode::Lesson(_) | Mode::Exercise(_) => return None,
    };
    let placements = game.position().contest()?.placements();
    // A review tells of a move on the position before it.
    let lead =
        usize::from(matches!(&table.mode, Mode::Replay(it) if can_seek && it.review.is_some()));
    let shown = table.shown().position().contest()?.placements().len() + lead;
    // A dealt opening is one step, however many pieces it places.
    let steps = game.played().iter().filter(|taken| matches!(taken.step, Step::Move(_))).count();
    let ply_of =
        |number: usize| (number + steps).saturating_sub(placements.len() + lead).max(1 - lead);
    let choices = game.position().contest()?.choices();
    let mut path = String::new();
    let entry = |((name, color), number): (&(String, hanpan_rules::Color), usize)| {
        path += name;
        let entry = match can_seek {
            true => {
                widgets::button("button.move", Action::review(ReviewCommand::Seek(ply_of(number))))
                    .attr("tabindex", &-1)
            }
            false => el("span.move"),
        };
        let entry = entry.attr("data-path", &path).flag("aria-current", number == shown);
        let entry = entry.child(el("i").attr("data-side", &color.name()).text(&number)).text(name);
        let made = choices.iter().filter(|(after, _)| *after == number).map(|(_, words)| words);
        let made: Vec<&String> = made.collect();
        let chosen =
            el("li.chosen").flag("data-many", made.len() > 1).text(&format::join(&made, " "));
        [el("li").child(entry)].into_iter().chain((!made.is_empty()).then_some(chosen))
    };
    let list = match placements.is_empty() {
        true => el("p.aside").text(&words::NO_MOVES_YET),
        false => el("ol").children(placements.iter().zip(1..).flat_map(entry).collect()),
    };
    Some(frame::journal("section.journal moves", words::MOVE_LIST).child(list))
}
