use super::examined::Examined;
use super::{Entry, check};
use crate::engine::Engine;
use hanpan_protocol::coach::{Mines, Omok, Reversi, Slide};
use hanpan_protocol::mines::Action;
use hanpan_protocol::problem::{Attempt, AttemptAnswer, Problem, ProblemId, RATINGS, Start};
use hanpan_protocol::slide::Slides;
use hanpan_protocol::{Limit, Xy, omok};
use hanpan_rules::Direction;
use hanpan_rules::mines::Cover;
use hanpan_rules::omok::Point;
use hanpan_rules::reversi::Position;
use strum::VariantArray;

fn with_engine(test: impl FnOnce(&mut dyn Engine)) {
    test(&mut hanpan_ai::Engine::default());
}

/// Every position is tried with each of its candidate moves. Those that the referee takes must be
/// just those that the checker holds to be right, and each must lead to the end.
fn check_course<G: Examined>(candidates: fn(&G::Start, &mut dyn Engine) -> Vec<G::Played>) {
    let path = format!("{}/../../www/courses/{}.json", env!("CARGO_MANIFEST_DIR"), G::GAME.name());
    let course: serde_json::Value = std::fs::read_to_string(path).unwrap().parse().unwrap();
    assert_eq!(course.as_object().unwrap().len(), G::Theme::VARIANTS.len());
    let check_stage = |theme: G::Theme| {
        with_engine(|engine| {
            let positions = course[theme.into()]["positions"].as_array().unwrap();
            assert!(positions.len() > 4, "{theme:?}");
            let mut failures = Vec::new();
            for word in positions {
                let start = G::Start::read(word.as_str().unwrap()).unwrap();
                let mut answers = candidates(&start, engine);
                let problem = ProblemId::<G> { start, theme, rating: *RATINGS.start() };
                answers.retain(|played| {
                    let attempt = Attempt { problem: problem.clone(), moves: vec![played.clone()] };
                    !matches!(engine.ask(&attempt).unwrap(), AttemptAnswer::Wrong { .. })
                });
                let entry = Entry { problem, answers };
                if let Err(why) = check::entry(&entry, engine) {
                    failures.push(format!("{}: {why:#}", entry.problem));
                }
            }
            assert!(failures.is_empty(), "{failures:#?}");
        })
    };
    std::thread::scope(|scope| {
        (0..G::Theme::VARIANTS.len())
            .for_each(|stage| _ = scope.spawn(move || check_stage(G::Theme::VARIANTS[stage])));
    });
}

#[test]
fn reversis_course_takes_every_right_move_and_no_other() {
    check_course::<Reversi>(|start, _| Position::from(start.0).legal_moves().collect());
}

/// The likely points are tried, and a scattering of others. The checker accounts for the rest.
#[test]
fn omoks_course_takes_every_right_move_and_no_other() {
    check_course::<Omok>(|start, engine| {
        let ask = omok::Analyse {
            position: start.position(),
            limit: Limit::Nodes(20_000),
            seed: 0,
            count: 4,
        };
        let best = engine.ask(&ask).unwrap().moves;
        let is_tried = |&point: &Point| {
            let mut game = start.0.clone();
            let is_likely = best.iter().any(|candidate| candidate.first == point);
            game.play(point).is_ok()
                && (game.position().outcome().is_some() || is_likely || point.index() % 59 == 0)
        };
        Point::all().filter(is_tried).collect()
    });
}

#[test]
fn minesweepers_course_takes_every_right_move_and_no_other() {
    check_course::<Mines>(|start, _| {
        let (size, covers) = (start.0.spec().size(), start.0.covers());
        let covered = (0..size.cells()).filter(|&cell| covers[cell] == Cover::Covered);
        covered
            .flat_map(|cell| [Action::Open, Action::Flag].map(|verb| verb(Xy::of(size, cell))))
            .collect()
    });
}

#[test]
fn the_puzzles_course_takes_every_right_move_and_no_other() {
    check_course::<Slide>(|start, _| {
        let ways = Direction::ALL.into_iter().filter(|&way| start.0.feeder(way).is_some());
        ways.map(|way| Slides(vec![way])).collect()
    });
}

fn check_bank<G: Examined>() {
    with_engine(|engine| {
        let all = G::problems(1, engine).unwrap();
        assert!(all.len() >= 3000, "{}", all.len());
        for &theme in G::Theme::VARIANTS {
            assert!(all.iter().filter(|it| it.problem.theme == theme).count() >= 15, "{theme:?}");
        }
        for from in (400..2400).step_by(100) {
            let band = all.iter().filter(|it| (from..from + 100).contains(&it.problem.rating));
            assert!(band.count() >= 100, "{from}");
        }
    });
}

/// Also that the easiest are solved more often than the middling ones, and those than the hardest.
fn check_sample<G: Examined>(every: usize) {
    with_engine(|engine| {
        let sample = G::problems(every, engine).unwrap();
        for entry in sample.iter().step_by(3) {
            check::entry(entry, engine).unwrap_or_else(|why| panic!("{}: {why:#}", entry.problem));
        }
        let shares = check::solved_by_band(&sample, engine).unwrap();
        assert!(shares[0] > shares[2] && shares[2] > shares[4], "{shares:?}");
    });
}

#[test]
fn the_banks_are_large_and_have_every_theme_and_rating() {
    check_bank::<Reversi>();
    check_bank::<Omok>();
}

#[test]
fn a_sample_of_each_bank_is_confirmed_and_rated_in_order() {
    check_sample::<Reversi>(41);
    check_sample::<Omok>(41);
}

#[test]
fn a_sample_of_problems_that_are_made_on_the_device_is_confirmed_and_rated_in_order() {
    check_sample::<Mines>(17);
    check_sample::<Slide>(17);
}

fn check_a_false_answer<G: Examined>(theme: &str, spoil: fn(&mut Entry<G>)) {
    with_engine(|engine| {
        let ask =
            Problem::<G> { rating: 900, seed: 1, theme: G::theme(theme), seen: String::new() };
        let answer = engine.ask(&ask).unwrap();
        let answers = answer.answers.into_iter().map(|it| G::played(it).unwrap()).collect();
        let mut entry = Entry { problem: answer.problem, answers };
        G::confirm(&entry, engine).unwrap();
        spoil(&mut entry);
        assert!(G::confirm(&entry, engine).is_err(), "{}", entry.problem);
    });
}

#[test]
fn the_checker_refuses_a_wrong_answer_and_a_missing_one() {
    for theme in ["endgame", "mobility"] {
        check_a_false_answer::<Reversi>(theme, |entry| {
            let mut moves = Position::from(entry.problem.start.0).legal_moves();
            entry.answers = vec![moves.find(|it| !entry.answers.contains(it)).unwrap()];
        });
    }
    check_a_false_answer::<Omok>("by-fours", |entry| entry.answers.push("a1".parse().unwrap()));
    check_a_false_answer::<Omok>("broken-three", |entry| _ = entry.answers.pop());
    check_a_false_answer::<Mines>("one-one", |entry| _ = entry.answers.pop());
    check_a_false_answer::<Slide>("tile", |entry| _ = entry.answers.pop());
}
