//! A solo game's ladder, whose rungs start its boards.

use crate::games::ladder::{self, Rung};
use crate::games::matches::{Match, MatchExt};
use crate::games::panel::Choice;
use crate::screens::action::{Action, Html};
use crate::screens::route::{ProgressView, Route};
use crate::screens::surroundings::Surroundings;
use crate::screens::{medals, progress};
use crate::ui::node::el;
use crate::ui::{icons, widgets, words};

pub(super) fn body(game: &Match, around: Surroundings) -> Vec<Html> {
    let (kind, present) = (game.kind(), ladder::rung_of(game));
    let rung = |(at, rung): (usize, Rung)| {
        let choice = widgets::choice(
            Action::Game(Choice::Start(rung.params_after(game))),
            Some(at) == present,
        );
        medals::rung(choice, rung, around.medal(kind, at))
    };
    let rungs = ladder::rungs(kind).into_iter().enumerate().map(rung).collect();
    let progress = Action::Go(Route::Progress(ProgressView::of(kind)));
    vec![
        el("div.ladder").child(widgets::group(words::MEDALS, rungs)),
        medals::legend(),
        widgets::secondary(progress, icons::MEDAL, progress::words::PROGRESS),
    ]
}
