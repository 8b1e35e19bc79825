//! Minesweeper's reasons in words, and its lesson.

mod themes;

use crate::board::input::Input;
use crate::board::marks::Mark;
use crate::games::coaching::advice::Instruction;
use crate::games::coaching::advice::Reason;
use crate::games::coaching::coach::{Coaching, WireReason};
use crate::games::coaching::teaching::{Daily, LessonStep, Teaching};
use crate::games::learning::theme::Theme;
use crate::games::learning::tutoring::{self, TutorOf};
use crate::games::mines::notation::{Move, Verb};
use crate::games::mines::odds::{self, LostChord};
use crate::games::mines::rules::Mines;
use crate::ui::text::Phrase;
use hanpan_protocol::Xy;
use hanpan_protocol::mines::{self as wire, Action, Kind};
use hanpan_rules::mines::Cover;
use std::marker::PhantomData;

words!("games/mines/coaching");

pub(super) const TEACHING: Teaching = Teaching {
    scores: words::SCORES,
    scores_are_leads: false,
    shows_coordinates: |_| false,
    lesson: &[
        LessonStep::new("size=5x4&layout=ACAI", 0, "o0", words::START),
        LessonStep {
            link: "",
            cell: 13,
            mark: Mark::Flag,
            look: &[7],
            moves: "m13",
            words: words::COUNT,
        },
        LessonStep { look: &[9], ..LessonStep::new("", 14, "o14", words::SAFE) },
        LessonStep { look: &[12], ..LessonStep::new("", 18, "o18", words::CLEAR) },
    ],
    tutor: &TutorOf::<Mines>(PhantomData),
    daily: Daily::Dealt {
        by_grade: [
            "size=9x9&mines=12&first=4,4",
            "size=12x12&mines=25&first=6,6",
            "size=14x14&mines=40&first=7,7",
        ],
        easy: &["size=6x6&mines=4&first=2,2"],
    },
    mistakes: &[],
};

impl Coaching for Mines {
    type Wire = wire::Mines;

    fn wire_position(&self) -> wire::Position {
        odds::position(&self.board, &self.walls)
    }

    fn wire_move(&self, Move { verb, cell }: &Move) -> Option<Action> {
        // Nothing can be known before the first cell is open.
        self.first?;
        let at = Xy::of(self.board.spec().size(), *cell);
        match (verb, self.board.covers().get(*cell)?) {
            (Verb::Open, _) => Some(Action::Open(at)),
            (Verb::Chord, _) => Some(Action::Chord(at)),
            (Verb::Mark { .. }, Cover::Covered) => Some(Action::Flag(at)),
            (Verb::Mark { .. }, Cover::Flag) => Some(Action::Unflag(at)),
            (Verb::Mark { .. } | Verb::Request | Verb::Lower | Verb::Deal { .. }, _) => None,
        }
    }

    fn cell(&self, at: Xy) -> Option<usize> {
        at.index(self.board.spec().size())
    }

    fn line(&self, moves: &[Action]) -> Vec<Option<usize>> {
        moves.iter().map(|action| self.cell(action.cell())).collect()
    }

    fn instruction(best: Action) -> Instruction {
        match best {
            Action::Open(_) => Instruction { words: words::DIG, mark: Mark::Tap },
            Action::Chord(_) => Instruction { words: words::CHORD, mark: Mark::Tap },
            Action::Flag(_) => Instruction { words: words::FLAG, mark: Mark::Flag },
            Action::Unflag(_) => Instruction { words: words::UNFLAG, mark: Mark::Tap },
        }
    }

    fn inputs(&self, best: Action) -> Vec<Input> {
        let Some(cell) = self.cell(best.cell()) else { return Vec::new() };
        match (best, self.board.covers()[cell]) {
            (Action::Open(_) | Action::Chord(_), _) => vec![Input::Open(cell)],
            (Action::Flag(_), Cover::Question) => vec![Input::Unmark(cell), Input::Mark(cell)],
            (Action::Flag(_), _) => vec![Input::Mark(cell)],
            (Action::Unflag(_), _) => vec![Input::Unmark(cell)],
        }
    }

    fn is_help(kind: Kind) -> bool {
        kind != Kind::First
    }

    fn boxes_its_last_cell(reason: &WireReason<Self>) -> bool {
        !reason.shared.is_empty() || reason.kind == Kind::ChainTooFew
    }

    fn is_guess(kind: Kind) -> bool {
        matches!(kind, Kind::Guess | Kind::RoughGuess | Kind::Unproven)
    }

    fn hindsight(&self) -> Option<Reason> {
        let LostChord { cell, number, wrong_flags, exploded } = LostChord::of(self)?;
        let fact = Reason::fact(words::LOST_CHORD, vec![number.into(), wrong_flags.len() as i32]);
        Some(Reason { cells: vec![cell], boxed: wrong_flags, dangers: exploded, ..fact })
    }

    fn theme(reason: &WireReason<Self>) -> Option<Theme> {
        tutoring::theme_of::<Self>(reason)
    }

    fn sentence(&self, reason: &WireReason<Self>) -> Phrase {
        match reason.kind {
            Kind::First => words::FIRST,
            // A cell with no mine around it shows no number.
            Kind::Satisfied if reason.values == [0] => words::BLANK,
            Kind::Satisfied => words::SATISFIED,
            Kind::SatisfiedByWall => words::SATISFIED_BY_WALL,
            Kind::NeedsAll => words::NEEDS_ALL,
            Kind::Wall => words::WALL,
            Kind::OverlapSafe => words::OVERLAP_SAFE,
            Kind::OverlapMine | Kind::OverlapBoth if reason.values.last() == Some(&0) => {
                words::OVERLAP_FULL
            }
            Kind::OverlapMine => words::OVERLAP_MINE,
            Kind::OverlapBoth => words::OVERLAP_BOTH,
            Kind::OneTwoOne => words::ONE_TWO_ONE,
            Kind::CountNone => words::COUNT_NONE,
            Kind::CountAll => words::COUNT_ALL,
            Kind::CountSafe if reason.values == [1] => words::LAST_MINE_IS_NEEDED,
            Kind::CountSafe => words::COUNT_SAFE,
            Kind::CountMine => words::COUNT_MINE,
            Kind::CasesSafe => words::CASES_SAFE,
            Kind::CasesMine => words::CASES_MINE,
            Kind::Pattern if reason.cells.len() == 3 => words::WHOLE_ONE_TWO_ONE,
            Kind::Pattern => words::WHOLE_ONE_TWO_TWO_ONE,
            Kind::ChainTooMany => words::CHAIN_TOO_MANY,
            Kind::ChainTooFew if reason.shared.is_empty() => words::CHAIN_FILLS,
            Kind::ChainTooFew => words::CHAIN_TOO_FEW,
            Kind::WrongFlag if reason.values.is_empty() => words::WRONG_FLAG,
            Kind::WrongFlag => words::WRONG_FLAG_BY_COUNT,
            Kind::Guess => words::GUESS,
            Kind::RoughGuess => words::ROUGH_GUESS,
            Kind::NeedlessGuess => words::NEEDLESS_GUESS,
            Kind::Risky => words::RISKY,
            Kind::WasRight => words::WAS_RIGHT,
            Kind::Unproven => words::UNPROVEN,
        }
    }
}
