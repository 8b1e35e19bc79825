//! Raised covers and clear numerals; brown earth in Cave.

use super::face::{
    self, COVERED, EXPLODED, FATAL_FLAG, FLAG, MINE, QUESTION, WAS_SAFE, WRONG_FLAG,
};
use super::rules::Mines;
use super::settings::{DIM, FLAG_TOOL};
use crate::board::marks;
use crate::board::pen::{Pen, Sprite};
use crate::board::scene::{Face, Scene, ease_out};
use crate::games::traits::Surface;
use crate::games::view::View;
use hanpan_play::{Rules, Status};
use hanpan_rules::Size;
use hanpan_rules::mines::Mode;

const LIFT_MS: f64 = 130.0;
/// A flood spreads by one cell in this time, or faster if it would outlast `FLOOD_MS`.
const SPREAD_MS: f64 = 18.0;
const FLOOD_MS: f64 = 220.0;
/// Only cells that have changed are drawn, and no more than a slow phone manages. The rest follow.
const MOST_CELLS_A_FRAME: usize = 300;

const NUMERALS: [&str; 8] = ["--n1", "--n2", "--n3", "--n4", "--n5", "--n6", "--n7", "--n8"];

/// The tokens of the gaps, open ground, and a cover's top, middle and lip.
const MATERIALS: [[&str; 5]; 2] = [
    ["--field-gap", "--field-ground", "--cover-lit", "--cover", "--cover-lip"],
    ["--cave-gap", "--cave-ground", "--earth-lit", "--earth", "--earth-lip"],
];

/// A sprite's variant holds the face in its low bits, the mode above, and then whether it is dimmed.
const MODE_SHIFT: u8 = 5;
const DIMMED: u8 = 1 << 6;

/// The pen's memory holds the look of each cell, and then the mode.
pub(super) fn board(mines: &Mines, scene: &Scene, view: View, pen: &dyn Pen) {
    let (layout, mode) = (scene.layout, mines.board.mode());
    let (size, side) = (layout.grid().size, layout.cell());
    let (faces, percents): (Vec<_>, Vec<_>) =
        mines.faces(view).into_iter().map(face::split).unzip();
    let pressed = pressed_cells(mines, scene, view, &faces);
    let spread = SPREAD_MS.min(FLOOD_MS / size.width.max(size.height) as f64);
    let hovered = scene.pointing.hover.filter(|_| mines.status() == Status::Playing);
    let dims = DIM.is_on(scene.settings) && mines.status() == Status::Playing;
    let mut memory = pen.memory().borrow_mut();
    let mut cells_left = MOST_CELLS_A_FRAME;
    if memory.last() != Some(&(mode as u32)) {
        pen.ink(MATERIALS[mode as usize][0]);
        pen.rect((0.0, 0.0), layout.canvas());
        (*memory, cells_left) = (vec![u32::MAX; size.cells()], usize::MAX);
        memory.push(mode as u32);
    }
    for (cell, &face) in faces.iter().enumerate() {
        let before = scene.was(cell, face).map_or(face, |before| face::split(before).0);
        let lifted = match before == face {
            true => 1.0,
            false => ease_out(scene.progress(scene.distance(cell) * spread, LIFT_MS)),
        };
        let shown = if pressed.contains(&cell) {
            0
        } else if lifted > 0.0 {
            face
        } else {
            before
        };
        let (is_fading, is_hovered) =
            (lifted > 0.0 && lifted < 1.0, hovered == Some(cell) && is_raised(face));
        let shown = variant(mode, shown, dims && is_satisfied(&faces, size, cell));
        let percent = percents[cell].unwrap_or(u16::MAX);
        let look = u32::from(percent) << 8 | u32::from(shown) << 1 | u32::from(is_hovered);
        if memory[cell] == look || !layout.shows(cell) {
            continue;
        }
        let Some(fewer) = cells_left.checked_sub(1) else { return scene.unfinished.set(true) };
        (cells_left, memory[cell]) = (fewer, if is_fading { u32::MAX } else { look });
        let corner = layout.corner(cell);
        pen.stamp(&sprite(shown), corner, side);
        if is_fading {
            pen.faded(1.0 - lifted, &|| {
                pen.stamp(&sprite(variant(mode, before, false)), corner, side)
            });
        }
        if let Some(percent) = percents[cell] {
            draw_odds(pen, percent, face != COVERED, corner, side);
        }
        if is_hovered {
            pen.ink("#ffffff33");
            pen.round_rect(corner, (side, side), side * 0.16);
        }
    }
}

fn is_raised(face: Face) -> bool {
    (COVERED..=WRONG_FLAG).contains(&face) || matches!(face, WAS_SAFE | FATAL_FLAG)
}

/// The covers that sink under the pointer, because releasing it may open them.
fn pressed_cells(mines: &Mines, scene: &Scene, view: View, faces: &[Face]) -> Vec<usize> {
    let size = scene.layout.grid().size;
    let under = scene.pointing.stroke.and_then(|stroke| stroke.to);
    let mut cells = match (scene.pointing.chord, under) {
        _ if mines.status() != Status::Playing => Vec::new(),
        (Some(cell), _) => size.around(cell).collect(),
        (_, Some(cell)) if !is_raised(faces[cell]) => size.around(cell).collect(),
        (_, Some(cell)) if view.hand.tool != FLAG_TOOL => vec![cell],
        _ => Vec::new(),
    };
    cells.retain(|&cell| matches!(faces[cell], COVERED | QUESTION));
    cells
}

/// It goes by the flags alone, right or wrong, so it gives nothing away.
fn is_satisfied(faces: &[Face], size: Size, cell: usize) -> bool {
    let flags = || size.around(cell).filter(|&near| faces[near] == FLAG).count();
    (1..=8).contains(&faces[cell]) && flags() == usize::from(faces[cell])
}

fn variant(mode: Mode, face: Face, is_dimmed: bool) -> u8 {
    (u8::from(is_dimmed) * DIMMED) | (mode as u8) << MODE_SHIFT | face as u8
}

fn sprite(variant: u8) -> Sprite {
    Sprite { name: "minefield", variant, bleed: false, draw: draw_cell }
}

fn draw_cell(pen: &dyn Pen, variant: u8) {
    let (mode, face) =
        (usize::from(variant >> MODE_SHIFT & 1), Face::from(variant % (1 << MODE_SHIFT)));
    let [gap, ground, lit, cover, lip] = MATERIALS[mode];
    pen.ink(gap);
    pen.rect((0.0, 0.0), (100.0, 100.0));
    if is_raised(face) {
        pen.ink(lip);
        pen.round_rect((3.0, 3.0), (94.0, 94.0), 14.0);
        pen.linear((0.0, 0.0), (30.0, 90.0), &[lit, cover]);
        pen.round_rect((3.0, 3.0), (94.0, 86.0), 14.0);
    } else {
        pen.ink(if face == EXPLODED { "--blast" } else { ground });
        pen.round_rect((2.0, 2.0), (96.0, 96.0), 9.0);
    }
    match face {
        1..=8 => {
            pen.ink(NUMERALS[usize::from(face) - 1]);
            pen.font(800, 64.0);
            let strength = if variant & DIMMED == 0 { 1.0 } else { 0.3 };
            pen.faded(strength, &|| pen.text(&face.to_string(), (50.0, 50.0)));
        }
        QUESTION => {
            pen.ink("--on-cover");
            pen.font(800, 62.0);
            pen.text("?", (50.0, 46.0));
        }
        FLAG => draw_flag(pen),
        WAS_SAFE => {
            pen.ink("--odds-safe");
            pen.circle((50.0, 46.0), 34.0);
            pen.ink("--odds-ink");
            pen.stroke_path("M33 47l12 12 22-25", 10.0);
        }
        WRONG_FLAG => draw_wrong_flag(pen),
        FATAL_FLAG => {
            draw_wrong_flag(pen);
            marks::draw_box(pen, 0.8);
        }
        MINE => draw_mine(pen, "--mine-on-ground"),
        EXPLODED => {
            pen.ink("--blast-spark");
            pen.fill_path("M50 4l9 22 24-13-8 27 21 10-21 10 8 27-24-13-9 22-9-22-24 13 8-27L4 50l21-10-8-27 24 13z");
            draw_mine(pen, "--mine");
        }
        _ => {}
    }
}

/// A label that is green at none, and ever redder above. Under a mark it is smaller.
fn draw_odds(pen: &dyn Pen, percent: Face, is_marked: bool, (x, y): (f64, f64), side: f64) {
    let (top, height) = if is_marked { (0.56, 0.38) } else { (0.21, 0.5) };
    pen.ink(match percent {
        0 => "--odds-safe",
        1..25 => "--odds-low",
        25..100 => "--odds-high",
        _ => "--odds-mine",
    });
    pen.round_rect((x + 0.1 * side, y + top * side), (0.8 * side, height * side), 0.14 * side);
    pen.ink("--odds-ink");
    pen.font(700, side * height.min(if percent == 100 { 0.4 } else { 0.5 }) * 0.88);
    pen.text(&percent.to_string(), (x + 0.5 * side, y + (top + height / 2.0) * side));
}

fn draw_flag(pen: &dyn Pen) {
    const CLOTH: &str = "M38 18l40 16-40 17z";
    pen.ink("--on-cover");
    pen.stroke_path(CLOTH, 8.0);
    pen.stroke_path("M37 18v55M26 74h25", 7.5);
    pen.ink("--flag");
    pen.fill_path(CLOTH);
    pen.stroke_path(CLOTH, 1.5);
}

fn draw_wrong_flag(pen: &dyn Pen) {
    pen.faded(0.55, &|| draw_flag(pen));
    pen.ink("--mine");
    pen.stroke_path("M22 19l56 56M78 19 22 75", 9.0);
}

fn draw_mine(pen: &dyn Pen, ink: &'static str) {
    pen.ink(ink);
    pen.circle((50.0, 50.0), 23.0);
    pen.stroke_path("M50 19v62M19 50h62M28 28l44 44M72 28 28 72", 7.0);
    pen.ink("#ffffffcc");
    pen.circle((42.0, 42.0), 5.5);
}
