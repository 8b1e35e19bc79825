use super::board::{Board, squares};
use super::near_end::{self, Memo};
use super::patterns::{Contents, PATTERNS, reflect};
use super::weights::{DISC, Weights, shared_places};
use super::{midgame::Search, root::Goal, stability::stable_discs, table::Table};
use crate::budget::Budget;
use hanpan_rules::reversi::{Position, Square};

/// Every position of some random games.
fn positions(games: u64) -> Vec<Position> {
    let mut rng = fastrand::Rng::with_seed(games);
    let game = |_| {
        let mut position = Position::START;
        let mut line = Vec::new();
        while let Some(square) = rng.choice(position.legal_moves()) {
            line.push(position);
            position.play(square).unwrap();
        }
        line
    };
    (0..games).flat_map(game).collect()
}

fn with_empties(
    games: u64,
    empties: std::ops::RangeInclusive<u32>,
) -> impl Iterator<Item = Position> {
    positions(games)
        .into_iter()
        .filter(move |p| empties.contains(&Board::from(p.setup()).empties()))
}

/// The exact score for the side to move, by the rules alone.
fn minimax(position: Position) -> i32 {
    let mover = position.setup().turn;
    let score = |square| {
        let mut next = position;
        next.play(square).unwrap();
        if next.setup().turn == mover { minimax(next) } else { -minimax(next) }
    };
    position.legal_moves().map(score).max().unwrap_or_else(|| {
        let (own, other) = (position.count(mover) as i32, position.count(!mover) as i32);
        (own - other).signum() * (64 - 2 * own.min(other))
    })
}

#[test]
fn moves_flips_and_patterns_agree_with_the_rules() {
    for position in positions(200) {
        let board = Board::from(position.setup());
        assert_eq!(board.moves(), position.legal_moves().0);
        for square in squares(board.empty()) {
            let flips = board.flips(square);
            assert_eq!(flips, position.flips(Square::new(square as usize).unwrap()).0);
            assert_eq!(
                Contents::of(board).after(square, flips),
                Contents::of(board.after(square, flips))
            );
        }
    }
}

#[test]
fn a_position_and_its_reflections_use_the_same_weights() {
    let (places, _) = shared_places();
    let used = |board| {
        let contents = Contents::of(board);
        let mut used: Vec<u32> =
            (0..PATTERNS).map(|pattern| places[contents.place(pattern)]).collect();
        used.sort_unstable();
        used
    };
    for board in positions(5).iter().map(|position| Board::from(position.setup())) {
        for symmetry in 1..8 {
            let image = |discs| squares(discs).map(|s| 1 << reflect(s as u8, symmetry)).sum();
            assert_eq!(
                used(Board { own: image(board.own), other: image(board.other) }),
                used(board)
            );
        }
    }
}

#[test]
fn the_last_moves_are_solved_as_minimax_solves_them() {
    let mut memo = Memo::default();
    for position in with_empties(300, 1..=8) {
        let (board, score) = (Board::from(position.setup()), minimax(position));
        // The memo answers the question that is asked again.
        for alpha in [score - 1, score, score] {
            assert_eq!(near_end::solve(board, alpha, &mut memo, &mut 0), score);
        }
    }
}

#[test]
fn stable_discs_are_never_turned() {
    let mut found = 0;
    let all = positions(100);
    for (index, position) in all.iter().enumerate() {
        let (stable, color) = (stable_discs(Board::from(position.setup())), !position.setup().turn);
        found += stable.count_ones();
        for later in all[index..].iter().take_while(|later| **later != Position::START) {
            assert_eq!(later.setup().discs(color).0 & stable, stable);
        }
    }
    assert!(found > 5000, "{found}");
}

#[test]
fn the_solver_agrees_with_a_plain_search() {
    let weights = Weights::decode(include_bytes!("../../data/reversi.weights")).unwrap();
    let mut table = Table::new();
    for position in with_empties(12, 1..=15) {
        let board = Board::from(position.setup());
        table.reset(1 << 16);
        let budget = Budget::new(u64::MAX, &|| false);
        let mut search = Search::new(&weights, &mut table, budget);
        let best = search
            .choose(board, &Goal { depth: 64, count: 1, taste: [0; 64], exact_only: false })
            .best()[0];
        let (next, score) = (board.after(best.square, board.flips(best.square)), best.score / DISC);
        let bound = |board, alpha| near_end::solve(board, alpha, &mut Memo::default(), &mut 0);
        assert!(
            best.exact && bound(board, score) <= score && bound(next, -score) <= -score,
            "{board:?}"
        );
    }
}

#[test]
fn a_short_solve_heeds_a_small_budget_and_has_a_line_for_the_coach() {
    let weights = Weights::decode(include_bytes!("../../data/reversi.weights")).unwrap();
    let (mut table, mut line_lengths) = (Table::new(), Vec::new());
    let goal = Goal { depth: 64, count: 64, taste: [0; 64], exact_only: false };
    for board in with_empties(20, 12..=12).map(|position| Board::from(position.setup())) {
        table.reset(1 << 16);
        let mut search = Search::new(&weights, &mut table, Budget::new(1, &|| false));
        assert!(!search.choose(board, &goal).best()[0].exact, "{board:?}");
        search.budget.limit_to(u64::MAX);
        let best = search.choose(board, &goal).best()[0];
        line_lengths.push(search.line(board, best.square).len());
    }
    line_lengths.sort_unstable();
    assert!(line_lengths[line_lengths.len() / 2] >= 3, "{line_lengths:?}");
}
