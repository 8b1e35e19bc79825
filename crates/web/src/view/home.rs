//! The first screen: a card for each game.

use super::{Node, el, icons, widgets};
use crate::coach::daily::Day;
use crate::coach::words as coach;
use crate::game::Kind;
use crate::params::Params;
use crate::route::Page;
use crate::words;

#[derive(Default)]
pub(crate) struct Home {
    /// The games that have one to go on with.
    pub in_progress: Vec<&'static Kind>,
    pub today: Day,
    /// The games whose challenge of today is solved.
    pub solved_today: Vec<&'static Kind>,
    pub puzzles_due: usize,
    pub update_is_ready: bool,
    pub install_hint: bool,
    /// Whether the browser can install the site at the press of a button.
    pub can_install: bool,
}

pub(crate) fn page(home: &Home) -> Vec<Node> {
    let title = el("div.brand")
        .child(el("h1").attr("tabindex", &-1).text(&words::TITLE))
        .child(el("p").text(&words::MOTTO));
    let history = el("a.round").attr("href", &Page::History.hash());
    let masthead = el("header.masthead")
        .child(title)
        .child(widgets::named_icon(history, icons::HISTORY, words::HISTORY))
        .child(widgets::round("options", icons::OPTIONS, words::OPTIONS));
    let cards = crate::GAMES.iter().map(|kind| card(kind, home.in_progress.contains(kind)));
    vec![
        masthead,
        el("div.shelf").child(el("div.cards").children(cards.collect())).child(today(home)),
        el("div.footnote").maybe(offer(home)),
    ]
}

/// The day's challenges, and the way to lessons and puzzles.
fn today(home: &Home) -> Node {
    let label = el("p")
        .child(el("strong").text(&coach::TODAY))
        .child(el("small").text(&home.today.difficulty()));
    let mut strip = el("nav.today").attr("aria-label", &coach::TODAY).child(label);
    for kind in crate::GAMES.iter().filter(|kind| kind.coaching.is_some()) {
        let is_solved = home.solved_today.contains(kind);
        let name = if is_solved { coach::DAILY_DONE } else { coach::DAILY_OF }.with(&[&kind.name]);
        let link = el("a")
            .attr("href", &Page::Game(kind).address(&Params::default().with("daily", &"today")))
            .attr("aria-label", &name)
            .attr("title", &name);
        strip = strip.child(
            link.child(widgets::figure(kind, None))
                .maybe(is_solved.then(|| el("em").child(icons::CHECK.node()))),
        );
    }
    let due = (home.puzzles_due > 0).then(|| el("em").text(&home.puzzles_due));
    let practice = el("a.choice").attr("href", &Page::Practice.hash()).child(icons::LESSON.node());
    strip.child(practice.child(el("span").text(&coach::PRACTICE)).maybe(due))
}

pub(super) fn update_offer() -> Node {
    let button = widgets::button("button.primary", "update").text(&words::UPDATE);
    el("div.offer").child(el("p").text(&words::UPDATE_READY)).child(button)
}

fn offer(home: &Home) -> Option<Node> {
    let install = || widgets::button("button.secondary", "install").text(&words::INSTALL);
    let hint = || {
        el("div.offer")
            .child(el("p").text(&words::INSTALL_HINT))
            .maybe(home.can_install.then(install))
    };
    home.update_is_ready.then(update_offer).or(home.install_hint.then(hint))
}

fn card(kind: &'static Kind, in_progress: bool) -> Node {
    let line = match in_progress {
        true => el("span.continue").child(icons::PLAY.node()).text(&words::CONTINUE),
        false => el("span").text(&kind.tagline),
    };
    el("a.card")
        .attr("href", &Page::Game(kind).hash())
        .child(widgets::figure(kind, None))
        .child(el("strong").text(&kind.name))
        .child(line)
}
