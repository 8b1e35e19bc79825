//! What the page knows of far games besides the matches themselves.

use crate::app::cmd::Visit;
use crate::games::far::link::FarLink;
use crate::games::kind::Kind;
use crate::games::matches::Match;
use crate::games::params::Params;
use crate::platform::transport::{QrCode, Reach};
use hanpan_play::MatchId;
use hanpan_play::far::{Correspondence, Key, Letter, Signed};
use std::collections::BTreeMap;

#[derive(Default)]
pub(in crate::app) struct FarState {
    last_id: u32,
    /// What the transport has been asked, by the request's id.
    pub awaited: BTreeMap<u32, Awaited>,
    pub keys_for: Option<(Visit, KeysFor)>,
    pub listening: Vec<Key>,
    pub rooms: BTreeMap<Key, RelayRoom>,
    pub reach: Reach,
    /// Each game as it was last saved or read, to tell whether a save is due.
    pub saved: BTreeMap<MatchId, Correspondence>,
    /// While relays have yet to say whether the seat was free: the game as it would be without this
    /// player. Until they have, nothing is sent or saved.
    pub unjoined: Option<Match>,
    /// The text of the last QR code that was asked for, and the last that came.
    pub qr_asked: String,
    pub qr: Option<QrCode>,
    /// The screen on which the transport could not be loaded. It asks no more.
    pub failed_on: Option<Visit>,
}

pub(in crate::app) enum Awaited {
    Sign(MatchId, Signed),
    /// A letter from a relay.
    Check {
        room: Key,
        sender: Key,
        letter: Letter,
    },
    /// One from a link.
    Open(Visit, Box<FarLink>),
}

pub(in crate::app) enum KeysFor {
    /// With its terms.
    Invitation(&'static Kind, Params),
    Joining,
}

#[derive(Default)]
pub(in crate::app) struct RelayRoom {
    /// The last letter that was given to the relays.
    pub published: String,
    pub publication: Publication,
    /// Someone has shown that they lack it.
    pub is_wanted_again: bool,
    pub is_caught_up: bool,
}

/// Whether a relay has taken a letter.
#[derive(Clone, Copy, Default)]
pub(in crate::app) enum Publication {
    #[default]
    Pending,
    Stored,
    Stuck,
}

impl FarState {
    pub(super) fn note(&mut self, awaited: Awaited) -> u32 {
        self.last_id += 1;
        self.awaited.insert(self.last_id, awaited);
        self.last_id
    }

    pub(super) fn room(&mut self, secret: &Key) -> &mut RelayRoom {
        self.rooms.entry(secret.clone()).or_default()
    }

    /// Whether all that the relays had stored of a room has been taken in.
    pub(super) fn has_caught_up(&self, secret: &Key) -> bool {
        let is_checking =
            |awaited: &Awaited| matches!(awaited, Awaited::Check { room, .. } if room == secret);
        self.rooms.get(secret).is_some_and(|room| room.is_caught_up)
            && !self.awaited.values().any(is_checking)
    }
}
