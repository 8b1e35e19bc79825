//! How the sliding puzzle looks and sounds.

use super::rules::Slide;
use super::settings::CELL_SIZE;
use super::{paint, words};
use crate::board::layout::Grid;
use crate::board::pen::Pen;
use crate::board::readable::Description;
use crate::board::scene::{Face, Scene};
use crate::games::traits::{LastMove, Surface};
use crate::games::view::View;
use crate::ui::settings::Settings;
use crate::ui::sound::{Sound, glide};
use hanpan_rules::slide::GAP;

const SLIDE: Sound = Sound(&[glide(0, [260, 380], 70, 14), glide(70, [640, 380], 45, 30)]);

impl Surface for Slide {
    fn grid(&self, settings: &Settings) -> Grid {
        let size = self.board.size();
        let margin = 0.025 * size.width.max(size.height) as f64;
        Grid {
            takes_arrows: true,
            has_tiles: true,
            largest_cell: CELL_SIZE.largest(settings),
            ..Grid::new(size, margin)
        }
    }

    fn faces(&self, _: View) -> Vec<Face> {
        self.board.tiles().iter().map(|&tile| tile.into()).collect()
    }

    fn describe(&self, face: Face) -> Description {
        match face as u8 {
            GAP => Description::new(&"gap", &words::GAP),
            tile => Description::new(&tile, &tile),
        }
    }

    fn paint(&self, scene: &Scene, _: View, pen: &dyn Pen) {
        paint::board(self, scene, pen);
    }

    fn picture(&self) -> Option<&str> {
        Some(self.style.picture.as_str()).filter(|name| !name.is_empty())
    }

    fn last_move(&self, place: &dyn Fn(usize) -> String) -> Option<LastMove> {
        let ((tile, run), gap) = (self.last?, self.board.gap());
        let way = words::WAYS.text().split('/').nth(run.direction as usize)?;
        let said = match run.tiles {
            1 => words::SLID_ONE.with(&[&tile, &way, &place(gap)]),
            tiles => words::SLID_RUN.with(&[&tiles, &way, &place(gap)]),
        };
        Some(LastMove { cell: gap, sound: SLIDE, words: said, passer: None })
    }
}
