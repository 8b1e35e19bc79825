//! Its entry in the list of games.

use super::rules::Omok;
use super::{coaching, panel, records, words};
use crate::board::layout::Excerpt;
use crate::games::duel::opening::OpeningKind;
use crate::games::duel::sides;
use crate::games::exchange::Reader;
use crate::games::kind::{Duel, Figure, Kind};
use crate::games::position;
use crate::ui::settings::Setting;

const CENTRE: Option<Excerpt> = Some(Excerpt { left: 4, top: 4, side: 7 });

pub(in crate::games) const KIND: Kind = Kind {
    id: "omok",
    name: words::NAME,
    tagline: words::TAGLINE,
    open: position::open::<Omok>,
    duel: Some(Duel {
        handicap: Some(words::FREE_STONES),
        rule_name: Some(panel::rule_name),
        openings: &OpeningKind::ALL,
        level: Setting::new("omok-level"),
    }),
    boards: &[],
    can_undo: true,
    variant_name: panel::variant_name,
    reader: Some(Reader { game: hanpan_protocol::Game::Omok, read: records::read }),
    first_visit: "vs=1",
    cover: Figure { link: "moves=h8h9i9g8g7i10j10f7j8i8j9j7h7", moves: "", excerpt: CENTRE },
    teaching: Some(&coaching::TEACHING),
    how_to_play: &[
        (Figure { link: "moves=h8i9i8", moves: "", excerpt: CENTRE }, words::LESSON_PLACE),
        (Figure { link: "moves=h8h9g8g7i8j8", moves: "", excerpt: CENTRE }, words::LESSON_BLOCK),
        (
            Figure { link: "moves=h8h9i9g8g7i8j10h7f6", moves: "", excerpt: CENTRE },
            words::LESSON_WIN,
        ),
    ],
    keys: sides::KEYS,
};
