//! A game's ladder, of opponents or of boards, and the medals that its rungs give.

use super::duel::players::level_name;
use super::kind::{Board, Kind};
use super::matches::{Match, MatchExt};
use super::params::{LOGIC, PICTURE, Params};
use hanpan_play::{Level, Seating};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy)]
pub(crate) enum Rung {
    Opponent(Level),
    Board(&'static Board),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Metal {
    /// For a win with help, or with a handicap.
    Silver,
    Gold,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Medal {
    /// From 0, the easiest.
    pub rung: usize,
    pub metal: Metal,
}

/// The easiest first.
pub(crate) fn rungs(kind: &Kind) -> Vec<Rung> {
    match kind.duel {
        Some(_) => Level::all().map(Rung::Opponent).collect(),
        None => kind.boards.iter().map(Rung::Board).collect(),
    }
}

/// The rung that a match is on now.
pub(crate) fn rung_of(game: &Match) -> Option<usize> {
    rung_against(game, game.seating())
}

/// That of the computer's level, or of a solo match's board, whatever its picture, its logic or its deal.
fn rung_against(game: &Match, seating: Seating) -> Option<usize> {
    if !game.kind().is_solo() {
        return Level::all().position(|level| Some(level) == seating.level());
    }
    // These are no part of a board, and go with the player from one to the next.
    let shape = |params: Params| params.without(&[PICTURE, LOGIC]);
    let played = shape(game.position().again());
    game.kind().boards.iter().position(|board| shape(Params::parse(board.link)) == played)
}

impl Rung {
    pub(crate) fn name(self) -> String {
        match self {
            Rung::Opponent(level) => level_name(level).to_owned(),
            Rung::Board(board) => (board.name)(),
        }
    }

    /// The parameters of a match on it.
    pub(crate) fn params(self) -> Params {
        match self {
            Rung::Opponent(level) => Params::default().with("vs", &level),
            Rung::Board(board) => Params::parse(board.link),
        }
    }

    /// The same in the place of another match, under its rule or with its logic.
    pub(crate) fn params_after(self, game: &Match) -> Params {
        let again = game.position().again();
        match self {
            Rung::Opponent(_) => self.params().and(&again),
            Rung::Board(_) => self.params().with(LOGIC, &again.get(LOGIC).unwrap_or("")),
        }
    }
}

impl Medal {
    /// A start from outside earns none, nor does a side that changed hands: either may be all but won.
    pub(crate) fn of(game: &Match) -> Option<Medal> {
        let win = game.first_win().filter(|win| !game.start().given && !win.changed_hands)?;
        let rung = rung_against(game, win.seating)?;
        let has_handicap = game.players().is_some_and(|players| players.handicap > 0);
        Some(Medal {
            rung,
            metal: if win.assisted || has_handicap { Metal::Silver } else { Metal::Gold },
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{GAMES, matches};

    #[test]
    fn every_board_of_a_ladder_starts_a_match_on_its_own_rung() {
        for kind in GAMES.iter().filter(|kind| kind.is_solo()) {
            let begin = |rung: &Rung| matches::begin(kind, &rung.params(), 1).unwrap();
            let found: Vec<_> = rungs(kind).iter().map(|it| rung_of(&begin(it))).collect();
            assert_eq!(found, Vec::from_iter((0..kind.boards.len().max(1)).map(Some)));
        }
    }
}
