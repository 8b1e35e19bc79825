//! The first screen: a card for each game.

use super::{Node, el, icons, widgets};
use crate::game::Kind;
use crate::route::Page;
use crate::words;

#[derive(Default)]
pub(crate) struct Home {
    /// The games that have one to go on with.
    pub in_progress: Vec<&'static Kind>,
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
    vec![masthead, el("div.cards").children(cards.collect()), el("div.footnote").maybe(offer(home))]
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
