//! Minesweeper's course and problems in words, and their positions as links.

use super::words;
use crate::games::learning::tutor::StartPosition;
use crate::games::learning::tutoring::Tutoring;
use crate::games::mines::link;
use crate::games::mines::notation::{Move, Verb};
use crate::games::mines::rules::Mines;
use crate::ui::format;
use crate::ui::text::Phrase;
use hanpan_protocol::mines::{Action, Kind, Start, Theme};
use hanpan_rules::mines::{Board, Cover};

impl Tutoring for Mines {
    fn wording(theme: Theme) -> (Phrase, Phrase) {
        match theme {
            Theme::Numbers => (words::NUMBERS_THEME, words::DIG_AIM),
            Theme::Flags => (words::FLAGS_THEME, words::FLAG_AIM),
            Theme::Chord => (words::CHORD_THEME, words::CHORD_AIM),
            Theme::OneOne => (words::ONE_ONE_THEME, words::DIG_AIM),
            Theme::OneTwo => (words::ONE_TWO_THEME, words::DIG_AIM),
            Theme::OneTwoOne => (words::ONE_TWO_ONE_THEME, words::DIG_AIM),
            Theme::OneTwoTwoOne => (words::ONE_TWO_TWO_ONE_THEME, words::DIG_AIM),
            Theme::Reduce => (words::REDUCE_THEME, words::DIG_AIM),
            Theme::Chain => (words::CHAIN_THEME, words::DIG_AIM),
            Theme::Count => (words::COUNT_THEME, words::DIG_AIM),
            Theme::Guess => (words::GUESS_THEME, words::GUESS_AIM),
            Theme::Wall => (words::WALL_THEME, words::WALL_AIM),
        }
    }

    fn theme_of(kind: Kind, values: &[i32]) -> Option<Theme> {
        Some(match (kind, values) {
            (Kind::Satisfied, _) => Theme::Numbers,
            (Kind::NeedsAll, _) => Theme::Flags,
            (Kind::OverlapSafe, [1, 1, ..]) => Theme::OneOne,
            (Kind::OverlapMine | Kind::OverlapBoth, [1, 2, ..]) => Theme::OneTwo,
            (Kind::OneTwoOne, _) => Theme::OneTwoOne,
            (Kind::OverlapSafe | Kind::OverlapMine | Kind::OverlapBoth, _) => Theme::Reduce,
            (Kind::CasesSafe | Kind::CasesMine | Kind::ChainTooMany | Kind::ChainTooFew, _) => {
                Theme::Chain
            }
            (Kind::CountNone | Kind::CountAll | Kind::CountSafe | Kind::CountMine, _) => {
                Theme::Count
            }
            (Kind::Guess | Kind::RoughGuess, _) => Theme::Guess,
            (Kind::Wall | Kind::SatisfiedByWall, _) => Theme::Wall,
            _ => return None,
        })
    }

    fn start_position(Start(shown): &Start) -> StartPosition {
        let field = shown.field().expect("a problem's board is dealt");
        let (mut board, mut moves) = (Board::dealt(field.clone(), shown.mode()), Vec::new());
        for (cell, cover) in shown.covers().iter().enumerate() {
            match cover {
                // A cell that an earlier one's flood has opened needs no move.
                Cover::Open(_) if board.open(cell).is_ok() => {
                    moves.push(Move { verb: Verb::Open, cell })
                }
                Cover::Flag => {
                    moves.push(Move { verb: Verb::Mark { question_marks: false }, cell })
                }
                _ => {}
            }
        }
        let link = link::dealt(shown.mode(), field, None).to_string();
        StartPosition { link, moves: format::join(moves, " ") }
    }

    /// Every flag here is proven, so lifting one can only be a slip of the finger.
    fn is_a_try(action: &Action) -> bool {
        !matches!(action, Action::Unflag(_))
    }
}
