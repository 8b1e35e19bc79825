//! Amber wood and shaded stones.

use super::opening;
use super::rules::Omok;
use super::settings::{FORBIDDEN_MARKS, MOVE_NUMBERS};
use crate::board::layout::Layout;
use crate::board::pen::{Pen, Sprite};
use crate::board::scene::{Face, Scene, ease_out};
use crate::games::duel::{self, sides};
use crate::games::traits::Surface;
use crate::games::view::View;
use hanpan_rules::Color;
use hanpan_rules::omok::{Point, SIZE};

/// Follows the two sides' faces.
pub(super) const FORBIDDEN: Face = 3;

const STONE_RADIUS: f64 = 47.0;
const DROP_MS: f64 = 130.0;
const LINE_MS: f64 = 300.0;
const STAR_POINTS: [(usize, usize); 5] = [(3, 3), (11, 3), (7, 7), (3, 11), (11, 11)];
const LAST: usize = SIZE.width - 1;

pub(super) fn board(omok: &Omok, scene: &Scene, view: View, pen: &dyn Pen) {
    let layout = scene.layout;
    wood(layout, pen);
    lines(layout, pen);
    if shows_coordinates(layout) {
        pen.font(600, (layout.cell() * 0.4).max(layout.smallest_text()));
        duel::paint::coordinates(pen, layout, layout.margin() * 0.55, |row| SIZE.height - row);
    }
    let under_way = omok.under_way().filter(|_| view.is_open);
    if let Some(under_way) = under_way {
        opening::paint::shade(under_way, layout, pen);
    }
    let ghost = view.hand.ghost.and_then(Point::new);
    if let Some(ghost) = ghost {
        guides(layout, pen, ghost);
    }
    for (cell, face) in omok.faces(view).into_iter().enumerate() {
        if face == FORBIDDEN && FORBIDDEN_MARKS.is_on(scene.settings) {
            let cross = Sprite { name: "forbidden", variant: 0, bleed: false, draw: draw_cross };
            pen.stamp(&cross, layout.corner(cell), layout.cell());
        }
        let Some(color) = sides::piece(face) else { continue };
        let landed = scene.was(cell, face).map_or(1.0, |_| ease_out(scene.progress(0.0, DROP_MS)));
        let scale = 1.3 - 0.3 * landed;
        pen.stamp_scaled(&sprite(color), layout.corner(cell), layout.cell(), (scale, scale));
    }
    if let Some(under_way) = under_way {
        opening::paint::offers(under_way, &sprite(Color::Black), view.hand.refused, layout, pen);
    }
    let pointed = scene.pointing.stroke.map_or(scene.pointing.hover, |stroke| stroke.tapped());
    let aimed = ghost.or(pointed.and_then(Point::new)).filter(|&point| omok.is_free(point));
    let own_turn = omok.game.position().turn().filter(|_| view.is_open && view.is_own_turn);
    if let (Some(point), Some(turn)) = (aimed, own_turn) {
        let corner = layout.corner(point.index());
        pen.faded(0.6, &|| pen.stamp(&sprite(turn), corner, layout.cell()));
    }
    winning_lines(omok, scene, pen);
    foul_lines(omok, view, layout, pen);
    marks(omok, scene, pen);
}

/// The grid has a frame of over half a cell only if they are switched on.
pub(super) fn shows_coordinates(layout: &Layout) -> bool {
    layout.grid().margin > 0.5
}

/// Where two lines cross. A line is whole pixels wide, so this can be half a pixel off centre.
fn crossing(layout: &Layout, cell: usize) -> (f64, f64) {
    let ((x, y), line) = (layout.corner(cell), layout.hairline());
    let inset = ((layout.cell() - line) / 2.0).floor() + line / 2.0;
    (x + inset, y + inset)
}

fn wood(layout: &Layout, pen: &dyn Pen) {
    let (width, height) = layout.canvas();
    pen.linear((0.0, 0.0), (width, height), &["--wood-lit", "--wood"]);
    pen.rect((0.0, 0.0), (width, height));
    pen.ink("--wood-grain");
    // The same seed gives the same plank on every frame.
    let mut grain = fastrand::Rng::with_seed(15);
    let mut share = || f64::from(grain.u8(..)) / 255.0;
    for _ in 0..56 {
        let (x, sway) = (share() * width, (share() - 0.4) * width * 0.035);
        let bends = [(x + sway, height * 0.3), (x - sway, height * 0.7)];
        let thickness = width * (0.001 + share() * share() * 0.012);
        pen.curve((x, -thickness), bends, (x + sway * 0.4, height + thickness), thickness);
    }
}

fn lines(layout: &Layout, pen: &dyn Pen) {
    let line = layout.hairline();
    let (x, y) = crossing(layout, 0);
    let (left, top, length) = (x - line / 2.0, y - line / 2.0, LAST as f64 * layout.cell() + line);
    pen.ink("--wood-line");
    for index in 0..=LAST {
        let along = index as f64 * layout.cell();
        pen.rect((left + along, top), (line, length));
        pen.rect((left, top + along), (length, line));
    }
    for star in STAR_POINTS.into_iter().filter_map(|(x, y)| SIZE.cell(x, y)) {
        pen.circle(crossing(layout, star), line / 2.0 + layout.cell() * 0.085);
    }
}

/// Lines through the ghost, which show where it is while a finger hides it.
fn guides(layout: &Layout, pen: &dyn Pen, ghost: Point) {
    let ((x, y), (width, height)) = (crossing(layout, ghost.index()), layout.canvas());
    pen.ink("--guide");
    pen.line((x, 0.0), (x, height), layout.hairline() * 3.0);
    pen.line((0.0, y), (width, y), layout.hairline() * 3.0);
    pen.ring((x, y), layout.cell() * 0.66, layout.hairline() * 3.0);
}

fn winning_lines(omok: &Omok, scene: &Scene, pen: &dyn Pen) {
    let layout = scene.layout;
    for line in omok.game.position().winning_lines() {
        let drawn = ease_out(scene.progress(DROP_MS, LINE_MS));
        let [from, to] = [line[0], line[line.len() - 1]].map(|end| layout.centre(end.index()));
        let tip = (from.0 + (to.0 - from.0) * drawn, from.1 + (to.1 - from.1) * drawn);
        pen.ink("--last-move");
        if !MOVE_NUMBERS.is_on(scene.settings) {
            pen.line(from, tip, layout.cell() * 0.13);
        }
        for point in &line[..(line.len() as f64 * drawn).ceil() as usize] {
            pen.ring(layout.centre(point.index()), layout.cell() * 0.47, layout.cell() * 0.09);
        }
    }
}

/// Shows why a move is forbidden: the one just refused, or the one that lost the game.
fn foul_lines(omok: &Omok, view: View, layout: &Layout, pen: &dyn Pen) {
    let refused = view.hand.refused.and_then(|cell| omok.game.position().foul(Point::new(cell)?));
    let Some(foul) = refused.as_ref().or(omok.game.foul()) else { return };
    pen.ink("--forbidden");
    for line in &foul.lines {
        let [from, to] = [line[0], line[line.len() - 1]].map(|end| layout.centre(end.index()));
        pen.line(from, to, layout.cell() * 0.1);
        for point in line {
            pen.ring(layout.centre(point.index()), layout.cell() * 0.47, layout.cell() * 0.08);
        }
    }
}

fn draw_cross(pen: &dyn Pen, _: u8) {
    const CROSS: &str = "M30 30l40 40M70 30 30 70";
    pen.ink("--white-lit");
    pen.stroke_path(CROSS, 22.0);
    pen.ink("--forbidden");
    pen.stroke_path(CROSS, 13.0);
}

fn marks(omok: &Omok, scene: &Scene, pen: &dyn Pen) {
    let (layout, moves) = (scene.layout, omok.game.moves());
    let numbered = MOVE_NUMBERS.is_on(scene.settings);
    if numbered {
        let usual = layout.cell() * if moves.len() < 100 { 0.48 } else { 0.38 };
        // A third larger is the most that fits on a stone.
        pen.font(600, layout.smallest_text().clamp(usual, usual * 1.33));
        for (index, (point, color)) in moves.iter().enumerate() {
            pen.ink(["--white-lit", "--black"][*color as usize]);
            pen.text(&(index + 1).to_string(), layout.centre(point.index()));
        }
    }
    let Some((last, _)) = moves.last() else { return };
    pen.ink("--last-move");
    if numbered {
        pen.ring(layout.centre(last.index()), layout.cell() * 0.45, layout.cell() * 0.09);
    } else {
        pen.circle(layout.centre(last.index()), layout.cell() * 0.15);
    }
}

fn sprite(color: Color) -> Sprite {
    Sprite { name: "stone", variant: color as u8, bleed: true, draw: draw_stone }
}

fn draw_stone(pen: &dyn Pen, variant: u8) {
    let shades: &[&str] = match variant {
        0 => &["--black-gloss", "--black", "--black-rim"],
        _ => &["--white-lit", "--white-lit", "--white", "--white-rim"],
    };
    duel::paint::shadow(pen, STONE_RADIUS - 4.0);
    pen.radial((35.0, 31.0), 2.0, 74.0, shades);
    pen.circle((50.0, 50.0), STONE_RADIUS);
}
