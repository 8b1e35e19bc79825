//! A change of who plays, or on what terms.

use super::model::App;
use crate::games::duel::{self, players::Players};
use crate::games::matches::{Match, MatchExt};
use crate::screens::sheets::sheet::Sheet;
use crate::ui::widgets::FormField;
use crate::ui::words;
use hanpan_play::{Actor, By, TimeControl};

impl App {
    /// Who plays is changed within the match. Other terms need another board, and so another match.
    pub(super) fn change_players(&mut self, wanted: Players) {
        let Some((game, present)) = self.in_play().and_then(|game| Some((game, game.players()?)))
        else {
            return;
        };
        if wanted.is_far() {
            let rest = match &self.sheet {
                Some(Sheet::Invite(_, terms)) => terms.clone().without(&Players::PARAMETERS),
                _ => game.position().again(),
            };
            return self.open_sheet(Sheet::Invite(game.kind(), wanted.params().and(&rest)));
        }
        if wanted == present {
            return;
        }
        let swaps_sides = wanted.side != present.side;
        let moves_handicap = swaps_sides && wanted.are_friends() && wanted.handicap > 0;
        let has_other_terms = (wanted.handicap, wanted.opening, wanted.clock)
            != (present.handicap, present.opening, present.clock)
            || moves_handicap;
        let has_computer_moved =
            game.played().iter().any(|it| it.by == By::Engine && it.actor != Actor::Dealer);
        let starts_over = has_other_terms
            || !game.is_playing()
            || game.is_blank() && (swaps_sides || has_computer_moved);
        let (is_in_progress, params) =
            (game.is_in_progress(), wanted.params().and(&game.position().again()));
        if let (Some(duel), Some(level)) = (&game.kind().duel, wanted.level()) {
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

    pub(super) fn set_clock(&mut self, entries: &[FormField]) {
        let Some(&[minutes, increment]) = self.numbers(entries).as_deref() else { return };
        let seconds = |number: usize| u32::try_from(number).unwrap_or(u32::MAX);
        let clock = TimeControl::new(seconds(minutes).saturating_mul(60), seconds(increment));
        if clock.is_none() {
            let (most, most_added) =
                (TimeControl::SECONDS.end() / 60, TimeControl::INCREMENTS.end());
            self.complain(duel::words::BAD_TIME.with(&[&most, most_added]));
        } else if let Some(players) = self.players_on_sheet() {
            self.remark = None;
            self.change_players(Players { clock, ..players });
        }
    }

    fn players_on_sheet(&self) -> Option<Players> {
        match &self.sheet {
            Some(Sheet::Invite(_, terms)) => Players::read(terms).ok(),
            _ => self.in_play()?.players(),
        }
    }

    pub(super) fn do_without_opening(&mut self) {
        if let Some(friends) = self.in_play().and_then(Match::players) {
            self.change_players(Players { opening: None, ..friends });
            self.notify(words::NO_OPENING);
        }
    }
}
