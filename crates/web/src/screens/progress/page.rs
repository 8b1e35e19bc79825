use super::{calendar, duel, learning, parts, solo, words};
use crate::games::GAMES;
use crate::games::kind::Kind;
use crate::games::ladder::{self, Rung};
use crate::games::progress::career::Career;
use crate::screens::action::{Action, Html};
use crate::screens::route::{ProgressView, Route};
use crate::screens::surroundings::Surroundings;
use crate::screens::{frame, medals};
use crate::ui::node::el;
use crate::ui::{self, icons, widgets};

pub(crate) fn page(around: Surroundings, news: Html) -> Vec<Html> {
    let history = el("a.round").attr("href", &Route::History.hash());
    let bar = frame::bar(&Route::Home, ui::words::HOME, words::PROGRESS)
        .child(widgets::named_icon(history, icons::HISTORY, ui::words::HISTORY));
    let page = el("div.archive wide progress")
        .flag("aria-busy", around.progress.is_none())
        .child(bar)
        .child(news);
    let (Some(progress), Route::Progress(view)) = (around.progress, around.route) else {
        return vec![page.child(el("p.caveat").text(&words::COUNTING))];
    };
    let kind = view.game.or(progress.latest).unwrap_or(GAMES[0]);
    let (career, view) =
        (progress.career(kind), &ProgressView { game: Some(kind), ..view.clone() });
    let [first, second] = if kind.is_solo() {
        solo::columns(career, view, around.now)
    } else {
        duel::columns(career)
    };
    let columns = el("div.columns").child(el("div.column").children(first)).child(
        el("div.column")
            .child(learning::section(kind, around.studies.of(kind)))
            .children(second)
            .child(calendar::section(career, view, around.today)),
    );
    vec![page.child(tabs(kind)).child(ladder(career)).child(columns)]
}

fn tabs(shown: &Kind) -> Html {
    let tab = |kind: &&'static Kind| {
        let choice = widgets::choice(Action::Show(ProgressView::of(kind)), *kind == shown);
        widgets::captioned(choice, frame::figure(kind, None), &kind.name)
    };
    el("div.tabs").child(widgets::group(ui::words::GAME, GAMES.iter().map(tab).collect()))
}

/// Each rung starts a match on it.
fn ladder(career: &Career) -> Html {
    let rung = |(at, rung): (usize, Rung)| {
        let button = widgets::button("button.choice", Action::Climb(career.kind, at));
        medals::rung(button, rung, career.medal(at))
    };
    let rungs = ladder::rungs(career.kind).into_iter().enumerate().map(rung).collect();
    parts::section(&ui::words::MEDALS)
        .child(el("div.ladder").child(widgets::group(ui::words::MEDALS, rungs)))
        .child(medals::legend())
}
