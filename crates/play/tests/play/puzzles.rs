use hanpan_play::Puzzle;

fn puzzle() -> Puzzle {
    Puzzle::parse("1 reversi 0 100  f5 d6").unwrap()
}

#[test]
fn it_comes_back_ever_later_until_it_is_learnt() {
    let (mut practised, mut days) = (puzzle(), Vec::new());
    for today in 100..200 {
        days.extend(practised.is_due(today).then_some(today));
        practised.note_answer(true, today);
    }
    assert_eq!(days, [100, 102, 107, 121]);
    assert!(practised.is_later_than(&puzzle()) && !puzzle().is_later_than(&practised));
}

#[test]
fn a_slip_starts_it_over_from_tomorrow() {
    let mut puzzle = puzzle();
    puzzle.note_answer(true, 100);
    puzzle.note_answer(false, 101);
    assert_eq!(puzzle.to_string(), "1 reversi 0 102  f5 d6");
}

#[test]
fn only_its_own_version_is_read_and_its_id_is_the_released_one() {
    for text in ["2 reversi 0 100  f5", "1 reversi 0", ""] {
        assert_eq!(Puzzle::parse(text), None, "{text}");
    }
    assert_eq!(Puzzle::parse("1 omok 1 20878  h8 h9 i8 g7 j8").unwrap().id(), "583432047baf0337");
}
