//! Keeps each far game that is followed saved, signed, published and listened to.

use super::state::{Awaited, Publication};
use crate::app::cmd::{Cmd, Purpose};
use crate::app::model::{App, Once, Screen};
use crate::games::GAMES;
use crate::games::far::status::{self, FarStatus, RELAYS, Transit};
use crate::games::far::{link, words};
use crate::games::kind::Kind;
use crate::games::matches::{Match, MatchExt};
use crate::games::params::Params;
use crate::platform::store::query::Query;
use crate::platform::transport::{Reach, Request};
use crate::screens::route::Route;
use crate::screens::sheets::sheet::Sheet;
use hanpan_play::far::{Far, Key, Role, Word};
use hanpan_play::{Prefix, Record, Rules, Start};

/// Home follows so many games of each kind, if they were played within so long.
const MOST_FOLLOWED: usize = 30;
const FOLLOWED_MS: u64 = 60 * 86_400_000;
/// A denser code is hard to scan from a phone's screen.
const LONGEST_IN_QR: usize = 700;

impl App {
    pub(in crate::app) fn uses_relays(&self) -> bool {
        !self.device.relays.is_empty() && RELAYS.is_on(&self.settings)
    }

    pub(super) fn followed(&self) -> &[Match] {
        match &self.screen {
            Screen::Home(home) => &home.far,
            _ => self.far_in_play().map_or(&[], |(game, _)| std::slice::from_ref(game)),
        }
    }

    pub(in crate::app) fn far_in_play(&self) -> Option<(&Match, &Far)> {
        self.in_play().and_then(|game| Some((game, game.far()?)))
    }

    pub(super) fn followed_in(&self, room: &Key) -> Option<&Match> {
        self.followed().iter().find(|it| it.is_in_room(room))
    }

    /// On the table, what comes of it is shown and said.
    pub(super) fn change_followed(&mut self, room: &Key, change: impl FnOnce(&mut Match)) {
        let now = self.now.ticks;
        if let Screen::Home(home) = &mut self.screen {
            if let Some(game) = home.far.iter_mut().find(|game| game.is_in_room(room)) {
                change(game);
            }
        } else if let Some((play, stage)) =
            self.play_mut().filter(|(play, _)| play.game.is_in_room(room))
        {
            play.change_far(change, stage, now);
        }
    }

    pub(in crate::app) fn load_far_games(&mut self) {
        let query = |kind: &&Kind| Query::Recent {
            shelf: Start::far_shelf(kind.id),
            limit: MOST_FOLLOWED,
            enough: |_| false,
        };
        self.find(
            Purpose::FarGames,
            GAMES.iter().filter(|kind| !kind.is_solo()).map(query).collect(),
        );
    }

    pub(in crate::app) fn note_far_saves(&mut self, records: &[Record]) {
        self.far
            .saved
            .extend(records.iter().filter_map(|it| Some((it.id.clone(), it.far.clone()?))));
    }

    /// Home follows the latest game of each link that this device has a seat on.
    pub(in crate::app) fn take_far_games(&mut self, records: &[Record]) {
        let is_latest = |record: &&Record| {
            let mut all = records.iter().filter_map(|it| it.far.as_ref());
            record.far.as_ref().is_some_and(|own| {
                !all.any(|it| it.invitation == own.invitation && it.round > own.round)
            })
        };
        let since = self.date().saturating_sub(FOLLOWED_MS);
        let mut games =
            self.resume_all(records.iter().filter(|it| it.touched >= since).filter(is_latest));
        games.retain(|game| game.far().is_some_and(|far| far.role() != Role::Onlooker));
        // Relays limit how much they take, and need no reminder of a game that both know to be over.
        for game in games.iter().filter(|game| !game.is_playing() && !status::owes_news(game)) {
            if let Some((far, letter)) = game.far().and_then(|far| Some((far, far.letter()?))) {
                self.far.room(&far.invitation().room).published = letter.to_string();
            }
        }
        if let Screen::Home(home) = &mut self.screen {
            home.far = games;
        }
    }

    /// What follows from any change.
    pub(in crate::app) fn mind_far(&mut self) {
        let unjoined = self.far.unjoined.as_ref().and_then(Match::far);
        if unjoined.is_some_and(|far| self.far.has_caught_up(&far.invitation().room))
            || !self.uses_relays()
        {
            self.far.unjoined = None;
        }
        self.mind_clocks_on_home();
        if self.far.unjoined.is_none() {
            for index in 0..self.followed().len() {
                self.save_far(index);
                self.send_far(index);
            }
        }
        self.mind_listening();
        self.mind_far_sheet();
        self.report_conflict();
    }

    /// A turn that has begun runs on while the player is on Home.
    fn mind_clocks_on_home(&mut self) {
        let date = self.date();
        let Screen::Home(home) = &mut self.screen else { return };
        for game in &mut home.far {
            let thought = game.time_far_turn(false, date);
            game.set_thinking_time(thought.unwrap_or(0));
            if status::own_time_running(game) == Some(0) {
                game.say(Word::Timeout);
            }
        }
    }

    /// A game that is only watched is not kept.
    pub(super) fn save_far(&mut self, index: usize) {
        let game = &self.followed()[index];
        let Some(far) = game.far().filter(|far| far.key().is_some() || far.has_lost_seat()) else {
            return;
        };
        if self.far.saved.get(&game.id) == Some(far.correspondence()) {
            return;
        }
        let (record, kept) = (game.to_record(Prefix::EMPTY), far.correspondence().clone());
        self.far.saved.insert(record.id.clone(), kept);
        let touched = self.touch();
        if let Screen::Home(home) = &mut self.screen {
            home.far[index].touched = touched;
        }
        self.cmds.push(Cmd::Save(Box::new(Record { touched, ..record })));
        self.ask_to_persist();
    }

    fn send_far(&mut self, index: usize) {
        let game = &self.followed()[index];
        let Some(far) = game.far() else { return };
        let (id, invitation) = (game.id.clone(), far.invitation().clone());
        if let Some((unsigned, key)) =
            far.unsigned().map(|(it, key)| (it.clone(), key.secret.clone()))
        {
            let is_asked =
                |awaited: &Awaited| matches!(awaited, Awaited::Sign(_, it) if *it == unsigned);
            if !self.far.awaited.values().any(is_asked) && self.has_transport() {
                let text = invitation.signed_text(&unsigned);
                let id = self.far.note(Awaited::Sign(id, unsigned));
                self.cmds.push(Cmd::Far(Request::Sign { id, key, text }));
            }
        } else if let (Some(letter), Some(key), true) =
            (far.letter(), far.key(), self.uses_relays())
        {
            let (text, key) = (letter.to_string(), key.secret.clone());
            let has_transport = self.has_transport();
            let room = self.far.room(&invitation.room);
            let is_new = room.published != text;
            if has_transport && (std::mem::take(&mut room.is_wanted_again) || is_new) {
                if is_new {
                    room.publication = Publication::Pending;
                }
                room.published.clone_from(&text);
                self.cmds.push(Cmd::Far(Request::Publish { room: invitation.room, key, text }));
            }
        }
    }

    fn has_transport(&self) -> bool {
        self.far.failed_on != Some(self.visit)
    }

    fn mind_listening(&mut self) {
        let followed = self.followed().iter().filter_map(Match::far).filter(|_| self.uses_relays());
        let rooms: Vec<Key> = followed.map(|far| far.invitation().room.clone()).collect();
        if rooms != self.far.listening && self.has_transport() {
            for (secret, room) in &mut self.far.rooms {
                room.is_caught_up &= rooms.contains(secret);
            }
            self.far.listening.clone_from(&rooms);
            self.cmds.push(Cmd::Far(Request::Listen { rooms }));
        }
    }

    /// A sheet goes once what it asks for has happened, and the link's gets its code.
    fn mind_far_sheet(&mut self) {
        let Some((_, far)) = self.far_in_play() else { return };
        let is_watching = !far.has_free_seat() && self.uses_relays();
        let is_seated = far.key().is_some() && !self.must_ask_about_relays();
        match self.sheet {
            Some(Sheet::Join) if is_seated || is_watching => self.close_sheet(),
            Some(Sheet::Invitation) if far.has_guest() => self.close_sheet(),
            Some(Sheet::Invitation | Sheet::FarLink) if self.has_transport() => {
                if let Some(text) = self.text_for_qr().filter(|it| *it != self.far.qr_asked) {
                    self.far.qr_asked.clone_from(&text);
                    self.cmds.push(Cmd::Far(Request::Qr { text }));
                }
            }
            _ => {}
        }
    }

    fn report_conflict(&mut self) {
        let Some((game, conflict)) =
            self.far_in_play().and_then(|(game, far)| Some((game, far.conflict()?)))
        else {
            return;
        };
        let (stands, dropped) = (&conflict.stands, &conflict.dropped);
        let message = match game.position().color_of(conflict.seat) {
            Some(_) if game.far().and_then(Far::own_seat) == Some(conflict.seat) => {
                words::TWO_OWN_MOVES.with(&[&conflict.number, stands, dropped])
            }
            color => {
                let name = color.map(|it| game.name_of(it)).unwrap_or_default();
                words::TWO_MOVES.with(&[&conflict.number, stands, dropped, &name])
            }
        };
        let key = format!("{}:{}:{stands}:{dropped}", game.id, conflict.number);
        if self.mark_done(Once::ReportConflict(&key)) {
            self.notify(message);
        }
    }

    /// An invitation that nothing has come of needs no letter, unless that is to show the guest
    /// that the host is on no relay.
    pub(super) fn far_link(&self) -> Option<String> {
        let (game, far) = self.far_in_play()?;
        let shuns_relays = !self.device.relays.is_empty() && !self.uses_relays();
        let is_bare =
            !far.has_guest() && game.played().len() == game.given_steps() && !shuns_relays;
        let params =
            if is_bare { link::params(far.invitation()) } else { link::params_with_letter(far)? };
        Some(self.address_of(game, params))
    }

    fn address_of(&self, game: &Match, params: Params) -> String {
        self.link_to(&Route::Game(game.kind(), params))
    }

    fn text_for_qr(&self) -> Option<String> {
        let (game, far) = self.far_in_play()?;
        let bare = || self.address_of(game, link::params(far.invitation()));
        self.far_link()
            .filter(|it| it.len() <= LONGEST_IN_QR)
            .or_else(|| self.uses_relays().then(bare))
    }

    pub(in crate::app) fn transit(&self, far: &Far) -> Transit {
        let room = self.far.rooms.get(&far.invitation().room);
        match (room.map(|it| it.publication).unwrap_or_default(), self.far.reach) {
            _ if !self.uses_relays() => Transit::ByLink,
            _ if !self.has_transport() => Transit::NotConnected,
            (Publication::Stuck, _) | (_, Reach::Unreachable) => Transit::NotConnected,
            _ if far.correspondence().is_other_by_link => Transit::ByLink,
            (Publication::Stored, _) => Transit::Sent,
            (Publication::Pending, _) => Transit::Sending,
        }
    }

    pub(in crate::app) fn far_status(&self) -> Option<FarStatus<'_>> {
        let (_, far) = self.far_in_play()?;
        let qr = self.far.qr.as_ref().filter(|qr| self.text_for_qr().as_ref() == Some(&qr.text));
        let qr = qr.map(|qr| (qr.size, qr.path.as_str()));
        Some(FarStatus { transit: self.transit(far), link: self.far_link(), qr })
    }
}
