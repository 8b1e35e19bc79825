use crate::known_answers;
use hanpan_rules::reversi::{BoardError, IllegalMove, Position, Setup, Square};
use hanpan_rules::{Color, Outcome, Size};
use proptest::prelude::*;

fn squares(transcript: &str) -> impl Iterator<Item = Square> {
    (0..transcript.len()).step_by(2).map(|at| transcript[at..at + 2].parse().unwrap())
}

/// A pass is a ply, and a finished game is one leaf.
fn perft(position: Position, depth: u32) -> u64 {
    if depth == 0 || position.turn().is_none() {
        return 1;
    }
    let leaves = |square| {
        let mut next = position;
        let plies = 1 + u32::from(next.play(square).unwrap().opponent_passed);
        perft(next, depth.saturating_sub(plies))
    };
    position.legal_moves().map(leaves).sum()
}

#[test]
fn perft_matches_aart_biks_figures_to_depth_nine() {
    let leaves: Vec<u64> = (1..=9).map(|depth| perft(Position::START, depth)).collect();
    assert_eq!(leaves, [4, 12, 56, 244, 1396, 8200, 55_092, 390_216, 3_005_288]);
}

#[hanpan_needs_data::needs_data]
#[test]
fn tournament_games_replay_to_their_scores() {
    for line in known_answers::lines("reversi/wthor_2025.tsv") {
        let (transcript, expected) = line.split_once('\t').unwrap();
        let mut position = Position::START;
        let passes = squares(transcript)
            .filter(|&square| position.play(square).unwrap().opponent_passed)
            .count();
        let [black, white] = Color::BOTH.map(|color| position.count(color));
        let finished = u8::from(position.outcome().is_some());
        assert_eq!(format!("{black}\t{white}\t{passes}\t{finished}"), expected, "{transcript}");
    }
}

#[test]
fn black_starts_with_d5_and_e4() {
    let discs: Vec<String> = Setup::START.discs(Color::Black).map(|s| s.to_string()).collect();
    assert_eq!(discs, ["e4", "d5"]);
}

#[test]
fn a_refused_move_names_its_cause_and_changes_nothing() {
    let mut position = Position::START;
    assert_eq!(position.play("d4".parse().unwrap()), Err(IllegalMove::Taken));
    assert_eq!(position.play("a1".parse().unwrap()), Err(IllegalMove::TurnsNothing));
    assert_eq!(position, Position::START);
}

#[test]
fn a_wipe_out_ends_the_game_early() {
    let mut position = Position::START;
    for square in squares("e6f4e3f6g5d6e7f5c5") {
        assert!(!position.play(square).unwrap().opponent_passed);
    }
    assert_eq!(position.outcome(), Some(Outcome::Win(Color::Black)));
    assert_eq!(position.play("a1".parse().unwrap()), Err(IllegalMove::GameOver));
}

#[test]
fn a_set_up_passes_for_a_side_with_no_move() {
    let setup = Setup::from_board(&format!("{:-<64}", "OX"), Color::Black).unwrap();
    assert_eq!(Position::from(setup).turn(), Some(Color::White));
}

#[test]
fn a_bad_board_names_its_fault() {
    assert_eq!(Setup::from_board("XO", Color::Black), Err(BoardError::Length(2)));
    assert_eq!(Setup::from_board(&"-".repeat(65), Color::Black), Err(BoardError::Length(65)));
    assert_eq!(Setup::from_board("XZ", Color::Black), Err(BoardError::Symbol('Z')));
}

#[test]
fn only_names_on_the_board_are_squares() {
    for name in ["", "a", "a0", "a9", "i1", "a+1", "é1", "a1 "] {
        assert!(name.parse::<Square>().is_err(), "{name}");
    }
    assert_eq!("H8".parse::<Square>().unwrap().index(), 63);
}

/// The rule as it is taught: walk each way over the opponent's discs to one's own.
fn flips_by_walking(setup: &Setup, square: Square) -> u64 {
    let size = Size::new(8, 8);
    let disc = |cell| setup.disc(Square::new(cell).unwrap());
    let mut flips = 0;
    for step in [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)] {
        let (mut run, mut next) = (0, size.offset(square.index(), step));
        while let Some(cell) = next.filter(|&cell| disc(cell) == Some(!setup.turn)) {
            run |= 1 << cell;
            next = size.offset(cell, step);
        }
        if setup.disc(square).is_none() && next.and_then(disc) == Some(setup.turn) {
            flips |= run;
        }
    }
    flips
}

proptest! {
    #![proptest_config(crate::seeded(500))]

    #[test]
    fn bitboards_agree_with_walking_the_board(board in "(X|O|O|O|-){64}") {
        let position = Position::from(Setup::from_board(&board, Color::Black).unwrap());
        prop_assert_eq!(position.setup().board(), board);
        for square in (0..64).filter_map(Square::new) {
            let flips = flips_by_walking(position.setup(), square);
            prop_assert_eq!(position.flips(square).0, flips);
            prop_assert_eq!(position.legal_moves().contains(square), flips != 0);
        }
    }
}
