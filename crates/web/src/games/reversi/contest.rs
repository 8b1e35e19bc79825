//! Reversi as an onlooker follows it.

use super::rules::Reversi;
use crate::games::traits::Contest;
use hanpan_rules::Color;

const CORNERS: [usize; 4] = [0, 7, 56, 63];
/// A move that turns so many discs looks strong, whether or not it is.
const MANY_FLIPS: usize = 5;

impl Contest for Reversi {
    fn placements(&self) -> Vec<(String, Color)> {
        self.game
            .moves()
            .iter()
            .map(|(square, played)| (square.to_string(), played.color))
            .collect()
    }

    fn upper_hand(&self) -> Option<Color> {
        let latest = || self.game.moves().iter().rev().take(2);
        let corner = latest().find(|(square, _)| CORNERS.contains(&square.index()));
        let sweep = || latest().find(|(_, played)| played.flipped.len() >= MANY_FLIPS);
        corner.or_else(sweep).map(|(_, played)| played.color)
    }
}
