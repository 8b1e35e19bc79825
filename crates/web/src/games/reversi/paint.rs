//! Green felt, and discs that turn over in a wave.

use super::rules::Reversi;
use super::settings::LEGAL_MARKS;
use crate::board::layout::Layout;
use crate::board::pen::{Pen, Sprite};
use crate::board::scene::{Face, Scene, ease_out};
use crate::games::duel::{self, sides};
use crate::games::traits::Surface;
use crate::games::view::View;
use hanpan_rules::Color;

/// Faces above the two sides' are legal moves, counting the discs that each turns.
pub(super) const LEGAL: Face = 2;

const DISC_RADIUS: f64 = 41.0;
const DROP_MS: f64 = 120.0;
const FLIP_MS: f64 = 240.0;
/// How much later each disc along a line begins to turn.
const WAVE_MS: f64 = 35.0;

pub(super) fn board(game: &Reversi, scene: &Scene, view: View, pen: &dyn Pen) {
    let layout = scene.layout;
    felt(layout, pen);
    let aimed = scene.pointing.stroke.map_or(scene.pointing.hover, |stroke| stroke.tapped());
    let is_marked = LEGAL_MARKS.is_on(scene.settings) && view.is_own_turn;
    let marked_for = game.game.position().turn().filter(|_| is_marked);
    for (cell, face) in game.faces(view).into_iter().enumerate() {
        match (sides::piece(face), marked_for) {
            (Some(color), _) => disc(scene, pen, cell, color, face),
            (None, Some(turn)) if face > LEGAL && aimed == Some(cell) => {
                pen.faded(0.55, &|| pen.stamp(&sprite(turn), layout.corner(cell), layout.cell()));
            }
            (None, Some(turn)) if face > LEGAL => {
                pen.ink(["--legal-black", "--legal-white"][turn as usize]);
                pen.circle(layout.centre(cell), layout.cell() * 0.13);
            }
            _ => {}
        }
    }
    if let Some((square, _)) = game.game.moves().last() {
        let (x, y) = layout.centre(square.index());
        pen.ink("--last-move");
        pen.circle((x, y - layout.cell() * 0.02), layout.cell() * 0.085);
    }
}

/// On a small board the frame has no room for them.
pub(super) fn shows_coordinates(layout: &Layout) -> bool {
    layout.margin() >= layout.smallest_text()
}

fn felt(layout: &Layout, pen: &dyn Pen) {
    let ((left, top), (side, _)) = (layout.origin(), layout.extent());
    let (cell, line) = (layout.cell(), layout.hairline());
    pen.linear((0.0, 0.0), (0.0, layout.canvas().1), &["--felt-frame-lit", "--felt-frame"]);
    pen.rect((0.0, 0.0), layout.canvas());
    pen.radial((left + side * 0.5, top + side * 0.4), 0.0, side * 0.8, &["--felt-lit", "--felt"]);
    pen.rect((left, top), (side, side));
    pen.ink("--felt-line");
    let along = |start: f64, cells: u8| start + f64::from(cells) * cell - (line / 2.0).floor();
    for index in 0..=8 {
        pen.rect((along(left, index), along(top, 0)), (line, side + line));
        pen.rect((along(left, 0), along(top, index)), (side + line, line));
    }
    for (x, y) in [(2, 2), (2, 6), (6, 2), (6, 6)] {
        pen.circle((along(left, x) + line / 2.0, along(top, y) + line / 2.0), cell * 0.07);
    }
    if shows_coordinates(layout) {
        pen.ink("--felt-label");
        pen.font(600, (layout.margin() * 0.45).max(layout.smallest_text()));
        duel::paint::coordinates(pen, layout, layout.margin() / 2.0, |row| row + 1);
    }
}

fn disc(scene: &Scene, pen: &dyn Pen, cell: usize, color: Color, face: Face) {
    let (corner, side) = (scene.layout.corner(cell), scene.layout.cell());
    let (shown, width, lift) = match scene.was(cell, face).map(sides::piece) {
        None => (color, 1.0, 1.0),
        Some(None) => (color, 1.0, 1.2 - 0.2 * ease_out(scene.progress(0.0, DROP_MS))),
        Some(Some(before)) => {
            let progress = scene.progress(scene.distance(cell) * WAVE_MS, FLIP_MS);
            // 1 lying flat, and 0 standing on its edge.
            let flat = (1.0 - 2.0 * progress).abs();
            let shown = if progress < 0.5 { before } else { color };
            (shown, (flat * (2.0 - flat)).max(0.08), 1.16 - 0.16 * flat * flat)
        }
    };
    pen.stamp_scaled(&sprite(shown), corner, side, (width * lift, lift));
}

fn sprite(color: Color) -> Sprite {
    Sprite { name: "disc", variant: color as u8, bleed: true, draw: draw_disc }
}

fn draw_disc(pen: &dyn Pen, variant: u8) {
    let [lit, shade, rim] =
        [["--black-lit", "--black", "--black-rim"], ["--white-lit", "--white", "--white-rim"]]
            [usize::from(variant)];
    duel::paint::shadow(pen, DISC_RADIUS);
    pen.ink(rim);
    pen.circle((50.0, 52.5), DISC_RADIUS);
    pen.linear((25.0, 5.0), (70.0, 85.0), &[lit, shade]);
    pen.circle((50.0, 48.0), DISC_RADIUS);
    pen.linear((30.0, 10.0), (60.0, 80.0), &["#ffffff55", "#ffffff00"]);
    pen.ring((50.0, 48.0), DISC_RADIUS - 1.0, 1.6);
}
