//! Several devices and one relay, in place of `www/far`. A signature is a hash of the key and the text.

use super::Headless;
use crate::app::msg::Msg;
use crate::platform::transport::{Claim, News, QrCode, Reach, Request};
use hanpan_play::far::{Key, KeyPair, Signature};
use hanpan_play::fingerprint;
use std::collections::BTreeMap;

pub(super) fn signature(key: &Key, text: &str) -> Signature {
    Signature::parse(&fingerprint(&format!("{key} {text}")).repeat(8)).unwrap()
}

#[derive(Default)]
pub(super) struct World {
    pub pages: Vec<Headless>,
    /// Those pages that cannot reach the relay, and those whose subscriptions it has yet to answer.
    pub cut_off: Vec<usize>,
    pub kept_waiting: Vec<usize>,
    /// By room and author.
    pub stored: BTreeMap<(Key, Key), String>,
    /// How often a page has asked for anything that would open a socket.
    pub contacts: usize,
    listening: BTreeMap<usize, Vec<Key>>,
    unsent: BTreeMap<usize, Request>,
    keys_made: u64,
}

impl World {
    /// Opens an address on a new device, and gives its number.
    pub(super) fn open(&mut self, hash: &str) -> usize {
        self.pages.push(Headless::at(hash, self.pages.len() as u64));
        self.settle();
        self.pages.len() - 1
    }

    pub(super) fn on(&mut self, page: usize, action: impl FnOnce(&mut Headless)) {
        action(&mut self.pages[page]);
        self.settle();
    }

    #[track_caller]
    pub(super) fn press(&mut self, page: usize, name: &str) {
        self.pages[page].press(name);
        self.settle();
    }

    pub(super) fn play(&mut self, page: usize, places: &str) {
        self.on(page, |page| page.play(places));
    }

    #[track_caller]
    pub(super) fn link(&self, page: usize) -> String {
        let [link] = &self.pages[page].attributes("data-link")[..] else {
            panic!("there is not one link in: {}", self.pages[page].text())
        };
        link.clone()
    }

    pub(super) fn disconnect(&mut self, page: usize) {
        self.cut_off.push(page);
        self.on(page, |page| page.send(Msg::Far(News::Reach { state: Reach::Unreachable })));
    }

    pub(super) fn reconnect(&mut self, page: usize) {
        self.cut_off.retain(|&it| it != page);
        self.kept_waiting.retain(|&it| it != page);
        let rooms = self.listening.remove(&page).unwrap_or_default();
        self.pages[page].far_requests.push_back(Request::Listen { rooms });
        self.pages[page].far_requests.extend(self.unsent.remove(&page));
        self.settle();
    }

    /// As if someone had published it, in the room of every page that listens.
    pub(super) fn broadcast(&mut self, text: &str) {
        for (page, rooms) in self.listening.clone() {
            rooms.into_iter().for_each(|room| {
                self.tell(page, News::Heard { author: room.clone(), room, text: text.into() })
            });
        }
        self.settle();
    }

    fn settle(&mut self) {
        for _ in 0..1000 {
            let next =
                |(page, it): (usize, &mut Headless)| Some((page, it.far_requests.pop_front()?));
            let Some((page, request)) = self.pages.iter_mut().enumerate().find_map(next) else {
                return;
            };
            self.carry_out(page, request);
        }
        panic!("the pages never stop asking");
    }

    fn tell(&mut self, page: usize, news: News) {
        self.pages[page].send(Msg::Far(news));
    }

    fn new_key(&mut self) -> Key {
        self.keys_made += 1;
        Key::parse(&fingerprint(&self.keys_made.to_string()).repeat(4)).unwrap()
    }

    fn carry_out(&mut self, page: usize, request: Request) {
        match request {
            Request::Keys => {
                let (room, key) = (self.new_key(), self.new_key());
                self.tell(
                    page,
                    News::Keys { room, key: KeyPair { secret: key.clone(), public: key } },
                );
            }
            Request::Sign { id, key, text } => {
                self.tell(page, News::Signed { id, signature: signature(&key, &text) })
            }
            Request::Verify { id, claims } => {
                let is_good = |it: &Claim| it.signature == Some(signature(&it.author, &it.text));
                self.tell(page, News::Verified { id, valid: claims.iter().all(is_good) });
            }
            Request::Qr { text } => {
                self.tell(page, News::Qr(QrCode { text, size: 1, path: "M0 0".into() }))
            }
            Request::Listen { rooms } => self.listen(page, rooms),
            Request::Publish { room, key, text } => self.publish(page, room, key, text),
        }
    }

    fn listen(&mut self, page: usize, rooms: Vec<Key>) {
        self.contacts += rooms.len();
        self.listening.insert(page, rooms.clone());
        if self.kept_waiting.contains(&page) {
            return;
        }
        let is_connected = !self.cut_off.contains(&page);
        self.tell(
            page,
            News::Reach { state: if is_connected { Reach::Connected } else { Reach::Unreachable } },
        );
        for ((room, author), text) in self.stored.clone() {
            if is_connected && rooms.contains(&room) {
                self.tell(page, News::Heard { room, author, text });
            }
        }
        rooms.into_iter().for_each(|room| self.tell(page, News::CaughtUp { room }));
    }

    fn publish(&mut self, page: usize, room: Key, key: Key, text: String) {
        self.contacts += 1;
        if self.cut_off.contains(&page) {
            self.unsent
                .insert(page, Request::Publish { room: room.clone(), key, text: text.clone() });
            return self.tell(page, News::Stuck { room, text });
        }
        self.stored.insert((room.clone(), key.clone()), text.clone());
        self.tell(page, News::Stored { room: room.clone(), text: text.clone() });
        for (other, rooms) in self.listening.clone() {
            let is_deaf = other == page
                || self.cut_off.contains(&other)
                || self.kept_waiting.contains(&other);
            if !is_deaf && rooms.contains(&room) {
                self.tell(
                    other,
                    News::Heard { room: room.clone(), author: key.clone(), text: text.clone() },
                );
            }
        }
    }
}

pub(super) const HOST: usize = 0;
pub(super) const GUEST: usize = 1;

/// With the invitation's link. `way` is the button that both press: `connect` or `links-only`.
pub(super) fn joined(route: &str, way: &str) -> (World, String) {
    let mut world = World::default();
    world.open(route);
    world.press(HOST, way);
    let link = world.link(HOST);
    world.open(&link);
    world.press(GUEST, way);
    (world, link)
}

pub(super) fn play_in_turn(world: &mut World, first: usize, moves: &[&str]) {
    for (turn, next) in moves.iter().enumerate() {
        world.play((first + turn) % 2, next);
    }
}

pub(super) fn delivery(world: &World, page: usize) -> String {
    world.pages[page].attributes("data-delivery").join(" ")
}

pub(super) fn both_show(world: &World, moves: &str) {
    assert_eq!([HOST, GUEST].map(|page| world.pages[page].moves()), [moves, moves]);
}
