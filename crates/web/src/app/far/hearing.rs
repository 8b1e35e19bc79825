//! What the transport reports. No letter is believed before its signatures have been checked.

use super::state::{Awaited, Publication};
use crate::app::cmd::Cmd;
use crate::app::model::{App, Screen};
use crate::games::far::{link, words};
use crate::games::matches::{Match, MatchExt};
use crate::platform::transport::{Claim, News, Request};
use hanpan_play::Record;
use hanpan_play::far::{BadLetter, Carrier, Far, Invitation, Key, Letter, Signed};

impl App {
    pub(in crate::app) fn take_far_news(&mut self, news: News) {
        match news {
            News::Keys { room, key } => self.take_keys(room, key),
            News::Signed { id, signature } => {
                if let Some(Awaited::Sign(game, unsigned)) = self.far.awaited.remove(&id)
                    && let Some(far) =
                        self.followed().iter().find(|it| it.id == game).and_then(Match::far)
                {
                    self.change_followed(&far.invitation().room.clone(), |it| {
                        it.sign(&unsigned, signature)
                    });
                }
            }
            News::Verified { id, valid } => match self.far.awaited.remove(&id) {
                Some(Awaited::Check { room, sender, letter }) if valid => {
                    self.take_relayed(&room, &sender, &letter)
                }
                Some(Awaited::Check { .. }) => {
                    self.warn("a far player's letter has a false signature")
                }
                Some(Awaited::Open(visit, opening)) if visit == self.visit => {
                    self.take_checked_link(*opening, valid)
                }
                Some(Awaited::Open(..) | Awaited::Sign(..)) | None => {}
            },
            News::Qr(code) => self.far.qr = Some(code),
            News::Heard { room, author, text } => self.check(room, author, &text),
            News::CaughtUp { room } => self.far.room(&room).is_caught_up = true,
            News::Stored { room, text } => self.note_transit(&room, &text, Publication::Stored),
            News::Stuck { room, text } => self.note_transit(&room, &text, Publication::Stuck),
            News::Reach { state } => self.far.reach = state,
            News::Unloaded(cause) => {
                self.warn(cause);
                self.do_without_transport();
            }
        }
    }

    fn note_transit(&mut self, room: &Key, text: &str, publication: Publication) {
        let room = self.far.room(room);
        if room.published == text {
            room.publication = publication;
        }
    }

    fn do_without_transport(&mut self) {
        let far = &mut self.far;
        (far.failed_on, far.keys_for, far.unjoined) = (Some(self.visit), None, None);
        far.listening.clear();
        far.rooms.clear();
        far.awaited.clear();
        far.qr_asked.clear();
        if matches!(self.screen, Screen::Waiting) {
            self.open_home();
        }
        self.complain(words::NOT_LOADED);
    }

    fn check(&mut self, room: Key, sender: Key, text: &str) {
        let Some(far) = self.followed_in(&room).and_then(Match::far) else { return };
        match Letter::read(text) {
            Ok(letter) => {
                let unchecked = letter.statements().iter().filter(|it| !far.holds(it));
                let claims = claims(far.invitation(), unchecked);
                let id = self.far.note(Awaited::Check { room, sender, letter });
                self.cmds.push(Cmd::Far(Request::Verify { id, claims }));
            }
            Err(BadLetter::Newer) => self.notify(words::NEWER),
            Err(cause) => self.warn(cause),
        }
    }

    fn take_relayed(&mut self, room: &Key, sender: &Key, letter: &Letter) {
        if let Some(unjoined) = self.far.unjoined.as_mut().filter(|it| it.is_in_room(room)) {
            unjoined.hear(letter);
            let is_taken =
                |far: &Far| !far.has_free_seat() || far.next_game(Some(letter)).is_some();
            if let Some(watched) = self.far.unjoined.take_if(|it| it.far().is_some_and(is_taken)) {
                self.seat(watched);
            }
        }
        self.take_letter(room, letter);
        let own_key = self.followed_in(room).and_then(Match::far).and_then(Far::key);
        if own_key.is_none_or(|key| key.public != *sender) {
            self.change_followed(room, |game| game.note_carrier(letter, Carrier::Relay));
        }
        if self.followed_in(room).and_then(Match::far).is_some_and(|far| far.is_news_to(letter)) {
            self.far.room(room).is_wanted_again = true;
        }
    }

    pub(super) fn take_letter(&mut self, room: &Key, letter: &Letter) {
        self.change_followed(room, |game| game.hear(letter));
        self.go_on_to_next_game(room, Some(letter));
    }

    /// If both players want one, or a letter shows that it has begun.
    pub(super) fn go_on_to_next_game(&mut self, room: &Key, letter: Option<&Letter>) {
        let Some(index) = self.followed().iter().position(|it| it.is_in_room(room)) else { return };
        let game = &self.followed()[index];
        let Some(following) = game.far().and_then(|far| far.next_game(letter)) else { return };
        match link::begin(game.kind(), following) {
            Ok(next) => {
                self.save_far(index);
                self.follow_instead(index, next);
                if let Some(letter) = letter {
                    self.take_letter(room, letter);
                }
            }
            Err(cause) => self.complain(cause),
        }
    }

    fn follow_instead(&mut self, index: usize, mut next: Match) {
        if let Screen::Home(home) = &mut self.screen {
            next.touched = self.now.utc as u64;
            home.far[index] = next;
            return;
        }
        let is_player = next.far().and_then(Far::key).is_some();
        self.clear_table();
        self.close_sheet();
        self.seat(next);
        let now = self.now.ticks;
        if let Some((play, stage)) = self.play_mut().filter(|_| is_player) {
            play.announce_next_game(stage, now);
        }
        // Another tab may have begun it already.
        self.catch_up();
    }

    /// Takes what other tabs have stored of the game on the table.
    pub(in crate::app) fn take_up_far(&mut self, records: &[Record]) {
        let Some((game, far)) = self.far_in_play() else { return };
        let (room, stored) =
            (far.invitation().room.clone(), records.iter().find(|it| it.id == game.id));
        if let Some(stored) = stored.and_then(|it| it.far.as_ref()) {
            self.change_followed(&room, |game| game.catch_up(stored));
            self.go_on_to_next_game(&room, None);
        }
    }
}

pub(super) fn claims<'a>(
    invitation: &Invitation,
    statements: impl Iterator<Item = &'a Signed>,
) -> Vec<Claim> {
    let claim = |signed: &Signed| Claim {
        author: signed.author.clone(),
        text: invitation.signed_text(signed),
        signature: signed.signature.clone(),
    };
    statements.map(claim).collect()
}
