//! The parts that several screens have.

use super::action::{Action, Html};
use super::route::Route;
use crate::games::kind::Kind;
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

pub(super) fn more() -> Html {
    widgets::button("button.secondary", Action::More).text(&words::MORE)
}

/// The row that a deleted one leaves.
pub(super) fn deleted(undelete: Action) -> Html {
    let undo = widgets::button("button.secondary", undelete).text(&words::UNDELETE);
    el("li").child(el("p").text(&words::DELETED)).child(undo)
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

pub(super) fn update_offer() -> Html {
    let button = widgets::button("button.primary", Action::Update).text(&words::UPDATE);
    el("div.offer").child(el("p").text(&words::UPDATE_READY)).child(button)
}

/// A message that stays until it is closed.
pub(crate) fn notice(index: usize, message: &str) -> Html {
    let close = widgets::round(Action::Dismiss(index), icons::CLOSE, words::CLOSE);
    el("div.notice").attr("role", &"alert").child(el("p").text(&message)).child(close)
}
