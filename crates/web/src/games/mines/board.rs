//! How minesweeper looks and sounds.

use super::odds::Odds;
use super::rules::{Last, Mines};
use super::settings::CELL_SIZE;
use super::{face, paint, words};
use crate::board::layout::Grid;
use crate::board::pen::Pen;
use crate::board::readable::Description;
use crate::board::scene::{Face, Scene};
use crate::games::traits::{LastMove, Surface};
use crate::games::view::View;
use crate::ui::settings::Settings;
use crate::ui::sound::{Sound, glide};

/// A board with fewer cells across, such as a lesson's, is drawn as large as one with so many.
const FEWEST_ACROSS: f64 = 8.0;

const DIG: Sound = Sound(&[glide(0, [520, 300], 55, 30)]);
const FLOOD: Sound = Sound(&[
    glide(0, [420, 300], 55, 28),
    glide(45, [560, 420], 55, 22),
    glide(90, [700, 560], 55, 18),
    glide(135, [880, 740], 90, 14),
]);
const MARK: Sound = Sound(&[glide(0, [500, 950], 80, 22)]);
const BLAST: Sound = Sound(&[glide(0, [190, 40], 420, 60), glide(0, [143, 31], 380, 40)]);

impl Surface for Mines {
    fn grid(&self, settings: &Settings) -> Grid {
        let size = self.board.spec().size();
        let growth = (FEWEST_ACROSS / size.width.max(size.height) as f64).max(1.0);
        let largest_cell = CELL_SIZE.largest(settings) * growth;
        Grid { can_zoom: true, largest_cell, ..Grid::new(size, 0.18) }
    }

    fn faces(&self, view: View) -> Vec<Face> {
        face::all(&self.board, Odds::of(view))
    }

    fn describe(&self, face: Face) -> Description {
        face::describe(face)
    }

    fn paint(&self, scene: &Scene, view: View, pen: &dyn Pen) {
        paint::board(self, scene, view, pen);
    }

    fn is_untouched(&self) -> bool {
        self.first.is_none()
    }

    fn last_move(&self, place: &dyn Fn(usize) -> String) -> Option<LastMove> {
        let Last { cell, opened, .. } = self.last?;
        if self.dealing.is_some() {
            return Some(LastMove {
                cell,
                sound: Sound(&[]),
                words: words::DEALING.to_string(),
                passer: None,
            });
        }
        let faces = face::all(&self.board, None);
        let exploded = faces.iter().position(|&face| face == face::EXPLODED);
        let told = exploded.unwrap_or(cell);
        let mut said = format!("{}: {}.", place(told), face::describe(faces[told]).words);
        if opened > 1 {
            said += &words::OPENED.with(&[&opened]);
        }
        let sound = match opened {
            _ if exploded.is_some() => BLAST,
            0 => MARK,
            1..=3 => DIG,
            _ => FLOOD,
        };
        Some(LastMove { cell, sound, words: said, passer: None })
    }
}
