use super::far_world::{GUEST, HOST, World, both_show, joined, play_in_turn};
use super::*;
use hanpan_play::Backup;

fn backup(page: &Headless) -> String {
    let games = page.records.values().map(|it| (it.id.to_string(), it.to_json())).collect();
    Backup { games, settings: page.app.settings.pairs(), ..Backup::default() }.into_json().unwrap()
}

#[test]
fn each_moves_only_their_own_colour_and_a_later_visitor_watches() {
    let (mut world, link) = joined("#/reversi?vs=far", "connect");
    world.pages[HOST].expect("The other player has joined");
    world.play(GUEST, "f5");
    both_show(&world, "");
    play_in_turn(&mut world, HOST, &["f5", "d6"]);
    let visitor = world.open(&link);
    world.press(visitor, "connect");
    world.play(visitor, "c3");
    world.pages[visitor].wait(5000.0);
    world.pages[visitor].expect("You are watching");
    world.play(HOST, "c3");
    both_show(&world, "f5 d6 c3");
    assert_eq!(
        (world.pages[visitor].moves().as_str(), world.pages[visitor].records.len()),
        ("f5 d6 c3", 0)
    );
}

#[test]
fn a_visitor_who_is_slow_to_hear_of_the_guest_does_not_take_the_seat_while_the_host_is_away() {
    let mut world = World::default();
    world.open("#/omok?vs=far&as=white");
    world.press(HOST, "connect");
    let link = world.link(HOST);
    world.disconnect(HOST);
    world.open(&link);
    world.press(GUEST, "connect");
    world.kept_waiting.push(2);
    let late = world.open(&link);
    world.press(late, "connect");
    world.play(late, "a1");
    world.reconnect(late);
    world.pages[late].expect("You are watching");
    world.play(GUEST, "h8");
    world.reconnect(HOST);
    both_show(&world, "h8");
}

#[test]
fn another_game_swaps_colours_and_the_handicap_stays_with_its_owner() {
    let (mut world, _) = joined("#/reversi?vs=far&handicap=1&gives=1", "connect");
    assert!(world.pages[GUEST].states().starts_with("white"));
    world.play(HOST, "f5");
    world.on(GUEST, |page| page.press_all(&["resign", "resign-confirm"]));
    world.pages[GUEST].expect("Black wins! You resigned");
    world.press(HOST, "again");
    world.pages[HOST].expect("You asked for one more");
    world.press(GUEST, "again");
    world.pages[HOST].expect("This time you are White");
    world.play(GUEST, "d3");
    both_show(&world, "d3");
    assert!(world.pages[HOST].states().starts_with("black"));
    let rows = world.pages[HOST].history();
    assert!(rows[0].contains("Far away · As White") && rows[1].contains("You won"), "{rows:?}");
}

#[test]
fn a_take_back_and_a_draw_need_the_others_yes() {
    let (mut world, _) = joined("#/omok?vs=far", "connect");
    play_in_turn(&mut world, HOST, &["h8", "h9", "a1"]);
    world.on(HOST, |page| page.act(Action::Table(crate::modes::command::Command::Undo)));
    world.press(HOST, "take-back");
    both_show(&world, "h8 h9 a1");
    world.press(GUEST, "accept");
    both_show(&world, "h8 h9");
    world.press(GUEST, "offer-draw");
    world.press(HOST, "decline");
    world.pages[GUEST].expect("They said no");
    world.press(HOST, "offer-draw");
    world.press(GUEST, "accept");
    world.pages[HOST].expect("Draw agreed");
    let shared = world.pages[HOST].share();
    assert_eq!(open(&shared).game().status().name(), "draw");
}

#[test]
fn a_reaction_shows_on_both_screens_for_a_moment() {
    let (mut world, _) = joined("#/omok?vs=far", "connect");
    world.on(GUEST, |page| page.press_all(&["reactions", "Wow!"]));
    assert_eq!(world.pages[HOST].attributes("data-reaction"), ["wow"]);
    world.pages[HOST].wait(5000.0);
    assert!(world.pages[HOST].attributes("data-reaction").is_empty());
}

#[test]
fn hints_and_analysis_are_off_until_the_end() {
    let (mut world, _) = joined("#/omok?vs=far", "connect");
    play_in_turn(&mut world, HOST, &["h8", "h9"]);
    let id = world.pages[HOST].game().id.clone();
    world.pages[HOST].requests.clear();
    world.on(HOST, |page| page.act(Action::Table(crate::modes::command::Command::Hint)));
    for study in ["", "&review=1", "&explore=1", "&try=1"] {
        world.on(HOST, |page| page.go(&format!("#/history?game={id}{study}")));
        world.pages[HOST].expect("off until this game ends");
    }
    assert!(world.pages[HOST].requests.is_empty());
    world.on(HOST, |page| page.press_all(&["resign", "resign-confirm", "review"]));
    assert!(world.pages[HOST].think() > 0);
}

#[test]
fn home_hears_of_a_move_and_leads_to_the_game_without_taking_the_cards_place() {
    let (mut world, link) = joined("#/omok?vs=far", "connect");
    world.on(GUEST, |page| page.go("#/"));
    world.pages[GUEST].expect("Their turn Omok");
    world.play(HOST, "h8");
    world.pages[GUEST].expect("Your turn Omok");
    assert!(world.pages[GUEST].attributes("href").contains(&link));
    world.on(GUEST, |page| page.go("#/omok"));
    assert!(world.pages[GUEST].game().far().is_none());
}

#[test]
fn a_reload_and_a_restored_backup_keep_the_seat_and_two_moves_for_a_turn_are_told_of() {
    let (mut world, link) = joined("#/omok?vs=far", "connect");
    world.play(HOST, "h8");
    world.on(GUEST, |page| page.reload());
    let (twin, saved) = (world.open("#/"), backup(&world.pages[GUEST]));
    world.on(twin, |page| page.import(&saved));
    world.on(twin, |page| page.go(&link));
    world.disconnect(twin);
    world.play(GUEST, "h9");
    world.play(twin, "j9");
    world.reconnect(twin);
    both_show(&world, "h8 h9");
    assert_eq!(world.pages[twin].moves(), "h8 h9");
    world.pages[HOST]
        .expect("White sent two moves for move 2. h9 stands on both screens, and j9 does not.");
    world.pages[twin].expect("different moves for move 2. h9 stands");
}

#[test]
fn a_side_is_timed_from_when_it_sees_its_turn_and_a_reload_does_not_stop_that() {
    let (mut world, _) = joined("#/omok?vs=far&clock=60+2", "connect");
    world.pages[GUEST].ticks += 3_600_000.0;
    world.disconnect(GUEST);
    world.play(HOST, "h8");
    world.on(GUEST, |page| page.wait(600_000.0));
    world.reconnect(GUEST);
    world.on(GUEST, |page| page.wait(10_000.0));
    world.on(GUEST, |page| page.reload());
    world.on(GUEST, |page| page.wait(5000.0));
    world.on(HOST, |page| page.wait(90_000.0));
    world.play(GUEST, "h9");
    world.pages[HOST].expect("You 1:02 White 0:47");
    world.on(HOST, |page| page.wait(62_000.0));
    world.pages[GUEST].expect("You win! Black ran out of time");
}

#[test]
fn the_host_deals_a_balanced_opening() {
    let (mut world, _) = joined("#/reversi?vs=far&opening=balanced", "connect");
    assert!(world.pages[GUEST].requests.is_empty());
    world.on(HOST, |page| _ = page.think());
    let dealt = world.pages[HOST].moves();
    assert_eq!((dealt.len(), world.pages[GUEST].moves()), (16, dealt));
}

#[test]
fn a_review_keeps_only_the_players_own_mistakes_as_puzzles() {
    let (mut world, _) = joined("#/omok?vs=far", "connect");
    play_in_turn(&mut world, HOST, &["h8", "a1", "i8", "a15", "j8", "o1", "k8", "o15", "l8"]);
    let puzzles = [HOST, GUEST].map(|page| {
        world.press(page, "review");
        world.on(page, |page| _ = page.think());
        world.pages[page].puzzles.0.len()
    });
    assert!(puzzles[HOST] == 0 && puzzles[GUEST] > 0, "{puzzles:?}");
}

#[test]
fn swap2_is_played_across_two_devices_and_the_result_goes_to_the_right_seat() {
    let (mut world, _) = joined("#/omok?vs=far&opening=swap2&clock=60", "connect");
    world.play(HOST, "h8 h9 j10");
    assert!(!world.pages[HOST].attributes("data-action").contains(&"take-black".to_owned()));
    world.on(GUEST, |page| page.wait(5000.0));
    world.press(GUEST, "take-black");
    world.play(HOST, "g7");
    both_show(&world, "h8 h9 j10 take-black g7");
    world.on(HOST, |page| page.press_all(&["resign", "resign-confirm"]));
    world.pages[GUEST].expect("Opponent 1:00 You 0:55 You win! Opponent resigned");
    assert!(world.pages[GUEST].history()[0].contains("You won"));
}

#[test]
fn home_calls_the_host_to_a_game_whose_opening_waits_to_be_dealt() {
    let (mut world, _) = joined("#/omok?vs=far&opening=balanced", "connect");
    world.on(HOST, |page| page.go("#/"));
    world.pages[HOST].expect("Your turn");
}

#[test]
fn an_onlooker_who_imports_their_backup_has_their_seat_at_once() {
    let (mut world, link) = joined("#/omok?vs=far", "connect");
    // Only a long import leaves the board on the screen.
    let mut saved = Backup::from_json(&solved_puzzles(200)).unwrap();
    saved.games.extend(Backup::from_json(&backup(&world.pages[HOST])).unwrap().games);
    let (elsewhere, saved) = (world.open(&link), saved.into_json().unwrap());
    world.press(elsewhere, "connect");
    world.on(elsewhere, |page| page.import(&saved));
    world.play(elsewhere, "h8");
    both_show(&world, "h8");
}

#[test]
fn a_clock_that_is_running_shows_on_home_and_ends_the_game_there() {
    let (mut world, _) = joined("#/omok?vs=far&clock=60", "connect");
    world.play(HOST, "h8");
    world.on(GUEST, |page| page.go("#/"));
    world.on(GUEST, |page| page.wait(20_000.0));
    world.pages[GUEST].expect("Your turn Omok · 0:40");
    world.on(GUEST, |page| page.wait(40_000.0));
    world.pages[GUEST].expect("They won Omok · 1 move");
    world.pages[HOST].expect("White ran out of time");
}

#[test]
fn a_request_to_take_back_that_is_answered_with_a_move_is_told_of() {
    let (mut world, _) = joined("#/omok?vs=far", "connect");
    world.play(HOST, "h8");
    world.press(HOST, "take-back");
    world.play(GUEST, "h9");
    world.pages[HOST].expect("They moved instead");
}

#[test]
fn deleting_a_game_that_is_still_going_on_asks_first() {
    let (mut world, _) = joined("#/omok?vs=far", "connect");
    world.on(GUEST, |page| page.go("#/history"));
    world.press(GUEST, "delete");
    world.pages[GUEST].expect("You will lose your seat");
    assert_eq!(world.pages[GUEST].records.len(), 1);
    world.press(GUEST, "delete");
    assert_eq!(world.pages[GUEST].records.len(), 0);
}

#[test]
fn the_guest_is_told_the_terms_from_their_own_side() {
    for (terms, summary) in [
        ("handicap=2", "As White · Handicap 2 for them"),
        ("handicap=2&gives=1&as=white", "As Black · Handicap 2 for you"),
        ("opening=swap2&clock=60", "They open · Swap2 · 1\u{a0}min"),
    ] {
        let mut world = World::default();
        world.open(&format!("#/omok?vs=far&{terms}"));
        world.press(HOST, "connect");
        world.open(&world.link(HOST));
        world.pages[GUEST].expect(summary);
    }
}

#[test]
fn a_game_that_ends_after_days_stays_on_an_open_home() {
    let (mut world, _) = joined("#/omok?vs=far", "connect");
    world.play(HOST, "h8");
    world.on(HOST, |page| page.go("#/"));
    world.on(HOST, |page| page.wait(3.0 * 86_400_000.0));
    world.press(GUEST, "resign");
    world.press(GUEST, "resign-confirm");
    world.pages[HOST].expect("You won Omok");
}
