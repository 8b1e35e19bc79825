//! Courses, problems and the list for today.

use super::{Headless, Msg, open};
use crate::board::input::Input;
use crate::board::marks::Mark;
use crate::board::readable::Readable;
use crate::games::kind::Kind;
use crate::games::{self, GAMES};
use crate::modes::exercise::mode::Exercise;
use crate::modes::mode::Mode;
use crate::platform::error::BrowserError;
use crate::screens::route::Route;
use crate::ui::text::Language;
use hanpan_play::{Backup, Puzzle};
use std::collections::BTreeSet;

/// f4 flips both white discs, and d3 or f3 only one.
const FLIP: &str = "#/problems?game=reversi&id=X--------------------------XOO------X----------------------------.flip.600";

fn kind(id: &str) -> &'static Kind {
    games::named(id).unwrap()
}

impl Headless {
    fn exercise(&self) -> &Exercise {
        let Mode::Exercise(exercise) = &self.table().mode else { panic!("{}", self.text()) };
        exercise
    }

    /// Until the engine and the other side have nothing more to do.
    fn let_it_play(&mut self) {
        self.think();
        while !self.exercise().is_solved() && self.table().next_wake(self.ticks).is_some() {
            self.wait(700.0);
            self.think();
        }
    }

    fn hand(&self) -> Option<(usize, Mark)> {
        let marks = self.table().explanation()?.marking.marks;
        marks.into_iter().find(|(_, mark)| matches!(mark, Mark::Tap | Mark::Flag))
    }

    /// By the hand, asking for a hint wherever none leads.
    fn solve(&mut self) {
        self.let_it_play();
        while !self.exercise().is_solved() {
            while self.hand().is_none() {
                self.press("hint");
            }
            match self.hand().unwrap() {
                (cell, Mark::Flag) => self.mark(cell),
                (cell, _) => self.send(Msg::Chosen(cell)),
            }
            self.let_it_play();
        }
    }

    fn mark(&mut self, cell: usize) {
        self.app.at_table(|table, context| table.input(Input::Mark(cell), context));
        self.send(Msg::Wake);
    }

    fn rating(&self, game: &str) -> u16 {
        self.app.studies.of(kind(game)).rating()
    }

    fn problem(&self) -> String {
        self.attributes("data-problem").concat()
    }

    fn backup(&self) -> String {
        Backup { learning: self.app.studies.entries(), ..Backup::default() }.into_json().unwrap()
    }
}

#[test]
fn every_stage_is_listed_has_its_idea_in_each_language_and_shows_it_by_a_hand() {
    for (&kind, least) in GAMES.iter().zip([14, 14, 12, 8]) {
        let mut page = open(&format!("#/learn?game={}", kind.id));
        let numbers = page.attributes("data-stage");
        assert!(numbers.len() >= least);
        for number in numbers {
            page.go(&format!("#/learn?game={}&stage={number}", kind.id));
            page.think();
            assert!(page.hand().is_some(), "{} {number}", kind.id);
            let stage = page.exercise().walk.as_ref().unwrap().stage.clone();
            page.expect(stage.idea());
            let idea_in = |language: Language| {
                language.make_current();
                stage.idea().to_owned()
            };
            let ideas = BTreeSet::from(
                [Language::Korean, Language::Japanese, Language::English].map(idea_in),
            );
            assert!(ideas.len() == 3 && !ideas.contains(""));
        }
    }
}

#[test]
fn a_first_stage_goes_on_by_itself_and_gives_stars_by_its_slips() {
    for kind in GAMES {
        let mut page = open(&format!("#/learn?game={}&stage=1", kind.id));
        while page.exercise().stars().is_none() {
            page.solve();
            page.wait(3000.0);
        }
        assert_eq!(page.exercise().stars(), Some(1));
        let theme = kind.themes()[0].id;
        assert!(
            page.attributes("href").contains(&format!("#/problems?game={}&theme={theme}", kind.id))
        );
        page.press("next");
        assert_eq!(page.app.route, Route::stage(kind, kind.themes()[1]));
        page.go(&format!("#/learn?game={}", kind.id));
        page.reload();
        page.expect("Course 1 of");
        page.expect("Stage 2 of");
        assert!(page.records.is_empty());
    }
}

#[test]
fn a_stage_without_a_slip_gives_three_stars_which_a_worse_round_does_not_take_away() {
    let mut page = open("#/learn?game=reversi&stage=1");
    for (wrong_first, stars) in [(false, 3), (true, 2)] {
        for (place, right) in ["f4", "d3", "f6", "c4", "e5", "d4"].into_iter().enumerate() {
            page.think();
            if wrong_first && place == 1 {
                page.play("e3");
                page.let_it_play();
                assert!(page.hand().is_some(), "one who cannot read is led after a slip");
            }
            page.play(right);
            page.think();
            page.press("next");
        }
        assert_eq!(page.exercise().stars(), Some(stars));
        page.press("Again");
    }
    assert_eq!(page.app.studies.of(kind("reversi")).stars("flip"), 3);
}

#[test]
fn a_wrong_move_is_played_out_and_taken_back_and_only_the_first_try_is_rated() {
    let mut page = open(FLIP);
    let start = page.states();
    page.play("d3");
    page.think();
    assert_eq!(page.moves(), "d3");
    page.expect("It leaves White some discs.");
    page.wait(1700.0);
    assert_eq!(page.game().played().len(), 2);
    page.let_it_play();
    assert_eq!(page.states(), start);
    let rating = page.rating("reversi");
    assert!(rating < 600);

    page.play("f4");
    page.think();
    page.expect("You win, by 5 discs to 0.");
    page.reload();
    page.play("f4");
    page.think();
    assert_eq!(page.rating("reversi"), rating);
    page.go("#/progress?game=reversi");
    page.expect(&format!("Rating {rating} First try 0/1"));
}

#[test]
fn a_first_try_that_is_right_raises_the_rating_and_one_after_a_hint_lowers_it() {
    let (mut alone, mut helped) = (open(FLIP), open(FLIP));
    alone.play("f4");
    alone.think();
    helped.solve();
    assert!(helped.rating("reversi") < 600 && 600 < alone.rating("reversi"));
    assert_eq!(alone.rating("omok"), 600);
}

#[test]
fn a_lucky_guess_is_shown_to_fail_and_gives_nothing_away() {
    // The two cells at the top are a coin toss, and the one on the right is in fact safe.
    let mut page = open("#/problems?game=mines&id=classic-mh-oo-oo-oo-fo-hh.numbers.600");
    let start = page.states();
    page.send(Msg::Chosen(1));
    assert_eq!(page.states(), start);
    page.think();
    assert_eq!(page.table().status(), "lost");
    page.expect("a mine 50% of the time");
    page.let_it_play();
    assert_eq!(page.states(), start);
}

#[test]
fn taps_that_come_while_a_slide_is_ruled_on_are_not_lost() {
    let mut page = open("#/problems?game=slide&id=3x3-1-2-3-0-4-6-7-5-8.ahead.600");
    for cell in [4, 7, 8] {
        page.send(Msg::Chosen(cell));
    }
    page.think();
    page.expect("Home in 3 moves");
}

#[test]
fn the_stream_repeats_nothing_follows_the_players_wishes_and_keeps_its_problem_over_a_reload() {
    for kind in GAMES {
        let (mut page, mut seen) = (open(&format!("#/problems?game={}", kind.id)), BTreeSet::new());
        let mut next = |page: &mut Headless, presses: &[&str]| {
            page.press_all(presses);
            page.think();
            assert!(seen.insert(page.exercise().task().key.clone()), "{}", page.problem());
            page.exercise().task().clone()
        };
        next(&mut page, &[]);
        for _ in 0..6 {
            assert!(next(&mut page, &["next"]).rating.abs_diff(600) <= 200);
        }
        assert!(next(&mut page, &["Choose", "Harder"]).rating > 700);
        assert!(next(&mut page, &["Choose", "Easier"]).rating < 600);
        let theme = kind.themes()[3];
        assert_eq!(next(&mut page, &["Choose", theme.name.text()]).theme, theme);
        assert_eq!(next(&mut page, &["next"]).theme, theme);

        let (problem, states) = (page.problem(), page.states());
        page.reload();
        assert_eq!(page.problem(), problem);
        let friend = open(&page.share());
        assert_eq!((friend.problem(), friend.states()), (problem, states));
        assert_eq!(page.rating(kind.id), 600);
    }
}

#[test]
fn a_cut_link_is_named_and_without_the_engine_the_board_stays_as_it_was() {
    let mut page = open(&FLIP[..50]);
    page.expect("is not a problem of this game");
    let fail = |page: &mut Headless| {
        while let Some((id, _)) = page.requests.pop_front() {
            page.send(Msg::Answered(id, Err(BrowserError("offline".to_owned()))));
        }
    };
    fail(&mut page);
    page.expect("No problem could be loaded");
    assert!(!page.attributes("data-stage").is_empty());

    page.go(FLIP);
    let (problem, start) = (page.problem(), page.states());
    page.play("f4");
    fail(&mut page);
    assert_eq!((page.states(), page.rating("reversi")), (start, 600));
    page.press("next");
    fail(&mut page);
    assert_eq!(page.problem(), problem);
    page.play("f4");
    page.think();
    assert!(page.exercise().is_solved());
}

#[test]
fn a_hint_that_names_an_idea_links_to_its_stage() {
    let mut page = open("#/omok?vs=human&black=g8h8i8&white=h9g7&turn=white");
    page.press("hint");
    page.think();
    page.press("hint");
    assert!(page.attributes("href").contains(&"#/learn?game=omok&stage=4".to_owned()));
    assert_eq!(kind("omok").themes()[3].id, "open-three");
}

#[test]
fn today_has_the_mistakes_that_are_due_by_theme_the_next_stage_and_the_weakest_theme() {
    let mut page = open("#/");
    let today = page.app.today().0;
    let puzzles =
        [("black=g8h8i8&white=h9g7&turn=white", today), ("black=h8&turn=white", today + 1)];
    let puzzles =
        puzzles.map(|(link, due)| Puzzle::new("omok", link.to_owned(), String::new(), due));
    page.puzzles.0.extend(puzzles.iter().map(|puzzle| (puzzle.id(), puzzle.to_string())));
    page.go("#/problems?game=omok&theme=four-three");
    page.think();
    page.solve();
    page.go("#/learn?game=omok");
    page.think();
    page.expect("Today Open threes From a game of yours Five in a row Stage 1 of 15 Problems: Four-three 1 of 3 done");
    assert!(page.attributes("data-position")[0].starts_with(&puzzles[0].link));
    page.go("#/practice");
    page.reload();
    page.expect("Open threes Omok");
    assert_eq!(page.think(), 0);
}

#[test]
fn two_devices_that_merge_their_backups_end_alike_however_often_they_do() {
    let (mut one, mut other) = (open(FLIP), open("#/problems?game=reversi&theme=corner"));
    one.play("f4");
    one.think();
    other.wait(5000.0);
    other.think();
    other.solve();
    let (ones, others) = (one.backup(), other.backup());
    one.import(&others);
    one.expect("Stars and ratings were brought up to date.");
    other.import(&ones);
    other.import(&ones);
    other.reload();
    assert_eq!(one.backup(), other.backup());
    assert_eq!(other.app.studies.of(kind("reversi")).tries.len(), 2);
}

#[test]
fn a_flag_that_a_problem_starts_with_stays_and_lifting_it_costs_nothing() {
    let mut page = open("#/problems?game=mines&id=classic-mh-oo-oo-oo-fo-hh.numbers.600");
    let start = page.states();
    page.mark(8);
    page.think();
    assert_eq!((page.states(), page.rating("mines")), (start, 600));
}

#[test]
fn a_reload_goes_on_with_a_stage_and_forgets_no_slip() {
    let mut page = open("#/learn?game=reversi&stage=1");
    for _ in 0..2 {
        page.solve();
        page.press("next");
    }
    let states = page.states();
    page.reload();
    assert_eq!(page.states(), states);
    assert_eq!(page.attributes("data-result")[..2], ["clean", "slipped"]);
}

#[test]
fn what_is_played_out_is_numbered_and_once_it_is_taken_back_nothing_covers_the_answer() {
    let marks = |page: &Headless| page.table().explanation().unwrap().marking.marks;
    let mut page = open("#/problems?game=omok&id=h10g9-g8h8i8-black-freestyle.open-three.400");
    page.think();
    page.play("a15");
    page.think();
    page.wait(1700.0);
    assert!(marks(&page).iter().any(|(_, mark)| matches!(mark, Mark::Stone(_, 2))));
    page.let_it_play();
    assert!(matches!(marks(&page)[..], [(_, Mark::Worse)]), "{:?}", marks(&page));
    page.expect("Try another. Black to play. Stop the other side from winning.");
}
