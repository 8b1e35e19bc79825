use super::*;
use crate::games::exchange::Contents;
use crate::ui::sound;
use crate::ui::widgets::FormField;

#[test]
fn the_clocks_start_with_the_first_move_warn_once_and_end_the_game() {
    let mut page = open("#/omok?clock=60+2");
    page.wait(100_000.0);
    page.play("h8");
    page.wait(49_500.0);
    page.expect("Black 1:02 White 0:11");
    assert_eq!((page.attributes("data-low").len(), page.app.next_wake()), (0, Some(500.0)));
    page.wait(500.0);
    assert_eq!((page.attributes("data-low").len(), page.said().as_str()), (1, "White: 0:10 left."));
    page.wait(1000.0);
    assert!(!page.cues.contains(&Cue::Sound(sound::HURRY)));
    page.wait(9000.0);
    page.expect("Black wins! White ran out of time");
    assert_eq!(open(&page.share()).moves(), "h8 timeout:2");
    assert!(page.history()[0].contains("1\u{a0}min +2\u{a0}s"));
}

#[test]
fn a_move_that_comes_before_the_timer_but_too_late_is_not_played() {
    let mut page = open("#/omok?clock=5");
    page.play("h8");
    page.ticks += 5001.0;
    page.play("h9");
    assert_eq!(page.moves(), "h8 timeout:2");
}

#[test]
fn a_reload_keeps_both_clocks() {
    let mut page = open("#/reversi?clock=300%2B3");
    page.play("f5");
    page.wait(20_000.0);
    page.reload();
    page.expect("Black 4 5:03 White 1 4:40");
}

#[test]
fn the_computer_is_told_its_time_and_is_not_charged_for_a_download() {
    let mut page = open("#/omok?vs=10&clock=10");
    page.play("h8");
    assert!(page.requests.back().unwrap().1.contains(r#""within":400"#));
    page.wait(60_000.0);
    page.think();
    assert_eq!(page.game().played().len(), 2);
    assert_eq!(page.game().time_left(hanpan_play::Seat::Second), Some(9200));
}

#[test]
fn a_clock_is_chosen_in_the_opponents_sheet_and_stays_for_the_next_game() {
    let mut page = open("#/reversi");
    page.expect_no("5:00");
    page.press_all(&["opponent", "5\u{a0}min"]);
    page.expect("5:00");
    let set = |page: &mut Headless, minutes: &str| {
        let entry = |value: &str| FormField {
            name: String::new(),
            label: String::new(),
            value: value.into(),
        };
        let action = Action::Match(crate::screens::action::MatchAction::CustomClock);
        page.send(Msg::Act(action, vec![entry(minutes), entry("7")]));
    };
    set(&mut page, "0");
    page.expect("A side can have 1 to 1440 minutes");
    set(&mut page, "90");
    page.press_all(&["close", "new"]);
    page.expect("1:30:00");
}

#[test]
fn a_clock_or_an_opening_that_cannot_be_is_refused_by_name() {
    for (link, quoted) in
        [("omok?clock=0", "0"), ("omok?clock=5m", "5m"), ("reversi?opening=swap2", "swap2")]
    {
        let page = open(&format!("#/{link}"));
        page.expect("This link cannot be opened");
        page.expect(quoted);
    }
}

#[test]
fn records_state_a_loss_on_time_and_an_agreed_draw() {
    for (link, results) in [
        ("omok?moves=h8&timeout=white", ["RE[B+T]", "RE[B+T]"]),
        ("reversi?moves=f5d6&timeout=black", ["RE[W+T]", "time forfeit"]),
        ("reversi?moves=f5&agreed=1", ["RE[0]", "1/2-1/2"]),
    ] {
        let text = |export: Export| match export.contents {
            Contents::Text(text) => text,
            Contents::Binary(_) => String::new(),
        };
        let written = format::join(open(&format!("#/{link}")).exports().into_iter().map(text), " ");
        assert!(results.iter().all(|result| written.contains(result)), "{written}");
    }
}
