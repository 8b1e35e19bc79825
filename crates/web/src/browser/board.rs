//! The element that holds the canvas and the accessible board, and takes the pointer.

use super::grid::Grid;
use super::pen::{self, Pen};
use super::{dom, js};
use crate::coach::marks;
use crate::layout::{Layout, Point, Room};
use crate::table::{Context, Table};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlCanvasElement, HtmlElement, MouseEvent};

const CONFETTI: u32 = 36;
const CONFETTI_DELAY_MS: i32 = 150;

pub(crate) struct Board {
    pub element: HtmlElement,
    canvas: HtmlCanvasElement,
    pen: Pen,
    grid: Option<Grid>,
    placed: Option<Layout>,
    /// The ring that fills while a finger is held on a cell.
    hold: Option<(usize, Element)>,
    throw_confetti: js_sys::Function,
}

impl Board {
    pub(crate) fn new() -> Board {
        let canvas: HtmlCanvasElement = dom::by_id("canvas").unchecked_into();
        let (element, pen) = (dom::by_id("board"), Pen::new(&canvas));
        let throw_confetti = dom::callback(|_| throw_confetti());
        Board { element, canvas, pen, grid: None, placed: None, hold: None, throw_confetti }
    }

    pub(crate) fn room() -> Room {
        let bounds = dom::by_id("stage").get_bounding_client_rect();
        let ratio = dom::window().device_pixel_ratio();
        Room { width: bounds.width(), height: bounds.height(), ratio }
    }

    /// Where an event lies. The canvas is measured every time, since it can move without notice.
    pub(crate) fn locate(&self, event: &MouseEvent) -> Point {
        let bounds = self.canvas.get_bounding_client_rect();
        // web-sys rounds coordinates to whole pixels.
        let exact = |name: &str| js::get(event, name).as_f64();
        (
            exact("clientX").unwrap_or(0.0) - bounds.left() - bounds.width() / 2.0,
            exact("clientY").unwrap_or(0.0) - bounds.top() - bounds.height() / 2.0,
        )
    }

    /// The cell of the accessible board that an event was sent to.
    pub(crate) fn targeted_cell(&self, event: &web_sys::Event) -> Option<usize> {
        self.grid.as_ref()?.number_of(&dom::closest(event, "[role=gridcell]")?)
    }

    /// Brings all but the canvas's picture up to date. Returns whether the canvas was wiped.
    pub(crate) fn update(&mut self, table: &Table) -> bool {
        let layout = &table.layout;
        if !self.grid.as_ref().is_some_and(|grid| grid.suits(table)) {
            self.clear();
            let grid = self.grid.insert(Grid::new(table));
            let _ = self.element.append_child(&grid.element);
            let size = layout.grid().size;
            let aspect = format!("({}/{})", size.width.max(size.height), size.height);
            dom::set_style(&dom::by_id("play"), "--aspect", &aspect);
        }
        let Some(grid) = &mut self.grid else { return false };
        grid.update(table);
        dom::set(&self.element, "data-paused", table.is_paused().then_some(""));
        if self.placed.as_ref() != Some(layout) {
            let (width, height) = layout.canvas();
            for (property, pixels) in
                [("width", width), ("height", height), ("--cell", layout.cell())]
            {
                dom::set_style(&self.element, property, &dom::px(pixels / layout.ratio()));
            }
            grid.place(layout);
            self.pen.memory.take();
            self.placed = Some(layout.clone());
        }
        if self.hold.as_ref().map(|(cell, _)| *cell) != table.held_cell() {
            self.hold.take().inspect(|(_, ring)| ring.remove());
            self.hold = table.held_cell().map(|cell| (cell, self.cue("hold", layout, cell)));
        }
        pen::resize(&self.canvas, layout.canvas())
    }

    /// Whether the accessible board needs another `update` to be complete.
    pub(crate) fn is_behind(&self) -> bool {
        self.grid.as_ref().is_some_and(|grid| grid.is_behind)
    }

    pub(crate) fn clear(&mut self) {
        self.grid.take().inspect(|grid| grid.element.remove());
        self.placed = None;
        // Hidden, they would not end, and would start again with the next game.
        dom::by_id("ornaments").set_text_content(None);
    }

    /// Paints a frame, and says whether another is needed.
    pub(crate) fn paint(&self, table: &Table, context: Context) -> bool {
        let scene = table.scene(context, !dom::matches("(prefers-reduced-motion: reduce)"));
        table.session.game.paint(&scene, &self.pen);
        if let Some(telling) = table.telling() {
            marks::paint(&telling, &table.layout, &self.pen);
            self.pen.memory.take();
        }
        scene.unfinished.get()
    }

    /// Forgets colours and sprites: the theme has changed, or the browser may have dropped them.
    pub(crate) fn renew_pen(&mut self) {
        pen::forget_tokens();
        self.pen = Pen::new(&self.canvas);
    }

    pub(crate) fn focus(&self, cell: usize) {
        self.grid.as_ref().inspect(|grid| dom::focus(grid.cell(cell)));
    }

    /// Puts a mark over a cell. Its class animates it, and it is removed when that ends.
    pub(crate) fn cue(&self, class: &str, layout: &Layout, cell: usize) -> Element {
        let (cue, (x, y)) = (ornament(class), layout.centre(cell));
        dom::set_style(&cue, "left", &dom::px(x / layout.ratio()));
        dom::set_style(&cue, "top", &dom::px(y / layout.ratio()));
        cue
    }

    /// The confetti waits, so that it is not styled in the task that lays out the result.
    pub(crate) fn celebrate(&self) {
        if !dom::matches("(prefers-reduced-motion: reduce)") {
            dom::after(CONFETTI_DELAY_MS, &self.throw_confetti);
        }
    }
}

fn throw_confetti() {
    let mut scatter = fastrand::Rng::with_seed(dom::now() as u64);
    for _ in 0..CONFETTI {
        let piece = ornament("confetti");
        for property in ["--x", "--y", "--hue"] {
            dom::set_style(&piece, property, &scatter.u8(..100));
        }
    }
}

fn ornament(class: &str) -> Element {
    let ornament = dom::create("i");
    ornament.set_class_name(&format!("ornament {class}"));
    let _ = dom::by_id("ornaments").append_child(&ornament);
    ornament
}
