//! The sliding puzzle's reasons in words, and its lesson.

mod themes;

use crate::games::coaching::advice::Instruction;
use crate::games::coaching::coach::{Coaching, WireReason};
use crate::games::coaching::teaching::{Daily, LessonStep, Teaching};

use crate::board::marks::Mark;
use crate::games::learning::theme::Theme;
use crate::games::learning::tutoring::{self, TutorOf};
use crate::games::slide::rules::{Move, Slide};
use crate::ui::text::Phrase;
use hanpan_protocol::slide::{self as wire, Kind, Slides};
use hanpan_protocol::{Record, Xy};
use hanpan_rules::Direction;
use std::marker::PhantomData;

words!("games/slide/coaching");

const MOVES_OF_A_NEAR_END: i32 = 8;

pub(super) const TEACHING: Teaching = Teaching {
    scores: words::SCORES,
    scores_are_leads: false,
    shows_coordinates: |_| false,
    lesson: &[
        LessonStep::new("tiles=2,0,3,1,5,6,4,7,8", 0, "R", words::PUSH),
        LessonStep::new("", 3, "U", words::ORDER),
        LessonStep::new("", 6, "U", words::NEXT_ROW),
        LessonStep::new("", 8, "8", words::RUN),
    ],
    tutor: &TutorOf::<Slide>(PhantomData),
    daily: Daily::Dealt {
        by_grade: ["size=3x3", "size=4x3", "size=4x4"],
        easy: &[
            "size=3x3&shuffle=easy&picture=cat",
            "size=3x3&shuffle=easy&picture=boat",
            "size=3x3&shuffle=easy&picture=rocket",
        ],
    },
    mistakes: &[],
};

impl Coaching for Slide {
    type Wire = wire::Slide;

    fn wire_position(&self) -> Record {
        Record::new(self.board.to_string())
    }

    fn wire_move(&self, played: &Move) -> Option<Slides> {
        let run = self.board.run_from(self.pushed_cell(*played)?).ok()?;
        Some(Slides(vec![run.direction; run.tiles]))
    }

    fn cell(&self, at: Xy) -> Option<usize> {
        at.index(self.board.size())
    }

    fn line(&self, moves: &[Direction]) -> Vec<Option<usize>> {
        let mut gap = Some(self.board.gap());
        let slide = |way: &Direction| {
            gap = self.board.size().offset(gap?, way.opposite().step());
            gap
        };
        moves.iter().map(slide).collect()
    }

    fn instruction(_: Direction) -> Instruction {
        Instruction { words: words::SLIDE, mark: Mark::Tap }
    }

    fn theme(reason: &WireReason<Self>) -> Option<Theme> {
        tutoring::theme_of::<Self>(reason)
    }

    fn sentence(&self, reason: &WireReason<Self>) -> Phrase {
        // A picture's tiles have no numbers, or only small ones that a ring covers.
        let has_picture = !self.style.picture.is_empty();
        match reason.kind {
            Kind::Tile if has_picture => words::PIECE,
            Kind::RowEnd if has_picture => words::ROW_END_PIECES,
            Kind::Column if has_picture => words::COLUMN_PIECES,
            Kind::Tile => words::TILE,
            Kind::RowEnd => words::ROW_END,
            Kind::Column => words::COLUMN,
            Kind::Finish if reason.values.first() > Some(&MOVES_OF_A_NEAR_END) => words::FAR_FINISH,
            Kind::Longer => words::LONGER,
            Kind::Finish => words::FINISH,
            Kind::Tiles => words::TILES,
            Kind::Shortest => words::SHORTEST,
            Kind::Detour => words::DETOUR,
            Kind::Spoils => words::SPOILS,
        }
    }
}
