//! The parts that several screens have.

use super::action::{Action, Html};
use super::route::Route;
use crate::games::kind::Kind;
use crate::modes::explanation::Certainty;
use crate::ui::node::el;
use crate::ui::text::Phrase;
use crate::ui::{icons, widgets, words};

/// How many rows a long list shows at first, and how many more at each request.
pub(crate) const PAGE_LENGTH: usize = 40;

/// The top of a page: the way back, and its title.
pub(super) fn bar(back: &Route, back_name: Phrase, title: Phrase) -> Html {
    let link = el("a.round").attr("href", &back.hash());
    titled(widgets::named_icon(link, icons::BACK, back_name), title)
}

pub(super) fn titled(back: Html, title: Phrase) -> Html {
    el("header.bar").child(back).child(el("h1").attr("tabindex", &-1).text(&title))
}

/// A list beside the board. It can scroll, so keys must be able to reach it.
pub(super) fn journal(selector: &'static str, name: Phrase) -> Html {
    el(selector).attr("aria-label", &name).attr("tabindex", &0)
}

pub(super) fn more() -> Html {
    widgets::button("button.secondary", Action::More).text(&words::MORE)
}

/// What a list has a row for. Once deleted it keeps its place, as the way to undo that.
pub(crate) struct Listed<T> {
    pub item: T,
    pub is_deleted: bool,
}

impl<T> Listed<T> {
    pub(crate) fn new(item: T) -> Listed<T> {
        Listed { item, is_deleted: false }
    }
}

pub(super) fn deleted(title: Html, undelete: Action) -> Html {
    let undo = widgets::button("button.secondary", undelete).text(&words::UNDELETE);
    let about = el("div.deleted").child(title).child(el("small").text(&words::DELETED));
    el("li").child(about).child(undo)
}

/// The start of imported notes, on one line.
pub(super) fn summary(notes: &str) -> Html {
    let start = notes.chars().take(200).map(|c| if c == '\n' { '\u{2003}' } else { c });
    el("small.summary").text(&start.collect::<String>())
}

/// A canvas for a game's cover, or for a step of its "How to play".
pub(super) fn figure(kind: &Kind, step: Option<usize>) -> Html {
    let canvas = el("canvas.figure").flag("aria-hidden", true).attr("data-figure", &kind.id);
    match step {
        Some(step) => canvas.attr("data-step", &step),
        None => canvas,
    }
}

/// The small mark that tells a proof from an estimate.
pub(super) fn certainty(certainty: Certainty) -> Html {
    let (selector, icon) = match certainty {
        Certainty::Proven => ("span.certainty proven", icons::PROVEN),
        Certainty::Estimate => ("span.certainty", icons::ESTIMATE),
    };
    widgets::named_icon(el(selector).attr("role", &"img"), icon, certainty.name())
}

pub(super) fn update_offer() -> Html {
    let button = widgets::button("button.primary", Action::Update).text(&words::UPDATE);
    el("div.offer").child(el("p").text(&words::UPDATE_READY)).child(button)
}

/// Messages that stay until they are closed, and how many games of an import are stored, of how many.
pub(crate) fn news(notices: &[String], import: Option<(usize, usize)>) -> Html {
    let notice = |(index, message): (usize, &String)| {
        let close = widgets::round(Action::Dismiss(index), icons::CLOSE, words::CLOSE);
        el("div.notice").attr("role", &"alert").child(el("p").text(message)).child(close)
    };
    let progress = |(done, all): (usize, usize)| {
        let bar = el("progress").attr("max", &all.max(1)).attr("value", &done);
        el("div.importing")
            .child(el("span").text(&words::IMPORTING.with(&[&done, &all])))
            .child(bar.attr("aria-label", &words::IMPORT))
    };
    let notices = notices.iter().enumerate().map(notice).collect();
    el("div.news")
        .child(el("div").attr("id", &"notices").children(notices))
        .maybe(import.map(progress))
}
