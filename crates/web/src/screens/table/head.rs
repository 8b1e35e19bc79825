//! What is above the board, or beside it on a wide screen. The styles show as much as there is room for.

use super::{gauges, move_list, review, seats};
use crate::games::ladder;
use crate::games::matches::{Match, MatchExt};
use crate::games::panel::Readout;
use crate::modes::analysis::mode::Analysis;
use crate::modes::table::{Mode, Table};
use crate::screens::action::{Action, Html, SheetKind};
use crate::screens::surroundings::Surroundings;
use crate::screens::{medals, progress};
use crate::ui::node::el;
use crate::ui::{widgets, words};

pub(super) fn head(table: &Table, readout: Readout, around: Surroundings) -> Html {
    let status = match readout {
        Readout::Sides(scores) => seats::seats(table, scores),
        Readout::Counter { icon, label, value } => {
            gauges::gauges(table, gauges::gauge("counter", icon, label, &value), around)
        }
    };
    let graph = match &table.mode {
        Mode::Analyse(analysis @ Analysis { review: Some(review), exploring: None, .. }) => {
            Some(review::graph(analysis, review))
        }
        _ => None,
    };
    let solo = table.play().map(|play| &play.game).filter(|game| game.kind().is_solo());
    let league = |game: &Match| around.career(game.kind())?.league_of(game);
    el("div.head")
        .child(status)
        .maybe(graph)
        .maybe(solo.map(|game| shelf(game, around)))
        .maybe(solo.map(|game| progress::sitting::beside_board(league(game), around.now)))
        .maybe(move_list::list(table))
}

/// The game's medals in small, as the way to its ladder.
fn shelf(game: &Match, around: Surroundings) -> Html {
    let (career, present) = (around.career(game.kind()), ladder::rung_of_board(game));
    let medal = |(at, rung)| {
        medals::medal(rung, career.and_then(|it| it.medal(at)))
            .flag("data-present", Some(at) == present)
    };
    widgets::button("button.medal-shelf", Action::Open(SheetKind::Medals))
        .attr("aria-label", &words::MEDALS)
        .attr("title", &words::MEDALS)
        .children(ladder::rungs(game.kind()).into_iter().enumerate().map(medal).collect())
}
