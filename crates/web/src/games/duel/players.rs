//! Who plays a game for two, and on what terms, as links state it.

use super::opening::OpeningKind;
use super::{clock, sides, words};
use crate::games::link_error::LinkError;
use crate::games::params::Params;
use crate::ui::settings::Switch;
use crate::ui::{self, format};
use hanpan_play::{Controller, Level, Seating, TimeControl};
use hanpan_rules::Color;

pub(crate) const MOST_HANDICAP: u8 = 4;

/// Turns the second player's status round, for a player across the table.
pub(crate) const FACE_TO_FACE: Switch =
    Switch { key: "face-to-face", label: words::FACING, default: false };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Players {
    pub opponent: Controller,
    /// The colour that the player has now.
    pub side: Color,
    /// Whether an opening has given each the colour that the other began with.
    pub is_swapped: bool,
    pub handicap: u8,
    /// Whether the handicap is a far opponent's, and not the player's.
    pub gives_handicap: bool,
    pub opening: Option<OpeningKind>,
    pub clock: Option<TimeControl>,
}

impl Players {
    pub(crate) const PARAMETERS: [&str; 6] = ["vs", "as", "handicap", "gives", "opening", "clock"];

    pub(crate) fn read(params: &Params) -> Result<Players, LinkError> {
        let opponent = params.read("vs", "human, far, 1 … 10", Controller::parse)?;
        let handicap = |pieces: &str| pieces.parse().ok().filter(|&pieces| pieces <= MOST_HANDICAP);
        let opening = |id: &str| OpeningKind::ALL.into_iter().find(|it| it.id() == id);
        let openings = format::join(OpeningKind::ALL.map(OpeningKind::id), ", ");
        Ok(Players {
            opponent: opponent.unwrap_or(Controller::Here),
            side: read_side(params, "as")?.unwrap_or(Color::Black),
            is_swapped: false,
            handicap: params.read("handicap", "1 … 4", handicap)?.unwrap_or(0),
            gives_handicap: opponent == Some(Controller::Far) && params.flag("gives")?,
            opening: params.read("opening", &openings, opening)?,
            clock: clock::read(params)?,
        })
    }

    /// The way back from [`Players::variant`].
    pub(crate) fn of_variant(variant: &str) -> Option<Players> {
        Players::read(&Params::parse(variant)).ok()
    }

    /// Two friends on even terms need no parameters.
    pub(crate) fn params(self) -> Params {
        let mut params = Params::default();
        if !self.are_friends() {
            params.set("vs", &self.opponent);
        }
        if self.has_side() || self.first_color() == Color::White {
            params.set("as", &self.first_color().name());
        }
        if self.handicap > 0 {
            params.set("handicap", &self.handicap);
        }
        params
            .with_flag("gives", self.is_far() && self.handicap > 0 && self.gives_handicap)
            .with("opening", &self.opening.map_or("", OpeningKind::id))
            .and(&clock::params(self.clock))
    }

    /// The colour by which links name the player's seat.
    fn first_color(self) -> Color {
        if self.is_swapped { !self.side } else { self.side }
    }

    /// What results are compared by. Its side is the colour that the player ended with.
    pub(crate) fn variant(self) -> Params {
        let side = if self.has_side() { self.side } else { Color::Black };
        Players { side, is_swapped: false, ..self }.params()
    }

    /// Between friends on even terms, the player's side is no matter.
    pub(crate) fn has_side(self) -> bool {
        !self.are_friends() || self.handicap > 0
    }

    /// Whether both are at this device.
    pub(crate) fn are_friends(self) -> bool {
        self.opponent == Controller::Here
    }

    pub(crate) fn is_far(self) -> bool {
        self.opponent == Controller::Far
    }

    /// The computer's, if it is the opponent.
    pub(crate) fn level(self) -> Option<Level> {
        self.opponent.level()
    }

    pub(crate) fn against(self, level: Level) -> Players {
        Players { opponent: Controller::Engine(level), gives_handicap: false, ..self }
    }

    /// As a far opponent has them.
    pub(crate) fn for_the_other(self) -> Players {
        Players { side: !self.side, gives_handicap: !self.gives_handicap, ..self }
    }

    /// Whether the colours are chosen in play.
    pub(crate) fn choose_colors(self) -> bool {
        matches!(self.opening, Some(OpeningKind::Swap2 | OpeningKind::Taraguchi))
    }

    /// The side that a start gives any handicap to.
    pub(crate) fn favoured(self) -> Color {
        if self.gives_handicap { !self.side } else { self.side }
    }

    pub(crate) fn is_balanced(self) -> bool {
        self.opening == Some(OpeningKind::Balanced)
    }

    pub(crate) fn seating(self) -> Seating {
        Seating { own: sides::seat(self.first_color()), opponent: self.opponent }
    }

    /// The same terms, as someone in one of their seats sees them.
    pub(crate) fn seated(self, seating: Seating) -> Players {
        let side = sides::color(seating.own);
        let gives_handicap = self.is_far() && self.handicap > 0 && side != self.favoured();
        Players { opponent: seating.opponent, side, gives_handicap, ..self }
    }

    /// The same two, for a position that brings its own pieces.
    pub(crate) fn on_even_terms(self) -> Players {
        Players { handicap: 0, opening: None, ..self }
    }

    /// The level that plays a side, if the computer does.
    pub(crate) fn computer(self, color: Color) -> Option<Level> {
        self.level().filter(|_| color != self.side)
    }

    /// What the screen calls a side. `None` for the player, who is "you" unless a friend is here too.
    pub(crate) fn name(self, color: Color) -> Option<&'static str> {
        match self.opponent {
            Controller::Engine(_) => self.computer(color).map(level_name),
            Controller::Far if color == self.side => None,
            Controller::Far if self.choose_colors() => Some(ui::words::OPPONENT.text()),
            Controller::Here if self.choose_colors() => {
                let is_first = (color == Color::Black) != self.is_swapped;
                Some(if is_first { words::FIRST_PLAYER } else { words::SECOND_PLAYER }.text())
            }
            Controller::Far | Controller::Here => Some(sides::name(color).text()),
        }
    }
}

pub(crate) fn level_name(level: Level) -> &'static str {
    ui::words::LEVEL_NAMES.text().split('/').nth(usize::from(level.number()) - 1).unwrap_or("")
}

/// What a start's side is called.
pub(crate) fn starting_side(players: Players) -> String {
    match players.choose_colors() {
        true => [words::YOU_OPEN, words::OTHER_OPENS][players.first_color() as usize].to_string(),
        false => ui::words::YOU_ARE.with(&[&sides::name(players.side)]),
    }
}

/// A result goes by the colour that the player ended with.
pub(crate) fn variant_name(params: &Params) -> String {
    let Ok(players) = Players::read(params) else { return String::new() };
    terms_name(players, ui::words::YOU_ARE.with(&[&sides::name(players.side)]))
}

pub(crate) fn terms_name(players: Players, side: String) -> String {
    let mut parts = match players.opponent {
        Controller::Engine(level) => {
            vec![ui::words::LEVEL_NAMED.with(&[&level, &level_name(level)]), side]
        }
        Controller::Far => vec![words::FAR.to_string(), side],
        Controller::Here => vec![words::TWO_PLAYERS.to_string()],
    };
    if players.handicap > 0 {
        parts.push(match (players.is_far(), players.gives_handicap) {
            (true, true) => words::HANDICAP_THEIRS.with(&[&players.handicap]),
            (true, false) => words::HANDICAP_YOURS.with(&[&players.handicap]),
            (false, _) => format!("{} {}", ui::words::HANDICAP, players.handicap),
        });
    }
    parts.extend(players.opening.map(|opening| opening.name().to_string()));
    parts.extend(players.clock.map(clock::name));
    parts.join(" · ")
}

/// A parameter that names a colour, such as `turn`.
pub(crate) fn read_side(params: &Params, name: &str) -> Result<Option<Color>, LinkError> {
    params.read(name, "black, white", |side| Color::BOTH.into_iter().find(|c| c.name() == side))
}
