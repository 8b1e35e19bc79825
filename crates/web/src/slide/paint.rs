//! Light tiles with a blue edge, in a dark tray.

use super::{Slide, advance};
use crate::bounds::Bounded;
use crate::browser::pen::{Pen, Sprite};
use crate::game::Stroke;
use crate::layout::Layout;
use crate::scene::{Scene, ease_out};
use hanpan_rules::slide::{Board, GAP};

const SLIDE_MS: f64 = 120.0;
const APPEAR_MS: f64 = 260.0;

pub(super) fn board(slide: &Slide, scene: &Scene, pen: &Pen) {
    let (layout, board) = (scene.layout, &slide.board);
    pen.linear((0.0, 0.0), (0.0, layout.canvas().1), &["--tray-lit", "--tray"]);
    pen.rect((0.0, 0.0), layout.canvas());
    pen.ink("--tray-floor");
    pen.round_rect(layout.origin(), layout.extent(), layout.cell() * 0.14);
    for (cell, &tile) in board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != GAP) {
        let (x, y) = layout.corner(cell);
        let dragged = scene.pointing.stroke.and_then(|stroke| dragged(board, &stroke, cell));
        let (dx, dy) = dragged.or_else(|| in_flight(scene, cell, tile)).unwrap_or_default();
        let corner = (x + (dx * layout.cell()).round(), y + (dy * layout.cell()).round());
        draw(layout, pen, (tile.into(), usize::from(tile) == cell + 1), corner, 1.0);
    }
    if board.is_solved() {
        let grown = ease_out(scene.progress(SLIDE_MS, APPEAR_MS));
        draw(layout, pen, (board.tiles().len(), true), layout.corner(board.gap()), grown);
    }
}

/// How far, in cells, the tile on `cell` is pushed by a drag that is under way.
fn dragged(board: &Board, stroke: &Stroke, cell: usize) -> Option<(f64, f64)> {
    let (pushed, own) = (board.run_from(stroke.from).ok()?, board.run_from(cell).ok()?);
    let share = advance(stroke, pushed.direction).bounded(0.0, 1.0);
    let (dx, dy) = pushed.direction.step();
    let is_pushed = own.direction == pushed.direction && own.tiles <= pushed.tiles;
    (is_pushed && share > 0.0 && !board.is_solved())
        .then_some((dx as f64 * share, dy as f64 * share))
}

/// How far, in cells, a tile that has just moved still is from its place.
fn in_flight(scene: &Scene, cell: usize, tile: u8) -> Option<(f64, f64)> {
    scene.was(cell, tile)?;
    let (change, size) = (scene.change?, scene.layout.grid().size);
    let (from, to) = (size.xy(change.before.iter().position(|&t| t == tile)?), size.xy(cell));
    let (dx, dy) = (from.0 as f64 - to.0 as f64, from.1 as f64 - to.1 as f64);
    let dragged =
        change.stroke.map_or(0.0, |s| -(s.travel.0 * dx + s.travel.1 * dy).bounded(-1.0, 0.0));
    let left = (1.0 - dragged) * (1.0 - ease_out(scene.progress(0.0, SLIDE_MS)));
    Some((dx * left, dy * left))
}

fn draw(
    layout: &Layout,
    pen: &Pen,
    (number, at_home): (usize, bool),
    corner: (f64, f64),
    scale: f64,
) {
    let side = layout.cell();
    let sprite = Sprite { name: "tile", variant: at_home.into(), bleed: false, draw: draw_tile };
    pen.stamp_scaled(&sprite, corner, side, (scale, scale));
    pen.ink("--tile-ink");
    pen.font(700, side * 0.44 * scale);
    pen.text(&number.to_string(), (corner.0 + side * 0.5, corner.1 + side * 0.475));
}

/// A tile in its own place is tinted, so that progress shows.
fn draw_tile(pen: &Pen, at_home: u8) {
    pen.ink("--tile-lip");
    pen.round_rect((3.0, 3.0), (94.0, 94.0), 12.0);
    pen.ink("--tile-edge");
    pen.round_rect((3.0, 3.0), (94.0, 89.0), 12.0);
    let shades = [["--tile-lit", "--tile"], ["--tile-home-lit", "--tile-home"]];
    pen.linear((0.0, 0.0), (0.0, 100.0), &shades[usize::from(at_home)]);
    pen.round_rect((5.5, 5.5), (89.0, 84.0), 9.5);
}
