//! Who plays a game for two, and on what terms, as links state it.

use super::{sides, words};
use crate::games::link_error::LinkError;
use crate::games::params::Params;
use crate::ui;
use crate::ui::settings::Switch;
use hanpan_play::{Controller, Level, Seating};
use hanpan_rules::Color;

pub(crate) const MOST_HANDICAP: u8 = 4;
/// The parameter that names the side that gave up.
pub(crate) const RESIGNED: &str = "resigned";

/// Turns White's status round, for a player across the table.
pub(crate) const FACE_TO_FACE: Switch =
    Switch { key: "face-to-face", label: words::FACING, default: false };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Players {
    /// The computer's level, or `None` for a friend.
    pub level: Option<Level>,
    /// The player's side, which is also the side that a start gives any handicap to.
    pub side: Color,
    pub handicap: u8,
    /// Whether the engine deals a balanced opening.
    pub balanced: bool,
}

impl Players {
    pub(crate) const PARAMETERS: [&str; 4] = ["vs", "as", "handicap", "opening"];

    pub(crate) fn read(params: &Params) -> Result<Players, LinkError> {
        let opponent =
            |vs: &str| if vs == "human" { Some(None) } else { Level::parse(vs).map(Some) };
        let handicap = |pieces: &str| pieces.parse().ok().filter(|&pieces| pieces <= MOST_HANDICAP);
        Ok(Players {
            level: params.read("vs", "human, 1 … 10", opponent)?.flatten(),
            side: read_side(params, "as")?.unwrap_or(Color::Black),
            handicap: params.read("handicap", "1 … 4", handicap)?.unwrap_or(0),
            balanced: params
                .read("opening", "balanced", |it| (it == "balanced").then_some(()))?
                .is_some(),
        })
    }

    /// The way back from [`Players::variant`].
    pub(crate) fn of_variant(variant: &str) -> Option<Players> {
        Players::read(&Params::parse(variant)).ok()
    }

    /// Two friends on even terms need no parameters.
    pub(crate) fn params(self) -> Params {
        let mut params = Params::default();
        if let Some(level) = self.level {
            params.set("vs", &level);
        }
        if self.level.is_some() || self.handicap > 0 || self.side == Color::White {
            params.set("as", &self.side.name());
        }
        if self.handicap > 0 {
            params.set("handicap", &self.handicap);
        }
        params.with("opening", &if self.balanced { "balanced" } else { "" })
    }

    /// What results are compared by. Between friends on even terms, the player's side is no matter.
    pub(crate) fn variant(self) -> Params {
        let has_side = self.level.is_some() || self.handicap > 0;
        Players { side: if has_side { self.side } else { Color::Black }, ..self }.params()
    }

    pub(crate) fn seating(self) -> Seating {
        let opponent = self.level.map_or(Controller::Here, Controller::Engine);
        Seating { own: sides::seat(self.side), opponent }
    }

    pub(crate) fn seated(self, seating: Seating) -> Players {
        Players { level: seating.level(), side: sides::color(seating.own), ..self }
    }

    /// The same two, for a position that brings its own pieces.
    pub(crate) fn on_even_terms(self) -> Players {
        Players { handicap: 0, balanced: false, ..self }
    }

    /// The level that plays a side, if the computer does.
    pub(crate) fn computer(self, color: Color) -> Option<Level> {
        self.level.filter(|_| color != self.side)
    }

    /// What the screen calls a side. `None` for the player against the computer, who is "you".
    pub(crate) fn name(self, color: Color) -> Option<&'static str> {
        match self.level {
            Some(_) => self.computer(color).map(level_name),
            None => Some(sides::name(color).text()),
        }
    }
}

pub(crate) fn level_name(level: Level) -> &'static str {
    ui::words::LEVEL_NAMES.text().split('/').nth(usize::from(level.number()) - 1).unwrap_or("")
}

pub(crate) fn variant_name(params: &Params) -> String {
    let Ok(players) = Players::read(params) else { return String::new() };
    let mut parts = match players.level {
        Some(level) => vec![
            ui::words::LEVEL_NAMED.with(&[&level, &level_name(level)]),
            ui::words::YOU_ARE.with(&[&sides::name(players.side)]),
        ],
        None => vec![words::TWO_PLAYERS.to_string()],
    };
    if players.handicap > 0 {
        parts.push(format!("{} {}", ui::words::HANDICAP, players.handicap));
    }
    if players.balanced {
        parts.push(ui::words::BALANCED.to_string());
    }
    parts.join(" · ")
}

/// A parameter that names a colour, such as `turn`.
pub(crate) fn read_side(params: &Params, name: &str) -> Result<Option<Color>, LinkError> {
    params.read(name, "black, white", |side| Color::BOTH.into_iter().find(|c| c.name() == side))
}
