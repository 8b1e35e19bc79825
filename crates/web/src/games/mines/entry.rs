//! Its entry in the list of games.

use super::rules::Mines;
use super::{coaching, panel, records, words};
use crate::games::duel;
use crate::games::exchange::Reader;
use crate::games::kind::{Figure, Kind};
use crate::games::position;
use crate::ui;

const SMALL_FIELD: &str = "size=4x4&layout=gBA&first=0,0";

pub(in crate::games) const KIND: Kind = Kind {
    id: "mines",
    name: words::NAME,
    tagline: words::TAGLINE,
    open: position::open::<Mines>,
    duel: None,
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
