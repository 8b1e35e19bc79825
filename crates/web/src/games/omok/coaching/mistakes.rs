//! The kinds of mistake that reviews are counted by.

use super::words;
use crate::games::coaching::advice::Mistake;
use hanpan_protocol::omok::Kind;

const UNBLOCKED_FIVE: Mistake = Mistake { id: "allows-five", name: words::UNBLOCKED_FIVE_NAMED };
const ALLOWED_WIN: Mistake = Mistake { id: "allows-win", name: words::ALLOWED_WIN_NAMED };
const MISSED_FIVE: Mistake = Mistake { id: "misses-five", name: words::MISSED_FIVE_NAMED };
const MISSED_WIN: Mistake = Mistake { id: "misses-win", name: words::MISSED_WIN_NAMED };
const OTHER: Mistake = Mistake { id: "other", name: words::OTHER_NAMED };

pub(super) const ALL: &[Mistake] = &[UNBLOCKED_FIVE, ALLOWED_WIN, MISSED_FIVE, MISSED_WIN, OTHER];

pub(super) fn of(fault: Kind) -> &'static Mistake {
    match fault {
        Kind::AllowsFive => &UNBLOCKED_FIVE,
        Kind::AllowsWin | Kind::LosesSooner => &ALLOWED_WIN,
        Kind::MissesFive => &MISSED_FIVE,
        Kind::MissesWin => &MISSED_WIN,
        _ => &OTHER,
    }
}
