//! What the sections of Progress are made of.

use crate::screens::action::Html;
use crate::ui::node::el;
use std::fmt::Display;

pub(super) fn section(title: &dyn Display) -> Html {
    el("section.panel").child(el("h2").text(title))
}

/// The first cell of each row names it.
pub(super) fn table(
    headings: &[&dyn Display],
    rows: impl IntoIterator<Item = Vec<String>>,
) -> Html {
    let heading = |text: &&dyn Display| el("th").attr("scope", &"col").text(*text);
    let row = |cells: Vec<String>| {
        let name = el("th").attr("scope", &"row").text(&cells[0]);
        el("tr").child(name).children(cells[1..].iter().map(|cell| el("td").text(cell)).collect())
    };
    let head = el("tr").child(el("td")).children(headings.iter().map(heading).collect());
    el("table")
        .child(el("thead").child(head))
        .child(el("tbody").children(rows.into_iter().map(row).collect()))
}
