//! One match in the place of another: a new game, the same one again, another board.

use super::cmd::Cmd;
use super::model::App;
use crate::games::duel::players::Players;
use crate::games::duel::stop::Stop;
use crate::games::ladder;
use crate::games::matches::{self, Match, MatchExt};
use crate::games::params::Params;
use crate::modes::behaviour::Behaviour;
use crate::modes::mode::Mode;
use crate::modes::play::mode::Play;
use crate::screens::action::MatchAction;
use crate::screens::route::Route;
use crate::screens::sheets::sheet::Sheet;
use crate::ui::widgets::FormField;
use crate::ui::{sound, words};
use hanpan_play::Act;

impl App {
    pub(super) fn act_on_match(&mut self, action: MatchAction, entries: &[FormField]) {
        match action {
            MatchAction::New | MatchAction::OneMore => self.play_another(),
            MatchAction::Retry => self.retry(),
            MatchAction::ChangeBoard => {
                if let Some(Sheet::ChangeBoard(params)) = self.sheet.take() {
                    self.start_match(&params);
                }
            }
            MatchAction::Players(wanted) | MatchAction::Accept(wanted) => {
                self.change_players(wanted)
            }
            MatchAction::CustomClock => self.set_clock(entries),
            MatchAction::Edit => self.begin_editing(),
            MatchAction::EditDone => self.finish_editing(),
            MatchAction::EditCancel => self.cancel_editing(),
        }
    }

    /// Makes a match the one in play. If a position was being set up in its place, that goes on.
    pub(super) fn seat(&mut self, mut game: Match) {
        // Looking at a finished match again does not make it the latest.
        if game.is_playing() || game.touched == 0 {
            game.touched = self.touch();
        }
        let edit = self.drafted_for(&game);
        self.save_whole(&game);
        self.lay_table(
            edit.map_or_else(|| Mode::Play(Play::new(game, self.now.ticks)), Mode::Edit),
        );
        self.write_address();
    }

    /// Puts a match in the place of the present one, which is kept for Undo unless it is blank.
    pub(super) fn replace(&mut self, game: Match) {
        match self.clear_table() {
            Some(old) if old.is_blank() => self.cmds.push(Cmd::Discard(old.id)),
            old => self.displaced = old,
        }
        self.seat(game);
    }

    /// As `replace`, and says so.
    fn displace(&mut self, game: Match) {
        self.close_sheet();
        // A second tap on New must not take the message away.
        let is_repeat =
            self.can_undo_new_match() && self.table().is_some_and(|it| it.stage.flash.is_some());
        let was_in_progress = is_repeat || self.in_play().is_some_and(Match::is_in_progress);
        self.replace(game);
        self.at_table(|table, context| {
            table.stage.sound(sound::RESTART);
            if was_in_progress {
                table.stage.show_message(words::UNDO_RESTORES.to_string(), context.now);
            }
            table.stage.say(
                if was_in_progress { words::UNDO_RESTORES } else { words::STARTED }.to_string(),
            );
        });
    }

    /// Whether Undo would bring back the match that this one displaced.
    pub(super) fn can_undo_new_match(&self) -> bool {
        self.displaced.is_some() && self.in_play().is_some_and(|game| !game.has_played())
    }

    pub(super) fn undo_new_match(&mut self) {
        let Some(game) = self.displaced.take() else { return };
        if let Some(unplayed) = self.clear_table() {
            self.cmds.push(Cmd::Discard(unplayed.id));
        }
        self.seat(game);
        self.at_table(|table, _| {
            table.stage.sound(sound::UNDO);
            table.stage.say(words::RESTORED.to_string());
        });
    }

    /// A match of the game in play. If the parameters will not do, the player is told why.
    pub(super) fn begin(&mut self, params: &Params) -> Option<Match> {
        let kind = self.in_play()?.kind();
        matches::begin(kind, params, self.seed()).map_err(|cause| self.complain(cause)).ok()
    }

    pub(super) fn start_match(&mut self, params: &Params) {
        if let Some(game) = self.begin(params) {
            self.displace(game);
        }
    }

    /// As `start_match`, but asks first if the present one is unfinished.
    pub(super) fn offer_match(&mut self, params: Params) {
        match self.begin(&params) {
            Some(_) if self.in_play().is_some_and(Match::is_in_progress) => {
                self.open_sheet(Sheet::ChangeBoard(params));
            }
            Some(game) => self.displace(game),
            None => {}
        }
    }

    /// Offers a match on a rung of the ladder, unless the one in play is on it.
    pub(super) fn offer_rung(&mut self, rung: usize) {
        let Some(game) = self.in_play().filter(|game| ladder::rung_of(game) != Some(rung)) else {
            return;
        };
        self.offer_match(ladder::rungs(game.kind())[rung].params_after(game));
    }

    fn play_another(&mut self) {
        match self.in_play() {
            Some(game) if game.far().is_some() => self.ask_for_another_far_game(),
            // A challenge's terms, such as its opponent, are not the player's own.
            Some(game) if game.start().daily().is_some() => self.go_to(Route::game(game.kind())),
            Some(game) => self.start_match(&self.without_lost_picture(game.again())),
            None => {}
        }
    }

    /// Plays the same deal again. It has been seen, so it sets no record.
    fn retry(&mut self) {
        let (seed, now) = (self.seed(), self.now.ticks);
        let Some((play, stage)) = self.play_mut() else { return };
        let (start, position) = (play.game.start(), play.game.position());
        if start.daily().is_some() {
            return play.restart(stage, now);
        }
        let link = position.variant().and(&position.link());
        if let Ok(mut game) =
            matches::begin_as(play.game.kind(), &link, seed, |it| it.given = start.given)
        {
            game.note(Act::Help);
            self.displace(game);
        }
    }

    /// Offers the same start with one parameter changed, as a set-up under another rule is.
    pub(super) fn vary(&mut self, name: &str, value: &str) {
        if let Some(analysis) = self.analysis() {
            return self.vary_board(analysis.shown().game_link().with(name, &value));
        }
        let Some(game) = self.in_play() else { return };
        let players = game.players().filter(|_| game.start().daily().is_none());
        let start = game.start_params().without(&Players::PARAMETERS).without(&Stop::PARAMETERS);
        let start = start.without(&["daily", "easy"]);
        // The moves of a link are a set-up only until the game goes on from them.
        let start = if game.has_played() { start.without(&["moves"]) } else { start };
        let varied =
            players.map(Players::params).unwrap_or_default().and(&start).with(name, &value);
        match matches::begin(game.kind(), &varied, 0) {
            Ok(new) if new.position().again() == game.position().again() => self.close_sheet(),
            Ok(_) => self.offer_match(varied),
            // The moves that came with it may be against the new rule.
            Err(_) => self.offer_match(varied.without(&["moves"])),
        }
    }
}
