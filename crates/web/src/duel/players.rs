//! Who plays a game for two, and on what terms.

use super::read_side;
use crate::game::{Kind, Status};
use crate::params::{self, Params};
use crate::words;
use hanpan_rules::{Color, Outcome};
use std::fmt;

pub(crate) const LEVELS: u8 = 10;
pub(crate) const MOST_HANDICAP: u8 = 4;
/// So many wins or losses in a row bring the suggestion of another level.
const RUN: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Players {
    /// The computer's level, or `None` for a friend.
    pub level: Option<u8>,
    /// The player's side against the computer, and the side that gets any handicap.
    pub side: Color,
    pub handicap: u8,
    /// Whether the engine deals a balanced opening.
    pub balanced: bool,
}

impl Players {
    pub(crate) const PARAMETERS: [&str; 4] = ["vs", "as", "handicap", "opening"];

    pub(crate) fn read(params: &Params) -> Result<Players, String> {
        let number =
            |text: &str, least, most| text.parse().ok().filter(|n| (least..=most).contains(n));
        let opponent =
            |vs: &str| if vs == "human" { Some(None) } else { number(vs, 1, LEVELS).map(Some) };
        Ok(Players {
            level: params.read("vs", "human, 1 … 10", opponent)?.flatten(),
            side: read_side(params, "as")?.unwrap_or(Color::Black),
            handicap: params
                .read("handicap", "1 … 4", |n| number(n, 0, MOST_HANDICAP))?
                .unwrap_or(0),
            balanced: params
                .read("opening", "balanced", |kind| (kind == "balanced").then_some(()))?
                .is_some(),
        })
    }

    /// Two friends on even terms need no parameters.
    pub(crate) fn params(self) -> Params {
        let mut params = Params::default();
        self.level.inspect(|level| params.set("vs", level));
        if self.level.is_some() || self.handicap > 0 {
            params.set("as", &self.side.name());
        }
        if self.handicap > 0 {
            params.set("handicap", &self.handicap);
        }
        params.with("opening", &if self.balanced { "balanced" } else { "" })
    }

    /// The same two, for a position that brings its own stones.
    pub(crate) fn on_even_terms(self) -> Players {
        Players { handicap: 0, balanced: false, ..self }
    }

    /// The level that plays a side, if the computer does.
    pub(crate) fn computer(self, color: Color) -> Option<u8> {
        self.level.filter(|_| color != self.side)
    }

    pub(crate) fn has_lost(self, status: Status) -> bool {
        matches!(status, Status::Decided(Outcome::Win(winner)) if self.computer(winner).is_some())
    }
}

pub(crate) fn level_name(level: u8) -> &'static str {
    words::LEVEL_NAMES.text().split('/').nth(usize::from(level) - 1).unwrap_or("")
}

/// The setting that remembers a game's level while a friend is played.
pub(crate) fn level_key(kind: &Kind) -> String {
    format!("{}-level", kind.id)
}

/// Results in a row against one level.
#[derive(Debug, PartialEq)]
pub(crate) struct Streak {
    level: u8,
    won: bool,
    length: usize,
}

impl Streak {
    /// The streak after a game, from the one that was stored before it.
    pub(crate) fn after(stored: Option<&str>, players: Players, status: Status) -> Option<Streak> {
        let (level, won) = (players.level?, !players.has_lost(status));
        let before = stored.and_then(|stored| params::pair(stored, &[Streak::sign(won)]));
        let before =
            before.filter(|&(against, _)| against == level.into()).map_or(0, |(_, length)| length);
        let length =
            if status == Status::Decided(Outcome::Draw) { 0 } else { before.saturating_add(1) };
        Some(Streak { level, won, length })
    }

    pub(crate) fn suggestion(&self) -> Option<u8> {
        let next = if self.won { self.level + 1 } else { self.level - 1 };
        Some(next).filter(|next| self.length >= RUN && (1..=LEVELS).contains(next))
    }

    fn sign(won: bool) -> char {
        if won { 'w' } else { 'l' }
    }
}

impl fmt::Display for Streak {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.level, Streak::sign(self.won), self.length)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The suggestion after games such as `4b`: a level, and who won. The player is Black.
    fn suggestion(games: &str) -> Option<u8> {
        let mut last: Option<Streak> = None;
        for game in games.split(' ') {
            let (level, winner) = game.split_at(game.len() - 1);
            let players = Players::read(&Params::default().with("vs", &level)).unwrap();
            let status =
                Status::named(["black", "white", "draw"]["bwd".find(winner).unwrap()]).unwrap();
            last = Streak::after(last.map(|streak| streak.to_string()).as_deref(), players, status);
        }
        last?.suggestion()
    }

    #[test]
    fn three_in_a_row_suggest_the_next_level_where_there_is_one() {
        assert_eq!(suggestion("4b 4b 4b"), Some(5));
        assert_eq!(suggestion("4b 4w 4w 4w"), Some(3));
        for games in ["4b 4b", "4b 4w 4b 4b", "4b 4d 4b 4b", "3b 4b 4b", "1w 1w 1w", "10b 10b 10b"]
        {
            assert_eq!(suggestion(games), None, "{games}");
        }
    }
}
