use hanpan_play::{Fact, Learning};

fn tried(problem: usize, theme: &str, rating: u16, is_solved: bool) -> Fact {
    Fact::Tried { problem: problem.to_string(), theme: theme.to_owned(), rating, is_solved }
}

fn log_of(facts: impl IntoIterator<Item = Fact>) -> Learning {
    let mut log = Learning::default();
    log.merge(
        facts.into_iter().zip(1..).map(|(fact, at)| Learning::entry("omok", at, &fact)).collect(),
    );
    log
}

#[test]
fn a_rating_finds_the_level_of_a_player_who_solves_all_below_it() {
    for level in [800, 2000] {
        let mut log = Learning::default();
        for problem in 0..40 {
            let rating = log.standing("omok").rating();
            let fact = tried(problem, "five", rating, rating < level);
            log.merge(vec![Learning::entry("omok", problem as u64, &fact)]);
        }
        let rating = log.standing("omok").rating();
        assert!(rating.abs_diff(level) < 150, "{rating} for {level}");
    }
}

#[test]
fn the_weakest_theme_is_that_whose_misses_were_least_expected() {
    let log = log_of([
        tried(1, "five", 600, true),
        tried(2, "trap", 2400, false),
        tried(3, "block", 400, false),
    ]);
    let standing = log.standing("omok");
    assert_eq!(
        [2, 3, 4].map(|before| standing.weakest_theme(before)),
        [None, Some("trap"), Some("block")]
    );
    assert_eq!(standing.seen(), "1 2 3");
}

#[test]
fn lines_that_cannot_be_read_count_for_nothing_and_are_kept() {
    let mut log = log_of([Fact::Stars { theme: "five".to_owned(), stars: 2 }]);
    let (standing, strange) = (log.standing("omok"), "5 stars five 9\n6 medal five\nrubbish");
    assert_eq!(log.merge(vec![("omok:0".to_owned(), strange.to_owned())]).len(), 1);
    assert_eq!(log.standing("omok"), standing);
    assert_eq!(log.entries(), [("omok:0".to_owned(), format!("1 stars five 2\n{strange}"))]);
    assert!(log.merge(log.entries()).is_empty());
}

#[test]
fn a_problem_that_comes_again_counts_as_done_that_day_and_is_not_rated_again() {
    let tries = [(1, "five"), (2, "five"), (1, "five"), (1, "five"), (3, "block")];
    let standing = log_of(tries.map(|(key, theme)| tried(key, theme, 600, true))).standing("omok");
    assert_eq!((standing.tried_since("five", 3), standing.tries.len()), (1, 3));
}
