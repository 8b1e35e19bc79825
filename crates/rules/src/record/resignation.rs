//! Who gave up, as a record's result tells it.

use super::Draft;
use super::text::fold;
use crate::Color;

impl<Setup> Draft<Setup> {
    /// The side that the record says resigned, whether or not its moves end the game.
    #[doc(hidden)]
    pub fn resigned(&self) -> Option<Color> {
        let note = |label: &str| {
            let note = self.notes.iter().find(|note| fold(&note.label) == label)?;
            Some(fold(&note.text).replace(' ', ""))
        };
        if let Some(result) = note("re") {
            return sgf_loser(&result).or_else(|| ggf_loser(&result));
        }
        if note("termination")?.contains("resign") { pgn_loser(&note("result")?) } else { None }
    }
}

/// `W+R` names the winner.
fn sgf_loser(result: &str) -> Option<Color> {
    match result.split_once('+')? {
        ("b", "r" | "resign") => Some(Color::White),
        ("w", "r" | "resign") => Some(Color::Black),
        _ => None,
    }
}

/// `-64.00:r` is Black's lead.
fn ggf_loser(result: &str) -> Option<Color> {
    trailing(result.strip_suffix(":r")?.parse().ok()?)
}

/// `0-64` or `0-1` is Black's score, then White's.
fn pgn_loser(result: &str) -> Option<Color> {
    let (black, white) = result.split_once('-')?;
    trailing(f64::from(black.parse::<u8>().ok()?) - f64::from(white.parse::<u8>().ok()?))
}

fn trailing(blacks_lead: f64) -> Option<Color> {
    if blacks_lead < 0.0 { Some(Color::Black) } else { (blacks_lead > 0.0).then_some(Color::White) }
}
