//! Its entry in the list of games.

use super::rules::Mines;
use super::{coaching, panel, records, words};
use crate::games::duel;
use crate::games::exchange::Reader;
use crate::games::kind::{Board, Figure, Kind};
use crate::games::position;
use crate::ui;
use crate::ui::icons::Icon;

const CROWN: Icon = Icon("M4 17 2 6l6 5 4-8 4 8 6-5-2 11zM4 21h16");
const CAVES: [Icon; 3] = [
    Icon("M4 18l3-7 5-3 5 4 3 6zM10 18v-2a2 2 0 0 1 4 0v2"),
    panel::CAVE,
    Icon("M1 21l4-13 3 3 4-9 4 8 3-3 4 14zM8 21v-4a4 4 0 0 1 8 0v4M12 21v-3"),
];
const SMALL_FIELD: &str = "size=4x4&layout=gBA&first=0,0";

pub(in crate::games) const KIND: Kind = Kind {
    id: "mines",
    name: words::NAME,
    tagline: words::TAGLINE,
    open: position::open::<Mines>,
    duel: None,
    boards: &[
        Board {
            link: "mode=classic&size=9x9&mines=10",
            icon: panel::FLAG,
            name: || "9×9".to_owned(),
        },
        Board {
            link: "mode=cave&size=10x10&mines=41",
            icon: CAVES[0],
            name: || words::EASY_CAVE.to_string(),
        },
        Board {
            link: "mode=classic&size=16x16&mines=40",
            icon: panel::CLASSIC,
            name: || "16×16".to_owned(),
        },
        Board {
            link: "mode=cave&size=15x15&mines=90",
            icon: CAVES[1],
            name: || words::NORMAL_CAVE.to_string(),
        },
        Board {
            link: "mode=cave&size=22x22&mines=195",
            icon: CAVES[2],
            name: || words::HARD_CAVE.to_string(),
        },
        Board {
            link: "mode=classic&size=30x16&mines=99",
            icon: CROWN,
            name: || words::EXPERT.to_string(),
        },
    ],
    can_undo: false,
    variant_name: panel::variant_name,
    reader: Some(Reader { game: hanpan_protocol::Game::Mines, read: records::read }),
    first_visit: "",
    cover: Figure {
        link: "size=6x6&layout=AAREmAg&first=0,0",
        moves: "m10 m18 o17",
        excerpt: None,
    },
    teaching: Some(&coaching::TEACHING),
    how_to_play: &[
        (Figure { link: SMALL_FIELD, moves: "", excerpt: None }, words::LESSON_NUMBERS),
        (Figure { link: SMALL_FIELD, moves: "m7 m12", excerpt: None }, words::LESSON_FLAGS),
        (
            Figure {
                link: "mode=cave&size=5x5&layout=O1Y2AQ&first=2,1",
                moves: "m12",
                excerpt: None,
            },
            words::LESSON_CAVE,
        ),
    ],
    keys: &[
        ("← ↑ ↓ →", duel::words::KEY_WALK),
        ("Enter, Space", words::KEY_OPEN),
        ("F", words::FLAG_TOOL),
        ("P", ui::words::PAUSE),
    ],
};
