//! Its entry in the list of games.

use super::rules::Slide;
use super::{coaching, panel, records, words};
use crate::games::duel;
use crate::games::exchange::Reader;
use crate::games::kind::{Board, Figure, Kind};
use crate::games::position;
use crate::ui;
use crate::ui::icons::{self, Icon};

const EASY_PICTURE: &str = "size=3x3&shuffle=easy&picture=cat";
const KITTEN: Icon =
    Icon("M3 12V3l6 4h6l6-4v9c0 6-4 9-9 9s-9-3-9-9M8.5 12v1M15.5 12v1M10 16l2 1.5 2-1.5");
const GRID_5: Icon = Icon(
    "M1 1h22v22H1zM5.4 1v22M9.8 1v22M14.2 1v22M18.6 1v22M1 5.4h22M1 9.8h22M1 14.2h22M1 18.6h22",
);
const NEARLY_SOLVED: &str = "size=3x3&tiles=1,2,3,4,5,6,0,7,8";

pub(in crate::games) const KIND: Kind = Kind {
    id: "slide",
    name: words::NAME,
    tagline: words::TAGLINE,
    open: position::open::<Slide>,
    duel: None,
    boards: &[
        Board { link: EASY_PICTURE, icon: KITTEN, name: || words::EASY.to_string() },
        Board { link: "size=3x3", icon: icons::SIZES[1], name: || "3×3".to_owned() },
        Board { link: "size=4x4", icon: icons::SIZES[2], name: || "4×4".to_owned() },
        Board { link: "size=5x5", icon: GRID_5, name: || "5×5".to_owned() },
    ],
    can_undo: true,
    variant_name: panel::variant_name,
    reader: Some(Reader { game: hanpan_protocol::Game::Slide, read: records::read }),
    first_visit: EASY_PICTURE,
    cover: Figure { link: "size=3x3&tiles=1,2,3,4,8,5,7,0,6", moves: "", excerpt: None },
    teaching: Some(&coaching::TEACHING),
    how_to_play: &[
        (Figure { link: "tiles=4,1,3,7,0,5,8,2,6", moves: "", excerpt: None }, words::LESSON_SLIDE),
        (Figure { link: NEARLY_SOLVED, moves: "", excerpt: None }, words::LESSON_RUN),
        (Figure { link: NEARLY_SOLVED, moves: "8", excerpt: None }, words::LESSON_WIN),
    ],
    keys: &[
        ("← ↑ ↓ →", words::KEY_SLIDE),
        ("Shift + ← ↑ ↓ →", duel::words::KEY_WALK),
        ("Enter, Space", words::KEY_PUSH),
        ("Z", ui::words::UNDO),
        ("Y", ui::words::REDO),
        ("P", ui::words::PAUSE),
    ],
};
