use super::*;
use crate::board::input::Input;
use crate::board::marks::Mark;
use crate::modes::command::AnalyseCommand;
use crate::screens::action::Action;

#[test]
fn back_from_exploring_is_the_review_and_nothing_is_analysed_twice() {
    let mut page = open(&format!("#/reversi?moves={}", SHORTEST_REVERSI.concat()));
    page.press("review");
    assert!(page.think() >= SHORTEST_REVERSI.len());
    page.act(Action::analyse(AnalyseCommand::Seek(4)));
    let review = (page.text(), page.states());
    page.press("explore");
    page.play("g5");
    page.think();
    page.travel(-1);
    assert_eq!((page.text(), page.states()), review);
    page.travel(-1);
    assert!(page.app.in_play().is_some());
    page.think();
    page.travel(1);
    assert_eq!(page.think(), 0);
    assert_eq!((page.text(), page.states()), review);
    page.travel(1);
    page.expect("Play on");
}

#[test]
fn a_review_never_ticks_a_mine() {
    let mut page = open("#/mines?size=4x1&layout=Ag&first=0,0");
    page.input(Input::Mark(1));
    page.go(&format!("#/history?game={}&review=1", page.game().id));
    page.think();
    page.act(Action::analyse(AnalyseCommand::Seek(1)));
    let marks = page.table().explanation().unwrap().marking.marks;
    assert!(marks.contains(&(1, Mark::Flag)) && !marks.contains(&(1, Mark::Good)), "{marks:?}");
}
