//! What a win earns, and the step that follows it.

use super::*;

fn win_reversi(page: &mut Headless) {
    for pair in SHORTEST_REVERSI.chunks(2) {
        page.play(pair[0]);
        if let Some(reply) = pair.get(1) {
            page.reply(reply);
        }
    }
}

fn medals_at_home(page: &mut Headless) -> Vec<String> {
    page.go("#/");
    page.attributes("aria-label").into_iter().filter(|label| label.contains("medal")).collect()
}

fn count_of(page: &Headless, action: &str) -> usize {
    page.attributes("data-action").iter().filter(|it| *it == action).count()
}

#[test]
fn a_win_earns_the_animals_medal_and_the_next_one_invites() {
    let mut page = open("#/reversi?vs=3");
    win_reversi(&mut page);
    page.expect("New medal");
    assert_eq!(page.attributes("data-medal"), ["gold"]);
    assert_eq!(page.attributes("data-mood")[0], "loser");
    assert_eq!(["next", "again", "new"].map(|action| count_of(&page, action)), [1, 1, 0]);
    page.press("again");
    win_reversi(&mut page);
    page.expect_no("New medal");
    page.press("next");
    assert!(page.game().is_blank());
    assert_eq!(page.attributes("data-level")[0], "4");
    assert_eq!(medals_at_home(&mut page), ["Puppy: gold medal"]);
}

#[test]
fn help_earns_silver_with_no_stamp_and_the_history_still_knows() {
    let mut page = open("#/reversi?vs=1");
    page.play("d3");
    page.reply("c3");
    page.press("undo");
    win_reversi(&mut page);
    page.expect_no("Assisted");
    assert!(page.history()[0].contains("Assisted"));
    assert_eq!(medals_at_home(&mut page), ["Chick: silver medal"]);
    page.go("#/reversi?vs=1");
    win_reversi(&mut page);
    page.expect("New medal");
    assert_eq!(medals_at_home(&mut page), ["Chick: gold medal"]);
}

#[test]
fn a_medal_outlasts_undo_and_a_loss_after_it() {
    let mut page = open("#/reversi?vs=2");
    win_reversi(&mut page);
    page.press_all(&["undo", "options", "resign", "resign-confirm"]);
    assert!(page.attributes("data-medal").is_empty());
    assert_eq!(["next", "again", "new"].map(|action| count_of(&page, action)), [0, 1, 0]);
    assert_eq!(medals_at_home(&mut page), ["Bunny: gold medal"]);
}

#[test]
fn a_start_from_a_link_and_a_win_over_a_friend_earn_none() {
    let mut page = open(&format!("#/reversi?vs=10&moves={}", SHORTEST_REVERSI[..8].concat()));
    page.play("c5");
    page.expect("You win");
    page.go("#/reversi?vs=human");
    page.play(&SHORTEST_REVERSI.join(" "));
    page.go(ALMOST_SOLVED);
    page.send(Msg::Chosen(8));
    page.expect("Solved");
    assert!(medals_at_home(&mut page).is_empty());
}

#[test]
fn games_from_the_first_release_earn_theirs() {
    let mut page = open("#/");
    page.import(&backup_of(&[
        ("reversi", "vs=7&as=black", REVERSI_WON),
        ("reversi", "vs=8&as=black", "0+resign"),
        ("slide", "size=3x3&shuffle=easy&picture=boat&tiles=1,2,3,4,5,6,7,0,8", "0! 5+L"),
        ("slide", "size=3x3&picture=cat&tiles=1,2,3,4,5,6,7,0,8", "5+L"),
        ("slide", "size=2x2&tiles=1,2,0,3", "5+L"),
    ]));
    assert_eq!(
        medals_at_home(&mut page),
        ["Wolf: gold medal", "Easy: silver medal, 3×3: gold medal"]
    );
}

#[test]
fn a_rung_of_a_solo_ladder_starts_its_board() {
    let mut page = open("#/mines");
    page.press_all(&["options", "medals", "Expert"]);
    assert_eq!(page.states().split(' ').count(), 30 * 16);
}

#[test]
fn an_animal_that_takes_over_a_lost_game_gives_no_medal() {
    let mut page = open("#/reversi?vs=human");
    page.play(&SHORTEST_REVERSI[..8].join(" "));
    page.press_all(&["opponent", "Computer", "Dragon", "close"]);
    page.play("c5");
    page.expect("You win");
    assert!(medals_at_home(&mut page).is_empty());
}

#[test]
fn a_rung_on_progress_asks_before_it_takes_the_place_of_a_game() {
    let mut page = open("#/omok?vs=1&rule=renju");
    page.play("h8");
    page.reply("h9");
    let climb = |page: &mut Headless, animal| {
        page.go("#/progress?game=omok");
        page.press(animal);
    };
    climb(&mut page, "Chick");
    assert!(page.app.sheet.is_none() && page.moves() == "h8 h9");
    climb(&mut page, "Owl");
    assert_eq!(page.moves(), "h8 h9");
    page.press("change-board");
    assert_eq!(page.game().again().to_string(), "vs=6&as=black&rule=renju");
    page.go("#/progress?game=slide");
    page.press("5×5");
    assert_eq!(page.game().again().to_string(), "size=5x5");
}

#[test]
fn a_solution_that_is_only_watched_earns_none_until_the_player_finishes_it() {
    let mut page = open("#/slide");
    page.press("show");
    page.think();
    (0..9).for_each(|_| page.wait(2000.0));
    page.expect("Solved!");
    assert!(page.attributes("data-medal").is_empty());
    page.press("undo");
    page.send(Msg::Chosen(8));
    assert_eq!(medals_at_home(&mut page), ["Easy: silver medal"]);
}
