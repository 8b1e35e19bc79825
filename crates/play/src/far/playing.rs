//! What happens to a far match. After any change it is played again from what both have stated.

use super::correspondence::{Correspondence, TurnStart};
use super::keys::{Key, KeyPair, Signature};
use super::letter::{Carrier, Letter, Signed};
use super::ruling::Ruling;
use super::standing::{Far, Role};
use super::statement::{Item, Reaction, Word};
use crate::clock::Ms;
use crate::event::Step;
use crate::matches::{Match, Refused};
use crate::rules::{Actor, Rules};
use crate::seat::Seat;
use std::cmp::Reverse;

impl<R: Rules> Match<R> {
    /// Makes a far match of one that has had no event, and whose own seat is the host's.
    pub fn into_far(mut self, kept: Correspondence) -> Match<R> {
        let host_seat = self.seating().own;
        self.far = Some(Box::new(Far { kept, host_seat, guest: None, ruling: Ruling::default() }));
        self.change_far(|_| {});
        self
    }

    pub fn far(&self) -> Option<&Far> {
        self.far.as_deref()
    }

    /// Takes the other seat, if it is free.
    pub fn join(&mut self, key: KeyPair) {
        self.change_far(|far| {
            if far.has_free_seat() && far.key().is_none() {
                far.guest = Some(key.public.clone());
                far.kept.keys.push(key);
                far.state(|_| {});
            }
        });
    }

    /// Takes a letter whose signatures have been checked.
    pub fn hear(&mut self, letter: &Letter) {
        self.change_far(|far| {
            let round = far.kept.round;
            far.kept.add(letter.0.iter().filter(|it| it.statement.round == round).cloned());
        });
    }

    /// Takes what another tab has stored of it.
    pub fn catch_up(&mut self, stored: &Correspondence) {
        self.change_far(|far| {
            if far.kept.is_of_same_game(stored) {
                far.kept = far.kept.joined(stored);
            }
        });
    }

    pub fn sign(&mut self, unsigned: &Signed, signature: Signature) {
        let statements = self.far.iter_mut().flat_map(|far| &mut far.kept.statements);
        if let Some(held) = statements.into_iter().find(|held| *held == unsigned) {
            held.signature = Some(signature);
        }
    }

    /// After a letter has been heard. It counts only if it has what the other player last said.
    pub fn note_carrier(&mut self, letter: &Letter, carrier: Carrier) {
        let Some(far) = &mut self.far else { return };
        let is_others = |it: &Signed| far.key().is_none_or(|key| key.public != it.author);
        if letter.0.iter().any(|it| is_others(it) && far.holds(it)) {
            far.kept.is_other_by_link = carrier == Carrier::Link;
        }
    }

    pub fn note_link_sent(&mut self) {
        if let Some(far) = &mut self.far {
            far.kept.link_sent = far.fingerprint();
        }
    }

    /// This device's seat in a far match, with that.
    pub fn far_seat(&self) -> Option<(&Far, Seat)> {
        self.far().and_then(|far| Some((far, far.own_seat()?)))
    }

    pub fn is_in_room(&self, room: &Key) -> bool {
        self.far().is_some_and(|far| far.invitation().room == *room)
    }

    pub fn may_say(&self, word: Word) -> bool {
        self.far_seat()
            .is_some_and(|(far, own)| far.has_guest() && far.ruling.allows(self, own, word))
    }

    pub fn say(&mut self, word: Word) {
        if self.may_say(word) {
            self.add_item(Item::Word(self.seating().own, word));
        }
    }

    pub fn react(&mut self, reaction: Reaction) {
        self.change_far(|far| {
            far.state(|own| {
                let count = own.reaction.map_or(0, |(count, _)| count);
                own.reaction = Some((count.saturating_add(1), reaction));
            });
        });
    }

    pub fn ask_for_another(&mut self) {
        if self.actor().is_none() {
            self.change_far(|far| far.state(|own| own.wants_another = true));
        }
    }

    /// How long the side to move has thought, if that is being timed. `date` is in milliseconds
    /// since 1970. Timing begins once `may_begin`, and then outlasts the page.
    pub fn time_far_turn(&mut self, may_begin: bool, date: u64) -> Option<Ms> {
        let has_moves =
            self.played().iter().skip(self.given_steps()).any(|it| it.actor != Actor::Dealer);
        let is_timed = self.time_control().is_some() && has_moves && self.actor().is_some();
        let far = self.far.as_mut().filter(|far| is_timed && far.has_guest())?;
        let changes = far.ruling.changes;
        let begun = far.kept.turn.filter(|turn| turn.changes == changes);
        let turn = begun.or(may_begin.then_some(TurnStart { changes, since: date }))?;
        far.kept.turn = Some(turn);
        Some(date.saturating_sub(turn.since).try_into().unwrap_or(Ms::MAX))
    }

    /// A step from this device. Only the own seat's is taken, or the dealer's at the host's.
    pub(crate) fn take_far_step(
        &mut self,
        step: &Step<R::Move>,
    ) -> Result<(), Refused<R::Illegal>> {
        let actor = self.actor().ok_or(Refused::GameOver)?;
        let is_host = self.far().is_some_and(|far| far.role() == Role::Host);
        match step {
            Step::Move(next) if self.is_here(actor) || is_host && actor == Actor::Dealer => {
                self.position().clone().play(next).map_err(Refused::Illegal)?;
                let is_timed = self.time_control().is_some() && actor != Actor::Dealer;
                let spent = if is_timed { self.thinking_time() } else { 0 };
                self.add_item(Item::Move { text: next.to_string(), spent });
            }
            Step::Resign(_) if self.may_say(Word::Resign) => self.say(Word::Resign),
            Step::Timeout(_) if self.may_say(Word::Timeout) => self.say(Word::Timeout),
            _ => return Err(Refused::NotYours),
        }
        Ok(())
    }

    fn add_item(&mut self, item: Item) {
        self.change_far(|far| far.state(|own| own.line.push(item)));
    }

    /// Makes a change, rules again, and acknowledges what then stands.
    fn change_far(&mut self, change: impl FnOnce(&mut Far)) {
        let Some(mut far) = self.far.take() else { return };
        change(&mut far);
        let rule = |guest: Option<&Key>| {
            let mut ruled = Far { guest: guest.cloned(), ..(*far).clone() };
            let mut game = self.restarted(ruled.own_seat().unwrap_or(far.host_seat));
            let stated = far.kept.stated(far.host_seat, guest);
            let stated = stated.map(|all| all.into_iter().map(|it| &it.statement).collect());
            ruled.ruling = Ruling::of(&mut game, far.host_seat, stated);
            (game, ruled)
        };
        // Of two guests, the one whose game has gone further stays. But no host can take a game
        // away from the device of one who was given the seat and has played.
        let named = far.kept.named_guests();
        let is_ours_for_good = |game: &Match<R>, far: &Far| {
            let is_named = far.key().is_some_and(|key| named.contains(&key.public));
            is_named && (game.has_played() || game.actor().is_none())
        };
        let games = far.kept.possible_guests().into_iter().map(|guest| rule(Some(guest)));
        let longest = games.min_by_key(|(game, far)| {
            Reverse((is_ours_for_good(game, far), far.ruling.line.len()))
        });
        let (game, mut far) = longest.unwrap_or_else(|| rule(None));
        far.state(|_| {});
        far.kept.prune(&far.ruling, far.host_seat, far.guest.as_ref());
        *self = game;
        self.far = Some(Box::new(far));
    }
}
