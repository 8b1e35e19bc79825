//! How reversi looks and sounds, and what surrounds its board.

use super::paint::{self, LEGAL};
use super::rules::Reversi;
use super::settings::LEGAL_MARKS;
use super::words;
use crate::board::layout::Grid;
use crate::board::pen::Pen;
use crate::board::readable::Description;
use crate::board::scene::{Face, Scene};
use crate::games::duel::sides;
use crate::games::panel::{Control, Panel, Readout};
use crate::games::traits::{Controls, LastMove, Surface};
use crate::games::view::View;
use crate::ui::settings::Settings;
use crate::ui::sound::{Sound, glide, note};
use crate::ui::{format, widgets};
use hanpan_rules::reversi::{Square, Squares};
use hanpan_rules::{Color, Size};

const DISC: Sound = Sound(&[
    glide(0, [420, 210], 70, 45),
    glide(90, [900, 700], 35, 12),
    glide(140, [1000, 780], 35, 10),
]);
const PASS: Sound =
    Sound(&[glide(0, [420, 210], 70, 45), note(180, 659, 160), note(320, 494, 260)]);

impl Surface for Reversi {
    fn grid(&self, _: &Settings) -> Grid {
        Grid::new(Size::new(8, 8), 0.38)
    }

    fn faces(&self, view: View) -> Vec<Face> {
        let position = self.game.position();
        let face = |square| match position.flips(square).len() as Face {
            flips @ 1.. if view.is_open => LEGAL + flips,
            _ => sides::face(position.setup().disc(square)),
        };
        Squares(u64::MAX).map(face).collect()
    }

    fn describe(&self, face: Face) -> Description {
        if face > LEGAL {
            Description::new(&"legal", &words::LEGAL.with(&[&(face - LEGAL)]))
        } else {
            sides::describe(sides::piece(face))
        }
    }

    fn cell_name(&self, cell: usize) -> Option<String> {
        Square::new(cell).map(|square| square.to_string())
    }

    fn paint(&self, scene: &Scene, view: View, pen: &dyn Pen) {
        paint::board(self, scene, view, pen);
    }

    fn last_move(&self, _: &dyn Fn(usize) -> String) -> Option<LastMove> {
        let (square, played) = self.game.moves().last()?;
        let (mover, turned) = (sides::name(played.color), format::join(played.flipped, ", "));
        Some(LastMove {
            cell: square.index(),
            sound: if played.opponent_passed { PASS } else { DISC },
            words: words::MOVED.with(&[&mover, square, &played.flipped.len(), &turned]),
            passer: played.opponent_passed.then_some(!played.color),
        })
    }
}

impl Controls for Reversi {
    fn panel(&self, _: View) -> Panel {
        let [black, white] = Color::BOTH.map(|color| self.game.position().count(color));
        let detail = format!("{black} – {white}");
        Panel { detail, ..Panel::new(Readout::Sides(Some([black, white]))) }
    }

    fn options(&self, settings: &Settings) -> Vec<Control> {
        vec![widgets::switch(&LEGAL_MARKS, settings)]
    }
}
