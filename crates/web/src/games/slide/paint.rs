//! Light tiles with a blue edge, in a dark tray.

use super::rules::Slide;
use super::settings::{COLOURS, Colours, INSTANT, NUMBERS};
use crate::board::input::Stroke;
use crate::board::pen::{Pen, Sprite, Square};
use crate::board::scene::{Scene, ease_out};
use hanpan_rules::slide::{Board, GAP};

const SLIDE_MS: f64 = 120.0;
const APPEAR_MS: f64 = 260.0;
const BANDS: [&str; 6] = ["--band-1", "--band-2", "--band-3", "--band-4", "--band-5", "--band-6"];

pub(super) fn board(slide: &Slide, scene: &Scene, pen: &dyn Pen) {
    let (layout, board) = (scene.layout, &slide.board);
    let is_animated = !INSTANT.is_on(scene.settings);
    pen.linear((0.0, 0.0), (0.0, layout.canvas().1), &["--tray-lit", "--tray"]);
    pen.rect((0.0, 0.0), layout.canvas());
    pen.ink("--tray-floor");
    pen.round_rect(layout.origin(), layout.extent(), layout.cell() * 0.14);
    let grown = match board.is_solved() {
        true if is_animated => ease_out(scene.progress(SLIDE_MS, APPEAR_MS)),
        is_solved => is_solved.into(),
    };
    for (cell, &tile) in board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != GAP) {
        let (x, y) = layout.corner(cell);
        let dragged = scene.pointing.stroke.and_then(|stroke| dragged(board, &stroke, cell));
        let (dx, dy) = dragged
            .or_else(|| is_animated.then(|| in_flight(scene, cell, tile))?)
            .unwrap_or_default();
        let corner = (x + (dx * layout.cell()).round(), y + (dy * layout.cell()).round());
        let home = usize::from(tile) - 1;
        draw(
            slide,
            scene,
            pen,
            Tile { home, is_home: home == cell, corner, scale: 1.0, joined: grown },
        );
    }
    if grown > 0.0 {
        let (home, corner) = (board.gap(), layout.corner(board.gap()));
        draw(slide, scene, pen, Tile { home, is_home: true, corner, scale: grown, joined: grown });
    }
}

#[derive(Clone, Copy)]
struct Tile {
    home: usize,
    is_home: bool,
    corner: (f64, f64),
    scale: f64,
    /// How far the seams of a solved picture have closed.
    joined: f64,
}

/// How far, in cells, the tile on `cell` is pushed by a drag that is under way.
fn dragged(board: &Board, stroke: &Stroke, cell: usize) -> Option<(f64, f64)> {
    let (pushed, own) = (board.run_from(stroke.from).ok()?, board.run_from(cell).ok()?);
    let share = stroke.advance(pushed.direction).clamp(0.0, 1.0);
    let (dx, dy) = pushed.direction.step();
    let is_pushed = own.direction == pushed.direction && own.tiles <= pushed.tiles;
    (is_pushed && share > 0.0 && !board.is_solved())
        .then_some((dx as f64 * share, dy as f64 * share))
}

/// How far, in cells, a tile that has just moved still is from its place.
fn in_flight(scene: &Scene, cell: usize, tile: u8) -> Option<(f64, f64)> {
    let tile = tile.into();
    scene.was(cell, tile)?;
    let (change, size) = (scene.change?, scene.layout.grid().size);
    let (from, to) = (size.xy(change.before.iter().position(|&t| t == tile)?), size.xy(cell));
    let (dx, dy) = (from.0 as f64 - to.0 as f64, from.1 as f64 - to.1 as f64);
    let dragged =
        change.stroke.map_or(0.0, |s| -(s.travel.0 * dx + s.travel.1 * dy).clamp(-1.0, 0.0));
    let left = (1.0 - dragged) * (1.0 - ease_out(scene.progress(0.0, SLIDE_MS)));
    Some((dx * left, dy * left))
}

fn draw(slide: &Slide, scene: &Scene, pen: &dyn Pen, tile: Tile) {
    let (Tile { home, corner, scale, .. }, side) = (tile, scene.layout.cell());
    let number = (home + 1).to_string();
    let at = |x: f64, y: f64| (corner.0 + side * x, corner.1 + side * y);
    if draw_piece(slide, pen, tile, side) {
        if NUMBERS.is_on(scene.settings) && tile.joined == 0.0 {
            pen.ink("--tile-badge");
            pen.circle(at(0.23, 0.23), side * 0.165);
            pen.ink("--tile-ink");
            pen.font(700, side * 0.2);
            pen.text(&number, at(0.23, 0.23));
        }
        return;
    }
    let (x, y) = slide.board.size().xy(home);
    let band = match COLOURS.get(scene.settings).unwrap_or_default() {
        Colours::Plain => None,
        Colours::Rows => Some(y),
        Colours::Fringe => Some(x.min(y)),
    };
    let variant = band.map_or(tile.is_home.into(), |band| 2 + (band % BANDS.len()) as u8);
    pen.stamp_scaled(
        &Sprite { name: "tile", variant, bleed: false, draw: draw_tile },
        corner,
        side,
        (scale, scale),
    );
    pen.ink("--tile-ink");
    pen.font(700, side * 0.44 * scale);
    pen.text(&number, at(0.5, 0.475));
}

/// The tile's part of the picture, which covers the board. Says whether there is a picture to draw.
fn draw_piece(slide: &Slide, pen: &dyn Pen, tile: Tile, side: f64) -> bool {
    let size = slide.board.size();
    let (longest, (x, y)) = (size.width.max(size.height) as f64, size.xy(tile.home));
    let seam = (0.015 * side * (1.0 - tile.joined)).round();
    let share = |cell: usize, cells: usize| {
        (cell as f64 + (longest - cells as f64) / 2.0 + seam / side) / longest
    };
    let part = Square {
        corner: (share(x, size.width), share(y, size.height)),
        side: (1.0 - 2.0 * seam / side) / longest,
    };
    let drawn = (side - 2.0 * seam) * tile.scale;
    let corner = (tile.corner.0 + (side - drawn) / 2.0, tile.corner.1 + (side - drawn) / 2.0);
    pen.draw_image_part(
        &slide.style.picture,
        part,
        Square { corner, side: drawn },
        0.07 * drawn * (1.0 - tile.joined),
    )
}

/// A tile in its own place is tinted, so that progress shows. Variants from 2 are the bands.
fn draw_tile(pen: &dyn Pen, variant: u8) {
    pen.ink("--tile-lip");
    pen.round_rect((3.0, 3.0), (94.0, 94.0), 12.0);
    pen.ink("--tile-edge");
    pen.round_rect((3.0, 3.0), (94.0, 89.0), 12.0);
    let shades = [["--tile-lit", "--tile"], ["--tile-home-lit", "--tile-home"]];
    let shade = shades
        .get(usize::from(variant))
        .copied()
        .unwrap_or_else(|| [BANDS[usize::from(variant) - 2]; 2]);
    pen.linear((0.0, 0.0), (0.0, 100.0), &shade);
    pen.round_rect((5.5, 5.5), (89.0, 84.0), 9.5);
}
