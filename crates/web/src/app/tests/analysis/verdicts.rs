//! What a review and a second try say of a move.

use super::*;
use crate::modes::aid::{Aid, HintStep};
use crate::modes::explanation::Tone;

/// A 50% guess is all that there is, and the mine is cell 2.
const TOSS_UP: &str = "..*/...";

#[test]
fn an_unblocked_three_and_a_five_passed_up_are_key_moments() {
    let mut page = open("#/omok?moves=h8a1h9a3h10a5h11a7c1a9h12");
    page.review_at(usize::MAX);
    page.expect_no("No real mistakes");
    page.press("Show me");
    let mut moments = Vec::new();
    for _ in 0..4 {
        moments.push(page.text());
        page.press("Key move");
    }
    for words in ["a5 · A mistake.", "c1 · A mistake. (proven) It passes up five"] {
        assert!(moments.iter().any(|it| it.contains(words)), "{words}: {moments:#?}");
    }
    for unblocked in [7, 9] {
        page.seek(unblocked);
        page.expect("Not the best. (proven) It lets Black make five.");
    }
}

#[test]
fn both_moves_are_named_and_marked() {
    let mut page = open("#/omok?moves=h8h9i8g7j8a1g8f8k8");
    page.review_at(0);
    page.act(Action::review(ReviewCommand::Explain(5)));
    // Either end of the three will do.
    let better =
        ["g8", "k8"].into_iter().find(|end| page.said().contains(&format!("{end} · Better.")));
    assert!(page.said().contains("a1 · A mistake."), "{}", page.said());
    let place = |wanted| page.marks().into_iter().find(|it| it.1 == wanted).map(|it| it.0);
    let places = [Mark::Worse, Mark::Good].map(|mark| page.table().place(place(mark).unwrap()));
    assert_eq!(places, ["a1", better.expect("an end is named")]);
}

#[test]
fn the_better_move_does_not_repeat_the_mistakes_sentence() {
    for rows in ["...../...../...*./....*", ".../.../*.*"] {
        let mut page = minefield(rows);
        page.input(Input::Choose(rows.replace('/', "").find('*').unwrap()));
        page.review_at(1);
        let sentences = page.table().explanation().unwrap().sentences;
        assert_ne!(sentences[0].text, sentences[1].text);
        page.expect("Better. Flag this.");
        page.act(Action::review(ReviewCommand::ShowBetter(true)));
        page.expect(&format!(
            "A mistake. Press to see why. Better. (proven) {}",
            sentences[0].text
        ));
    }
}

#[test]
fn a_forced_guess_that_lost_is_bad_luck_and_is_not_ticked() {
    let mut page = minefield(TOSS_UP);
    page.input(Input::Choose(2));
    page.review_at(1);
    page.expect("Bad luck. It was a fair guess, with a risk of about 50%.");
    assert_eq!(page.marks(), [(2, Mark::Guess)]);
    for (cell, lead, tone) in [(2, "Bad luck.", Tone::Plain), (5, "Yes!", Tone::Good)] {
        page.press("try");
        page.input(Input::Choose(cell));
        page.think();
        let said = page.table().explanation().unwrap().sentences.remove(0);
        assert!(said.lead == lead && said.tone == tone, "{}", page.text());
        page.press("Review");
    }
}

#[test]
fn a_guess_is_not_bad_luck_if_another_was_far_safer() {
    let mut page = minefield(".*../..../..../...*");
    page.input(Input::Choose(1));
    page.think();
    page.expect("33% risk; another had 8%");
}

#[test]
fn a_chord_that_loses_names_the_flag_that_it_relied_on() {
    let mut page = minefield("..*../.....");
    for input in [Input::Mark(7), Input::Mark(4), Input::Chord(1)] {
        page.input(input);
    }
    page.think();
    page.expect("The boxed flag was wrong");
    let name = |cell: usize| page.table().describe(page.table().faces()[cell]).words;
    assert_eq!([name(7), name(4)], ["wrong flag, boxed: it set off the mine", "wrong flag"]);
    page.review_at(3);
    page.expect("The boxed flag was wrong, so digging around the ringed 1 hit a mine.");
    assert_eq!(page.marks()[..3], [(1, Mark::Clue), (7, Mark::Boxed), (2, Mark::Danger)]);
}

/// A game in which the player follows the hints for so many turns.
fn against_the_computer(game: &str, turns: usize) -> Headless {
    let mut page = open(&format!("#/{game}?vs=2&as=black"));
    for _ in 0..turns {
        if page.game().is_playing() {
            page.hint(3);
            page.send(Msg::Chosen(page.table().cursor()));
            page.think();
            page.wait(5000.0);
        }
    }
    page
}

#[test]
fn the_computers_moves_are_not_worded_as_the_players() {
    for game in ["reversi", "omok"] {
        let mut page = against_the_computer(game, 5);
        page.review_at(0);
        for ply in 0..8 {
            page.seek(ply);
            let sentences = page.table().explanation().unwrap().sentences;
            let is_routine = sentences[0].lead.ends_with("An opening move.");
            assert_eq!(
                sentences[0].lead.contains("computer"),
                ply % 2 == 1 && !is_routine,
                "{}",
                page.text()
            );
            for sentence in sentences.iter().filter(|_| ply % 2 == 1) {
                let why = sentence.text.split_once(": ").map_or(&*sentence.text, |it| it.1);
                let subjects =
                    ["It ", "There is ", "No simple ", "A disc ", "Black ", "Whatever ", "Press "];
                assert!(subjects.iter().any(|it| why.starts_with(it)), "{why}");
                assert!(!why.contains("you"), "{why}");
            }
        }
    }
}

#[test]
fn the_expected_play_is_promised_only_where_it_can_be_shown() {
    const MOVES: &str = "#/reversi?moves=c4e3f5c5d3c3b4b5b3a5a6b6a4e6d2e2f1c6a7";
    let mut page = open(MOVES);
    page.hint(2);
    page.expect("There is no simple reason. I can show the play that I expect.");
    page.hint(1);
    page.press("hint-on");
    let mut page = open(&format!("{MOVES}c2"));
    page.review_at(19);
    page.expect("The numbers show the play that I expect.");
    assert!(page.marks().iter().any(|it| matches!(it.1, Mark::Stone(_, 2))));
    page.go(&format!("#/history?game={}&try=19", page.game().id));
    page.play("c2");
    page.think();
    page.expect("Yes! That is as good as any move.");
}

#[test]
fn a_move_that_is_being_checked_is_not_lost_to_a_hint() {
    let mut page = open("#/reversi?moves=f5");
    page.go(&format!("#/history?game={}&try=0", page.game().id));
    page.play("f5");
    page.act(Action::Table(crate::modes::command::Command::Hint));
    page.think();
    page.expect("Yes!");
}

/// Fails if a sentence speaks of a mark that is not on the board.
#[track_caller]
fn expect_its_marks(page: &Headless) {
    let Some(explanation) = page.table().explanation() else { return };
    let text = format::join(explanation.sentences.iter().map(|it| &it.text), " ");
    let marks = [
        ("ringed", Mark::Clue),
        ("boxed", Mark::Boxed),
        (" cross", Mark::Danger),
        (" tick", Mark::Goal),
        (" dots", Mark::Shared),
        ("green frame", Mark::Goal),
    ];
    for (word, mark) in marks {
        let is_drawn = explanation.marking.marks.iter().any(|it| it.1 == mark);
        assert!(is_drawn || !text.contains(word), "{text}");
    }
}

#[test]
fn of_two_sentences_only_the_one_that_is_pressed_points_at_marks() {
    let mut page = open("#/omok?moves=h8a1h9a3h10a5h11a7");
    page.review_at(7);
    page.expect("Better. Press to see why.");
    expect_its_marks(&page);
    page.act(Action::review(ReviewCommand::ShowBetter(true)));
    page.expect("Black can also make five on a cross.");
    expect_its_marks(&page);

    let mut page = open("#/reversi?moves=c4e3f5c5d3c3b4b5b3a5a6b6a4e6d2e2f1c6a7a2");
    page.review_at(19);
    page.expect_no("The numbers show");
    page.act(Action::review(ReviewCommand::ShowBetter(true)));
    page.expect("The numbers show");
}

#[test]
fn every_mark_that_a_sentence_speaks_of_is_on_the_board() {
    let mut judged = 0;
    for link in ["mines?size=9x9&mines=20&first=4,4", "slide?size=3x3&picture=cat", "omok?vs=human"]
    {
        let mut page = open(&format!("#/{link}"));
        page.think();
        for _ in 0..20 {
            if !page.game().is_playing() {
                break;
            }
            while page.table().mode.aid().and_then(Aid::hint_step) != Some(HintStep::Move) {
                page.hint(1);
                expect_its_marks(&page);
            }
            let (cell, is_flag) = (page.table().cursor(), page.text().contains("Flag this."));
            page.input(if is_flag { Input::Mark(cell) } else { Input::Choose(cell) });
            page.think();
        }
        let length = page.game().played().len();
        page.review_at(0);
        for ply in 0..length {
            page.seek(ply);
            expect_its_marks(&page);
            judged += usize::from(page.table().explanation().is_some());
        }
    }
    assert!(judged > 30, "{judged}");
}

#[test]
fn a_move_that_allows_a_wipe_out_is_told_so() {
    let mut page = open("#/reversi?moves=e6f4e3f6g5d6e7f5c5");
    page.review_at(7);
    page.expect("(proven) It lets Black flip every disc");
}
