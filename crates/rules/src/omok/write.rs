//! A game as text, in each format that [`super::read`] reads.

use super::{Game, Point, SIZE};
use crate::Color;
use crate::record::sgf;

impl Game {
    /// The moves in lower case: `h8i9`. A set-up is not included.
    pub fn move_string(&self) -> String {
        self.moves().iter().map(|(point, _)| point.to_string()).collect()
    }

    /// The game in SGF, with its rule and set-up.
    pub fn to_sgf(&self) -> String {
        self.to_sgf_with(None)
    }

    /// The game in SGF, with the side that resigned.
    #[doc(hidden)]
    pub fn to_sgf_with(&self, resigned: Option<Color>) -> String {
        let rule = self.position().rule().name();
        let mut sgf = format!("(;FF[4]GM[4]SZ[15]RU[{rule}]{}", sgf::result(resigned));
        for color in Color::BOTH {
            let stones: String = self.start().stones(color).map(sgf_value).collect();
            if !stones.is_empty() {
                sgf += &format!("A{}{stones}", color.letter());
            }
        }
        sgf += &format!("PL[{}]", self.start().turn.letter());
        for &(point, color) in self.moves() {
            sgf += &format!(";{}{}", color.letter(), sgf_value(point));
        }
        sgf + ")\n"
    }

    /// The moves in Piskvork's psq, which cannot hold a set-up.
    pub fn to_psq(&self) -> String {
        let mut psq = "Piskvorky 15x15, 11:11, 0\n".to_owned();
        for (point, _) in self.moves() {
            let (x, y) = SIZE.xy(point.index());
            psq += &format!("{},{},0\n", x + 1, y + 1);
        }
        psq + "-1\n"
    }
}

fn sgf_value(point: Point) -> String {
    let (x, y) = SIZE.xy(point.index());
    format!("[{}{}]", char::from(b'a' + x as u8), char::from(b'a' + y as u8))
}
