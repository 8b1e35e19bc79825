//! A change of who plays, or on what terms.

use super::model::App;
use crate::games::duel::players::Players;
use crate::games::matches::{Match, MatchExt};
use crate::ui::words;
use hanpan_play::{Actor, By};

impl App {
    /// Who plays is changed within the match. Other terms need another board, and so another match.
    pub(super) fn change_players(&mut self, wanted: Players) {
        let Some((game, present)) = self.in_play().and_then(|game| Some((game, game.players()?)))
        else {
            return;
        };
        if wanted == present {
            return;
        }
        let swaps_sides = wanted.side != present.side;
        let moves_handicap = swaps_sides && wanted.level.is_none() && wanted.handicap > 0;
        let has_other_terms = (wanted.handicap, wanted.balanced)
            != (present.handicap, present.balanced)
            || moves_handicap;
        let has_computer_moved =
            game.played().iter().any(|it| it.by == By::Engine && it.actor != Actor::Dealer);
        let starts_over = has_other_terms
            || !game.is_playing()
            || game.is_blank() && (swaps_sides || has_computer_moved);
        let (is_in_progress, params) =
            (game.is_in_progress(), wanted.params().and(&game.position().again()));
        if let (Some(duel), Some(level)) = (&game.kind().duel, wanted.level) {
            self.assign(duel.level.assignment(&level));
        }
        let now = self.now.ticks;
        if starts_over && is_in_progress {
            self.offer_match(params);
        } else if starts_over {
            if let Some(game) = self.begin(&params) {
                self.replace(game);
            }
        } else if let Some((play, stage)) = self.play_mut() {
            play.reseat(wanted.seating(), stage, now);
        }
    }

    pub(super) fn do_without_opening(&mut self) {
        if let Some(friends) = self.in_play().and_then(Match::players) {
            self.change_players(Players { balanced: false, ..friends });
            self.notify(words::NO_OPENING);
        }
    }
}
