use crate::params::Params;
use crate::session::Session;

/// The kinds that a checker has an arm for. It fails on any other.
fn kinds(checker: &str) -> Vec<&str> {
    let arms = checker
        .lines()
        .filter_map(|line| line.trim().split_once(" =>"))
        .map(|(pattern, _)| pattern);
    let names =
        arms.filter(|arm| arm.starts_with('"')).flat_map(|arm| arm.split('"').skip(1).step_by(2));
    names.filter(|&kind| kind != "line").collect()
}

#[test]
fn every_kind_of_reason_that_is_checked_has_words() {
    let checkers = [
        include_str!("../../../lab/src/honesty/reversi.rs"),
        include_str!("../../../lab/src/honesty/omok.rs"),
        include_str!("../../../lab/src/honesty/mines.rs"),
        include_str!("../../../lab/src/honesty/slide.rs"),
    ];
    for (game, checker) in crate::GAMES.iter().zip(checkers) {
        assert!(kinds(checker).len() > 5);
        for kind in kinds(checker) {
            assert!(
                game.coaching.unwrap().reasons.iter().any(|(name, _)| *name == kind),
                "{game:?}: {kind}"
            );
        }
    }
}

#[test]
fn every_lesson_is_played_where_its_hand_points_and_ends_in_a_win() {
    for kind in crate::GAMES.iter().filter(|kind| kind.coaching.is_some()) {
        let mut session = None;
        for step in kind.coaching.unwrap().lesson {
            if !step.link.is_empty() {
                session = Session::of_moves(kind, &Params::parse(step.link), "");
            }
            let play =
                |notation: &str| session.as_mut().unwrap().play(notation.to_owned()).unwrap().cell;
            assert_eq!(
                step.moves.split(' ').map(play).collect::<Vec<_>>()[0],
                step.tap.0,
                "{}",
                step.words
            );
        }
        assert!(matches!(session.unwrap().game.status().name(), "won" | "black"), "{kind:?}");
    }
}
