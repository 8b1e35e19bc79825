//! The kinds of mistake that reviews are counted by.

use super::words;
use crate::games::coaching::advice::Mistake;
use hanpan_protocol::reversi::Kind;

const CORNER: Mistake = Mistake { id: "corner", name: words::CORNER_NAMED };
const BESIDE_CORNER: Mistake = Mistake { id: "beside-corner", name: words::BESIDE_CORNER_NAMED };
const MOBILITY: Mistake = Mistake { id: "mobility", name: words::MOBILITY_NAMED };
const WIPE_OUT: Mistake = Mistake { id: "wipe-out", name: words::WIPE_OUT_NAMED };
const ENDGAME: Mistake = Mistake { id: "endgame", name: words::ENDGAME_NAMED };
const OTHER: Mistake = Mistake { id: "other", name: words::OTHER_NAMED };

pub(super) const ALL: &[Mistake] = &[CORNER, BESIDE_CORNER, MOBILITY, WIPE_OUT, ENDGAME, OTHER];

pub(super) fn of(fault: Kind) -> &'static Mistake {
    match fault {
        Kind::GivesCorner | Kind::LosesCorner => &CORNER,
        Kind::BesideCorner => &BESIDE_CORNER,
        Kind::OpensMoves => &MOBILITY,
        Kind::AllowsWipeOut => &WIPE_OUT,
        Kind::CostsDiscs | Kind::OnlyDraws | Kind::NowLoses => &ENDGAME,
        _ => &OTHER,
    }
}
