//! How the computer's animal takes what happens. It knows only the board, never the engine's score.

use crate::games::matches::{Match, MatchExt};
use hanpan_rules::Color;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mood {
    Calm,
    Thinking,
    Pleased,
    Worried,
    Winner,
    Loser,
}

impl Mood {
    /// Of whoever plays this side.
    pub(crate) fn of(game: &Match, side: Color) -> Mood {
        let upper_hand = || game.position().contest()?.upper_hand();
        match game.status().winner() {
            Some(winner) if winner == side => Mood::Winner,
            Some(_) => Mood::Loser,
            None if !game.is_playing() => Mood::Pleased,
            None if upper_hand() == Some(!side) => Mood::Worried,
            None if game.turn() == Some(side) => Mood::Thinking,
            None if upper_hand() == Some(side) => Mood::Pleased,
            None => Mood::Calm,
        }
    }

    /// Its `data-mood`.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Mood::Calm => "calm",
            Mood::Thinking => "thinking",
            Mood::Pleased => "pleased",
            Mood::Worried => "worried",
            Mood::Winner => "winner",
            Mood::Loser => "loser",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{matches, named};

    #[test]
    fn whites_mood_follows_what_anyone_can_see() {
        for (game, link, mood) in [
            ("reversi", "", Mood::Calm),
            ("reversi", "moves=f5", Mood::Thinking),
            ("reversi", "moves=d3c3b3b2f5a3a1", Mood::Worried),
            ("reversi", "moves=e6f4e3f6g5d6e7f5c5", Mood::Loser),
            ("reversi", "moves=f5&resigned=black", Mood::Winner),
            ("omok", "moves=h8a1i8a2j8", Mood::Worried),
            ("omok", "moves=h8a1j8a2l8a3", Mood::Pleased),
            // A broken three is as strong, but a face that saw it would give it away.
            ("omok", "moves=h8e3a15f3o15h3", Mood::Calm),
        ] {
            let game = matches::scripted(named(game).unwrap(), link, "").unwrap();
            assert_eq!(Mood::of(&game, Color::White), mood, "{link}");
        }
    }
}
