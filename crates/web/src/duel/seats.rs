//! The part of a game for two that is not on the board: who plays it, and who gave up.

use super::{Players, level_name};
use crate::exchange::Answer;
use crate::game::Played;
use crate::sound::Sound;
use crate::words;
use hanpan_rules::{Color, Outcome};

pub(crate) struct Seats {
    pub players: Players,
    pub resigned: Option<Color>,
    /// Until the engine has dealt it. An opening is one move to the history, so that it cannot be
    /// half taken back.
    pub awaits_opening: bool,
}

impl Seats {
    pub(crate) fn new(players: Players) -> Seats {
        Seats { players, resigned: None, awaits_opening: players.balanced }
    }

    pub(crate) fn outcome(&self, on_the_board: Option<Outcome>) -> Option<Outcome> {
        self.resigned.map(|loser| Outcome::Win(!loser)).or(on_the_board)
    }

    /// The computer never resigns, even on its own turn.
    pub(crate) fn resign(&mut self, turn: Color) -> Played {
        self.resigned = Some(if self.players.level.is_some() { self.players.side } else { turn });
        Played { cell: 0, sound: Sound(&[]), banner: None }
    }

    pub(crate) fn resignation(&self) -> Option<String> {
        self.resigned.map(|loser| words::RESIGNED.with(&[&super::name(loser)]))
    }

    /// The headline and the detail of a game that is over. `detail` serves if nobody resigned.
    pub(crate) fn verdict(
        &self,
        on_the_board: Option<Outcome>,
        detail: String,
    ) -> Option<(String, String)> {
        let headline = match self.outcome(on_the_board)? {
            Outcome::Win(color) => match self.players.computer(color) {
                Some(level) => words::COMPUTER_WINS.with(&[&level_name(level)]),
                None if self.players.level.is_some() => words::YOU_WIN.to_string(),
                None => super::WINS.with(&[&super::name(color)]),
            },
            Outcome::Draw => super::DRAW.to_string(),
        };
        Some((headline, self.resignation().unwrap_or(detail)))
    }

    /// What to ask the engine, if the next move is its own.
    pub(crate) fn request(&self, turn: Color, record: &dyn Fn() -> String) -> Option<String> {
        if self.awaits_opening {
            return Some(r#""op":"opening""#.to_owned());
        }
        let level = self.players.computer(turn)?;
        Some(format!(r#""op":"move","level":{level},"text":"{}""#, record()))
    }

    pub(crate) fn accept(&self, answer: Answer) -> String {
        answer(if self.awaits_opening { "moves" } else { "move" })
    }
}
