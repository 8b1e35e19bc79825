//! Making an invitation, following one, and what a far player's buttons do.

use super::hearing::claims;
use super::state::{Awaited, KeysFor};
use crate::app::cmd::{Cmd, Purpose};
use crate::app::model::App;
use crate::games::far::link::FarLink;
use crate::games::far::status::RELAYS;
use crate::games::far::{link, words};
use crate::games::kind::Kind;
use crate::games::link_error::LinkError;
use crate::games::matches::Match;
use crate::games::params::Params;
use crate::platform::store::query::Query;
use crate::platform::transport::Request;
use crate::screens::action::FarAction;
use crate::screens::sheets::sheet::Sheet;
use crate::ui;
use hanpan_play::far::{BadLetter, Carrier, Correspondence, Far, Key, KeyPair, Letter};
use hanpan_play::{Record, Start};

/// Of the games on one link, so many of the latest are looked through for the last.
const GAMES_LOOKED_AT: usize = 20;

impl App {
    pub(in crate::app) fn open_far_link(
        &mut self,
        kind: &'static Kind,
        params: &Params,
    ) -> Result<(), LinkError> {
        let Some(invitation) = link::read(kind, params)? else {
            let terms = link::terms(kind, params)?;
            if self.must_ask_about_relays() {
                self.resume(kind, None);
                self.open_sheet(Sheet::Invite(kind, terms));
            } else {
                self.ask_for_keys(KeysFor::Invitation(kind, terms));
            }
            return Ok(());
        };
        let letter = link::read_letter(params).unwrap_or(Ok(Letter::default()));
        let letter = letter.unwrap_or_else(|cause| {
            self.notify(if cause == BadLetter::Newer { words::NEWER } else { words::DAMAGED });
            Letter::default()
        });
        // Even with nothing to check, this has the transport loaded by the time that it is needed.
        let claims = claims(&invitation, letter.statements().iter());
        let id = self
            .far
            .note(Awaited::Open(self.visit, Box::new(FarLink { kind, invitation, letter })));
        self.cmds.push(Cmd::Far(Request::Verify { id, claims }));
        Ok(())
    }

    pub(in crate::app) fn must_ask_about_relays(&self) -> bool {
        !self.device.relays.is_empty() && !self.settings.has(RELAYS.key)
    }

    pub(super) fn take_checked_link(&mut self, mut opened: FarLink, is_genuine: bool) {
        if !is_genuine {
            self.notify(words::DAMAGED);
            opened.letter = Letter::default();
        }
        let invitation = opened.invitation.clone();
        let query = Query::Listed {
            shelves: vec![Start::far_shelf(opened.kind.id)],
            before: None,
            limit: GAMES_LOOKED_AT,
            is_wanted: Box::new(move |it| {
                it.far.as_ref().is_some_and(|it| it.invitation == invitation)
            }),
        };
        self.find(Purpose::Far(Box::new(opened)), vec![query]);
    }

    pub(in crate::app) fn take_far_link(&mut self, opened: FarLink, records: &[Record]) {
        let FarLink { kind, invitation, letter } = opened;
        self.note_touches(records);
        let latest = records.iter().max_by_key(|it| it.far.as_ref().map(|far| far.round));
        let unknown = || link::begin(kind, Correspondence::new(invitation.clone(), None));
        match self.resume_all(latest).pop().map_or_else(unknown, Ok) {
            Ok(game) => self.seat(game),
            Err(cause) => return self.complain(ui::words::BAD_LINK.with(&[&cause])),
        }
        self.take_letter(&invitation.room, &letter);
        self.change_far_in_play(|game| game.note_carrier(&letter, Carrier::Link));
        let may_join =
            self.far_in_play().is_some_and(|(_, far)| far.key().is_none() && far.has_free_seat());
        if may_join || self.must_ask_about_relays() {
            self.open_sheet(Sheet::Join);
        }
    }

    pub(in crate::app) fn act_far(&mut self, action: FarAction) {
        match action {
            FarAction::Begin { by_relay } => {
                if self.must_ask_about_relays() {
                    self.assign(RELAYS.set_to(by_relay));
                }
                match self.sheet.as_ref() {
                    Some(Sheet::Invite(kind, terms)) => {
                        self.ask_for_keys(KeysFor::Invitation(kind, terms.clone()))
                    }
                    _ if self.far_in_play().is_some_and(|(_, far)| far.has_free_seat()) => {
                        self.ask_for_keys(KeysFor::Joining)
                    }
                    _ => self.close_sheet(),
                }
            }
            FarAction::SendLink => {
                let Some(link) = self.far_link() else { return };
                self.cmds.push(if self.device.can_share {
                    Cmd::Share(link)
                } else {
                    Cmd::Copy(link)
                });
            }
            FarAction::Say(word) => self.change_far_in_play(|game| game.say(word)),
            FarAction::React(reaction) => {
                self.close_sheet();
                self.change_far_in_play(|game| game.react(reaction));
            }
        }
    }

    pub(in crate::app) fn ask_for_another_far_game(&mut self) {
        self.change_far_in_play(|game| game.ask_for_another());
        if let Some(room) = self.room_in_play() {
            self.go_on_to_next_game(&room, None);
        }
    }

    /// Something has been copied or shared. Unless another sheet is open, it was the far game's link.
    pub(in crate::app) fn note_link_sent(&mut self) {
        if matches!(self.sheet, None | Some(Sheet::Invitation | Sheet::FarLink)) {
            self.change_far_in_play(Match::note_link_sent);
        }
    }

    fn room_in_play(&self) -> Option<Key> {
        self.far_in_play().map(|(_, far)| far.invitation().room.clone())
    }

    fn change_far_in_play(&mut self, change: impl FnOnce(&mut Match)) {
        if let Some(room) = self.room_in_play() {
            self.change_followed(&room, change);
        }
    }

    fn ask_for_keys(&mut self, purpose: KeysFor) {
        self.far.keys_for = Some((self.visit, purpose));
        self.cmds.push(Cmd::Far(Request::Keys));
    }

    pub(super) fn take_keys(&mut self, room: Key, key: KeyPair) {
        match self.far.keys_for.take().filter(|(visit, _)| *visit == self.visit) {
            Some((_, KeysFor::Invitation(kind, terms))) => {
                let invitation = link::invitation(kind, &terms, room, key.public.clone());
                match link::begin(kind, Correspondence::new(invitation, Some(key))) {
                    // Back leads to the game that was on the table.
                    Ok(game) if self.table().is_some() => self.go_to_match(game),
                    Ok(game) => self.seat(game),
                    Err(cause) => return self.complain(cause),
                }
                self.open_sheet(Sheet::Invitation);
            }
            Some((_, KeysFor::Joining)) => {
                let is_unseated = |(_, far): &(_, &Far)| far.key().is_none();
                self.far.unjoined =
                    self.far_in_play().filter(is_unseated).map(|(game, _)| game.clone());
                self.change_far_in_play(|game| game.join(key));
            }
            None => {}
        }
    }

    /// In a sheet, that has the link to copy by hand.
    pub(in crate::app) fn show_far_link(&mut self) {
        let is_open = self.far_in_play().is_some_and(|(_, far)| far.has_free_seat());
        self.open_sheet(if is_open { Sheet::Invitation } else { Sheet::FarLink });
    }
}
