//! Its entry in the list of games.

use super::rules::Reversi;
use super::{coaching, records, words};
use crate::board::layout::Excerpt;
use crate::games::duel::opening::OpeningKind;
use crate::games::duel::{players, sides};
use crate::games::exchange::Reader;
use crate::games::kind::{Duel, Figure, Kind};
use crate::games::position;
use crate::ui::settings::Setting;

const CENTRE: Option<Excerpt> = Some(Excerpt { left: 2, top: 2, side: 4 });

pub(in crate::games) const KIND: Kind = Kind {
    id: "reversi",
    name: words::NAME,
    tagline: words::TAGLINE,
    open: position::open::<Reversi>,
    duel: Some(Duel {
        handicap: Some(words::FREE_CORNERS),
        rule_name: None,
        openings: &[OpeningKind::Balanced],
        level: Setting::new("reversi-level"),
    }),
    boards: &[],
    can_undo: true,
    variant_name: players::variant_name,
    reader: Some(Reader { game: hanpan_protocol::Game::Reversi, read: records::read }),
    first_visit: "vs=1",
    cover: Figure {
        link: "moves=f5d6c3d3c4f4f6f3e6e7d7g6",
        moves: "",
        excerpt: Some(Excerpt { left: 1, top: 1, side: 6 }),
    },
    teaching: Some(&coaching::TEACHING),
    how_to_play: &[
        (Figure { link: "", moves: "", excerpt: CENTRE }, words::LESSON_PLACE),
        (Figure { link: "", moves: "f5", excerpt: CENTRE }, words::LESSON_TURN),
        (
            Figure {
                link: "board=XXXXXXXOXXXXXXOOXXOOXXXOXXOXOXOOXXXOXOXOXOXXOXOOXXOXXOOOXOOOOOOO",
                moves: "",
                excerpt: None,
            },
            words::LESSON_WIN,
        ),
    ],
    keys: sides::KEYS,
};
