//! The first screen: a card for each game.

use super::{Node, el, icons, widgets};
use crate::game::Kind;
use crate::route::Page;
use crate::words;

/// `in_progress` says which games have one to go on with.
pub(crate) fn page(in_progress: &dyn Fn(&Kind) -> bool) -> Vec<Node> {
    let title = el("div.brand")
        .child(el("h1").attr("tabindex", &-1).text(&words::TITLE))
        .child(el("p").text(&words::MOTTO));
    let options = widgets::round("options", icons::OPTIONS, words::OPTIONS);
    let cards = crate::GAMES.iter().map(|kind| card(kind, in_progress(kind))).collect();
    vec![el("header.masthead").child(title).child(options), el("div.cards").children(cards)]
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
