//! The accessible board: a `role="grid"` that lies exactly over the drawn cells.

use super::dom;
use crate::board::layout::Layout;
use crate::board::readable::Readable;
use crate::board::scene::Face;
use hanpan_rules::Size;
use wasm_bindgen::prelude::*;
use web_sys::Element;

/// What the elements were built for. When any of it changes they are built anew.
#[derive(PartialEq)]
struct Plan {
    label: String,
    size: Size,
    screen_size: Size,
}

impl Plan {
    fn of(board: &dyn Readable) -> Plan {
        let (size, screen_size) = (board.layout().grid().size, board.layout().screen_size());
        Plan { label: board.label(), size, screen_size }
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
    pub(super) fn new(board: &dyn Readable) -> Grid {
        let with_role = |role| {
            let element = dom::create("div");
            dom::set(&element, "role", Some(role));
            element
        };
        let (layout, element, model) = (board.layout(), with_role("grid"), with_role("gridcell"));
        dom::set(&element, "aria-label", Some(&board.label()));
        // VoiceOver on iOS skips an empty cell that cannot take the focus.
        dom::set(&model, "tabindex", Some("-1"));
        let cell = |_| Cell {
            element: model.clone_node().unwrap_or(model.clone().into()).unchecked_into(),
            stated: None,
            named: None,
        };
        let cells: Vec<Cell> = (0..layout.grid().size.cells()).map(cell).collect();
        for row in 0..layout.screen_size().height {
            let row_element = with_role("row");
            for cell in (0..).map_while(|column| layout.cell_at_screen_xy(column, row)) {
                let _ = row_element.append_child(&cells[cell].element);
            }
            let _ = element.append_child(&row_element);
        }
        Grid { element, is_behind: false, plan: Plan::of(board), cells, cursor: None }
    }

    pub(super) fn suits(&self, board: &dyn Readable) -> bool {
        self.plan == Plan::of(board)
    }

    pub(super) fn place(&self, layout: &Layout) {
        let ((left, top), (width, height)) = (layout.origin(), layout.extent());
        for (property, pixels) in
            [("left", left), ("top", top), ("width", width), ("height", height)]
        {
            dom::set_style(&self.element, property, &dom::px(pixels / layout.ratio()));
        }
    }

    pub(super) fn update(&mut self, board: &dyn Readable) {
        let cursor = board.cursor();
        dom::set(&self.element, "data-status", Some(board.status()));
        dom::set(&self.element, "data-turn", board.turn());
        let (mut names, attribute) = (0, JsValue::from("data-state"));
        let mut last = (None, JsValue::NULL);
        for (number, (cell, face)) in self.cells.iter_mut().zip(board.faces()).enumerate() {
            if cell.stated.replace(face) != Some(face) {
                if last.0 != Some(face) {
                    last = (Some(face), board.describe(face).state.into());
                }
                cell.element.unchecked_ref::<Target>().set(&attribute, &last.1);
            }
            names += usize::from(cell.named != Some(face));
            if cell.named != Some(face) && (names <= MOST_NAMES_AT_ONCE || number == cursor) {
                let name = format!("{}, {}", board.place(number), board.describe(face).words);
                let _ = cell.element.set_attribute("aria-label", &name);
                cell.named = Some(face);
            }
        }
        self.is_behind = names > MOST_NAMES_AT_ONCE;
        if self.cursor != Some(cursor) {
            // Tab stops only at the cursor's cell, and so passes the board in one step.
            let had_focus = self.has_focus();
            dom::set(self.cell(cursor), "tabindex", Some("0"));
            if had_focus {
                dom::focus(self.cell(cursor));
            }
            if let Some(before) = self.cursor.replace(cursor) {
                dom::set(self.cell(before), "tabindex", Some("-1"));
            }
        }
    }

    pub(super) fn focus(&self) {
        if let Some(cursor) = self.cursor {
            dom::focus(self.cell(cursor));
        }
    }

    fn has_focus(&self) -> bool {
        self.element.contains(dom::document().active_element().as_deref())
    }

    fn cell(&self, cell: usize) -> &Element {
        &self.cells[cell].element
    }

    pub(super) fn number_of(&self, element: &Element) -> Option<usize> {
        self.cells.iter().position(|cell| cell.element == *element)
    }
}
