//! Which matches the history lists.

use crate::games::duel::players::Players;
use crate::games::kind::Kind;
use crate::games::matches;
use crate::games::params::Params;
use hanpan_play::{Record, Status};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Filter {
    pub game: Option<&'static Kind>,
    pub fate: Option<Fate>,
}

/// How a match went for the player. A draw, and a game between friends, are neither won nor lost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Fate {
    Won,
    Lost,
    Unfinished,
}

impl Fate {
    pub(super) fn of(status: Status, variant: &str) -> Option<Fate> {
        let for_own_side = || {
            let players = Players::of_variant(variant).filter(|it| !it.are_friends())?;
            Some(if status.winner()? == players.side { Fate::Won } else { Fate::Lost })
        };
        match status {
            Status::Playing => Some(Fate::Unfinished),
            Status::Won => Some(Fate::Won),
            Status::Lost => Some(Fate::Lost),
            Status::Decided(_) => for_own_side(),
        }
    }
}

impl Filter {
    /// Whatever its game, which decides the shelves that are looked through.
    pub(crate) fn admits(self, record: &Record) -> bool {
        let fate = || {
            let summary = matches::summarised(record.clone()).ok()?.summary?;
            Fate::of(summary.status, &summary.variant)
        };
        let is_only_seen = record.start.daily().is_some() && !record.has_moves();
        !record.is_blank()
            && !is_only_seen
            && (self.fate.is_none() || self.fate == fate() && !record.start.is_analysis())
    }

    /// For a control's `data-value`.
    pub(super) fn params(self) -> Params {
        let fate = self.fate.map_or("", |fate| match fate {
            Fate::Won => "won",
            Fate::Lost => "lost",
            Fate::Unfinished => "unfinished",
        });
        Params::default().with("game", &self.game.map_or("", |kind| kind.id)).with("result", &fate)
    }
}
