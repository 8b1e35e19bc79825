//! The accessible board: a `role="grid"` that lies exactly over the drawn cells.

use super::dom;
use crate::game::Face;
use crate::layout::Layout;
use crate::table::Table;
use crate::text::Language;
use crate::words;
use hanpan_rules::{Color, Size};
use web_sys::Element;

/// What the elements were built for. When any of it changes they are built anew.
#[derive(PartialEq)]
struct Plan {
    game: &'static str,
    size: Size,
    seats: Size,
    language: Language,
}

impl Plan {
    fn of(table: &Table) -> Plan {
        let (size, seats) = (table.layout.grid().size, table.layout.seats());
        Plan { game: table.session.kind().id, size, seats, language: Language::current() }
    }
}

pub(super) struct Grid {
    pub element: Element,
    plan: Plan,
    /// By cell number, each with the face that it was last told of.
    cells: Vec<(Element, Option<Face>)>,
    cursor: Option<usize>,
}

impl Grid {
    pub(super) fn new(table: &Table) -> Grid {
        let with_role = |role| {
            let element = dom::create("div");
            let _ = element.set_attribute("role", role);
            element
        };
        let (layout, element) = (&table.layout, with_role("grid"));
        let _ =
            element.set_attribute("aria-label", &words::BOARD.with(&[&table.session.kind().name]));
        let cells: Vec<_> =
            (0..layout.grid().size.cells()).map(|_| (with_role("gridcell"), None)).collect();
        for row in 0..layout.seats().height {
            let row_element = with_role("row");
            for cell in (0..).map_while(|column| layout.cell_in_seat(column, row)) {
                let _ = row_element.append_child(&cells[cell].0);
            }
            let _ = element.append_child(&row_element);
        }
        Grid { element, plan: Plan::of(table), cells, cursor: None }
    }

    pub(super) fn suits(&self, table: &Table) -> bool {
        self.plan == Plan::of(table)
    }

    pub(super) fn place(&self, layout: &Layout) {
        let ((left, top), (width, height)) = (layout.origin(), layout.extent());
        for (property, pixels) in
            [("left", left), ("top", top), ("width", width), ("height", height)]
        {
            dom::set_style(&self.element, property, &dom::px(pixels / layout.ratio()));
        }
    }

    pub(super) fn update(&mut self, table: &Table) {
        let game = &table.session.game;
        dom::set(
            &self.element,
            "data-status",
            Some(if table.is_dealing() { "dealing" } else { game.status().name() }),
        );
        dom::set(&self.element, "data-turn", game.turn().map(Color::name));
        for (cell, ((element, shown), face)) in self.cells.iter_mut().zip(game.faces()).enumerate()
        {
            if shown.replace(face) != Some(face) {
                let (state, words) = game.describe(face);
                let _ = element.set_attribute("data-state", &state);
                let _ =
                    element.set_attribute("aria-label", &format!("{}, {words}", table.place(cell)));
            }
        }
        if self.cursor != Some(table.cursor) {
            // Only the cursor's cell can take the focus, so that Tab passes the board in one step.
            let had_focus = self.has_focus();
            dom::set(self.cell(table.cursor), "tabindex", Some("0"));
            if had_focus {
                dom::focus(self.cell(table.cursor));
            }
            if let Some(before) = self.cursor.replace(table.cursor) {
                dom::set(self.cell(before), "tabindex", None);
            }
        }
    }

    pub(super) fn has_focus(&self) -> bool {
        self.element.contains(dom::document().active_element().as_deref())
    }

    pub(super) fn cell(&self, cell: usize) -> &Element {
        &self.cells[cell].0
    }

    pub(super) fn number_of(&self, element: &Element) -> Option<usize> {
        self.cells.iter().position(|(each, _)| each == element)
    }
}
