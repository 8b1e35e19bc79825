//! How moves travel: by relay, by link, and not at all.

use super::far_world::{GUEST, HOST, World, both_show, delivery, joined};
use super::*;
use crate::platform::error::BrowserError;
use crate::platform::transport::News;

#[test]
fn nobody_is_contacted_until_the_player_has_read_what_a_relay_sees_and_agreed() {
    let mut world = World::default();
    world.open("#/omok");
    world.press(HOST, "Far away");
    world.pages[HOST].expect("They do see both players’ IP addresses");
    assert_eq!((world.contacts, world.pages[HOST].attributes("data-link").len()), (0, 0));
    world.press(HOST, "connect");
    let (link, contacts) = (world.link(HOST), world.contacts);
    assert!(contacts > 0);

    let preview = world.open(&link);
    world.pages[preview].expect("They do see both players’ IP addresses");
    assert_eq!((world.contacts, world.pages[preview].records.len()), (contacts, 0));
    world.pages[HOST].expect("Nobody has joined");
}

#[test]
fn the_page_tells_sent_from_delivered_and_from_not_connected() {
    let (mut world, _) = joined("#/omok?vs=far", "connect");
    world.disconnect(GUEST);
    world.play(HOST, "h8");
    assert_eq!(delivery(&world, HOST), "sent");
    world.reconnect(GUEST);
    assert_eq!([delivery(&world, HOST), delivery(&world, GUEST)], ["delivered", "own-turn"]);
    world.disconnect(GUEST);
    world.play(GUEST, "h9");
    assert_eq!(delivery(&world, GUEST), "not-connected");

    let link = world.link(GUEST);
    world.on(HOST, |page| page.go(&link));
    world.play(HOST, "h10");
    world.reconnect(GUEST);
    both_show(&world, "h8 h9 h10");
}

#[test]
fn a_relay_that_forgets_is_told_again() {
    let (mut world, link) = joined("#/omok?vs=far", "connect");
    world.on(GUEST, |page| page.go("#/slide"));
    world.play(HOST, "h8");
    world.stored.clear();
    world.on(GUEST, |page| page.reload());
    world.on(GUEST, |page| page.go(&link));
    both_show(&world, "h8");
}

#[test]
fn a_whole_game_and_the_next_go_by_link_alone() {
    let (mut world, invitation) = joined("#/reversi?vs=far", "links-only");
    world.press(HOST, "close");
    let send = |world: &mut World, from: usize| {
        let link = world.link(from);
        world.press(from, "send-link");
        world.on(1 - from, |page| page.go(&link));
    };
    for (turn, next) in SHORTEST_REVERSI.iter().enumerate() {
        world.play(turn % 2, next);
        send(&mut world, turn % 2);
    }
    world.pages[HOST].expect("You win!");
    world.press(GUEST, "again");
    send(&mut world, GUEST);
    world.pages[HOST].expect("They want one more game");
    world.press(HOST, "again");
    send(&mut world, HOST);
    world.play(GUEST, "f5");
    send(&mut world, GUEST);
    world.on(HOST, |page| page.go(&invitation));
    both_show(&world, "f5");
    assert_eq!(world.contacts, 0);
}

#[test]
fn a_forged_damaged_or_newer_letter_changes_nothing() {
    let (mut world, _) = joined("#/omok?vs=far", "connect");
    world.disconnect(HOST);
    world.play(HOST, "h8");
    let link = world.link(HOST);
    let letter = link.split_once("said=").unwrap().1;
    for text in [&letter.replace("h8", "a1"), &letter[..letter.len() - 9], "2_news"] {
        world.broadcast(text);
    }
    world.pages[GUEST].expect("has a newer Hanpan");
    for bad in [link.replace("h8", "a1"), link[..link.len() - 9].to_owned()] {
        world.on(GUEST, |page| page.go(&bad));
        world.pages[GUEST].expect("cut short or changed");
        assert_eq!(world.pages[GUEST].moves(), "");
    }
    let on_other_terms = world.open(&link.replace("vs=far", "vs=far&rule=renju"));
    assert_eq!(world.pages[on_other_terms].moves(), "");
    let cut = world.open(&link[..link.find("&said").unwrap() - 1]);
    world.pages[cut].expect("The invitation has been cut short");
}

#[test]
fn the_player_is_told_if_the_script_cannot_be_loaded() {
    let (_, link) = joined("#/omok?vs=far", "connect");
    let mut page = open(&link);
    page.send(Msg::Far(News::Unloaded(BrowserError("no network".to_owned()))));
    page.expect("Far play could not be loaded");
}

#[test]
fn a_player_on_relays_can_answer_one_who_uses_only_links_to_the_end() {
    let mut world = World::default();
    world.open("#/omok?vs=far&as=white");
    world.press(HOST, "connect");
    world.open(&world.link(HOST));
    world.press(GUEST, "links-only");
    world.play(GUEST, "h8");
    let link = world.link(GUEST);
    world.on(HOST, |page| page.go(&link));
    world.play(HOST, "h9");
    world.pages[HOST].expect("Send your move");
    world.on(HOST, |page| page.reload());
    world.on(HOST, |page| page.press_all(&["resign", "resign-confirm", "share"]));
    let link = world.link(HOST);
    world.on(GUEST, |page| page.go(&link));
    both_show(&world, "h8 h9 resign:2");
}

#[test]
fn home_tells_of_a_link_until_it_has_been_sent() {
    let (mut world, link) = joined("#/omok?vs=far&as=white", "links-only");
    world.play(GUEST, "h8");
    world.on(GUEST, |page| page.go("#/"));
    world.pages[GUEST].expect("Send your link");
    world.on(GUEST, |page| page.go(&link));
    world.press(GUEST, "send-link");
    world.on(GUEST, |page| page.go("#/"));
    world.on(GUEST, |page| page.reload());
    world.pages[GUEST].expect("Their turn");
}

#[test]
fn a_guest_on_relays_sends_links_to_a_host_who_uses_none() {
    let mut world = World::default();
    world.open("#/omok?vs=far&as=white");
    world.press(HOST, "links-only");
    world.open(&world.link(HOST));
    world.press(GUEST, "connect");
    world.on(GUEST, |page| page.reload());
    world.play(GUEST, "h8");
    let link = world.link(GUEST);
    world.on(HOST, |page| page.go(&link));
    both_show(&world, "h8");
}
