//! The accessible board: a `role="grid"` that lies exactly over the drawn cells.

use super::dom;
use crate::game::Face;
use crate::layout::Layout;
use crate::table::Table;
use crate::text::Language;
use crate::words;
use hanpan_rules::{Color, Size};
use wasm_bindgen::prelude::*;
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

/// Names take most of the time, so on a large board only so many are written in one frame.
const MOST_NAMES_AT_ONCE: usize = 250;

#[wasm_bindgen]
extern "C" {
    /// An element, for strings that are JavaScript's already and need no decoding for each cell.
    type Target;

    #[wasm_bindgen(method, js_name = setAttribute)]
    fn set(this: &Target, name: &JsValue, value: &JsValue);
}

struct Cell {
    element: Element,
    /// The faces that its state and its name were last written for.
    stated: Option<Face>,
    named: Option<Face>,
}

pub(super) struct Grid {
    pub element: Element,
    /// Whether some names are still to be written.
    pub is_behind: bool,
    plan: Plan,
    /// By cell number.
    cells: Vec<Cell>,
    cursor: Option<usize>,
}

impl Grid {
    pub(super) fn new(table: &Table) -> Grid {
        let with_role = |role| {
            let element = dom::create("div");
            dom::set(&element, "role", Some(role));
            element
        };
        let (layout, element, model) = (&table.layout, with_role("grid"), with_role("gridcell"));
        dom::set(&element, "aria-label", Some(&words::BOARD.with(&[&table.session.kind().name])));
        let cell = |_| Cell {
            element: model.clone_node().unwrap_or(model.clone().into()).unchecked_into(),
            stated: None,
            named: None,
        };
        let cells: Vec<Cell> = (0..layout.grid().size.cells()).map(cell).collect();
        for row in 0..layout.seats().height {
            let row_element = with_role("row");
            for cell in (0..).map_while(|column| layout.cell_in_seat(column, row)) {
                let _ = row_element.append_child(&cells[cell].element);
            }
            let _ = element.append_child(&row_element);
        }
        Grid { element, is_behind: false, plan: Plan::of(table), cells, cursor: None }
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
        let (mut names, attribute) = (0, JsValue::from("data-state"));
        let mut last = (None, JsValue::NULL);
        for (number, (cell, face)) in self.cells.iter_mut().zip(game.faces()).enumerate() {
            if cell.stated.replace(face) != Some(face) {
                if last.0 != Some(face) {
                    last = (Some(face), game.describe(face).0.into());
                }
                cell.element.unchecked_ref::<Target>().set(&attribute, &last.1);
            }
            names += usize::from(cell.named != Some(face));
            if cell.named != Some(face) && (names <= MOST_NAMES_AT_ONCE || number == table.cursor) {
                let name = format!("{}, {}", table.place(number), game.describe(face).1);
                let _ = cell.element.set_attribute("aria-label", &name);
                cell.named = Some(face);
            }
        }
        self.is_behind = names > MOST_NAMES_AT_ONCE;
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
        &self.cells[cell].element
    }

    pub(super) fn number_of(&self, element: &Element) -> Option<usize> {
        self.cells.iter().position(|cell| cell.element == *element)
    }
}
