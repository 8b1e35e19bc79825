//! A game's entry in the list: its names, its pictures, and how one is started.

use super::coaching::teaching::Teaching;
use super::duel::opening::OpeningKind;
use super::exchange::Reader;
use super::learning::theme::Theme;
use super::link_error::LinkError;
use super::params::Params;
use super::position::Position;
use super::traits::Opened;
use crate::board::layout::Excerpt;
use crate::ui::icons::Icon;
use crate::ui::settings::Setting;
use crate::ui::text::Phrase;
use hanpan_play::Level;
use std::fmt;

pub(crate) struct Kind {
    /// Its name in links and saves.
    pub id: &'static str,
    pub name: Phrase,
    pub tagline: Phrase,
    /// Always `position::open`, for the game's own type.
    pub open: fn(&Params, u64) -> Result<Opened<Position>, LinkError>,
    /// `None` for a game that is played alone, against the clock.
    pub duel: Option<Duel>,
    /// The ladder of such a game, the easiest first.
    pub boards: &'static [Board],
    pub can_undo: bool,
    /// Words for the parameters of `Linked::variant`, such as "Cave 10×10".
    pub variant_name: fn(&Params) -> String,
    pub reader: Option<Reader>,
    /// The parameters of a player's first game.
    pub first_visit: &'static str,
    pub cover: Figure,
    /// "How to play", step by step.
    pub how_to_play: &'static [(Figure, Phrase)],
    /// For a game that has a coach.
    pub teaching: Option<&'static Teaching>,
    /// The keys that only this game has.
    pub keys: &'static [(&'static str, Phrase)],
}

/// What only a game for two has.
pub(crate) struct Duel {
    /// What a handicap is counted in, where there can be one.
    pub handicap: Option<Phrase>,
    /// Where links can choose among several.
    pub rule_name: Option<fn(&Params) -> Phrase>,
    pub openings: &'static [OpeningKind],
    /// Remembers the computer's level while a friend is played.
    pub level: Setting<Level>,
}

/// A rung of a solo game's ladder.
pub(crate) struct Board {
    /// The parameters that start it.
    pub link: &'static str,
    pub icon: Icon,
    pub name: fn() -> String,
}

/// A picture of a position, drawn by the game's own painter.
pub(crate) struct Figure {
    pub link: &'static str,
    /// Moves after those of the link, with spaces between.
    pub moves: &'static str,
    /// The part that is shown, if not all.
    pub excerpt: Option<Excerpt>,
}

impl Kind {
    pub(crate) fn is_solo(&self) -> bool {
        self.duel.is_none()
    }

    /// In the order of its course.
    pub(crate) fn themes(&self) -> Vec<Theme> {
        self.teaching.map(|teaching| teaching.tutor.themes()).unwrap_or_default()
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Kind) -> bool {
        self.id == other.id
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id)
    }
}
