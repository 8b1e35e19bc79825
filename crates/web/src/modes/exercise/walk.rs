//! How far the player has come through a stage.

use crate::games::learning::course::CourseStage;
use hanpan_play::Standing;

/// With so many positions that needed a second try or a hint, a stage still gives two stars.
const SLIPS_FOR_TWO_STARS: usize = 2;

pub(crate) struct Walk {
    pub stage: CourseStage,
    /// For each position that is done, whether it was solved at the first try.
    pub results: Vec<bool>,
}

impl Walk {
    /// The first position is only shown, by a hand that points.
    pub(crate) fn is_showing(&self) -> bool {
        self.results.is_empty()
    }

    /// Once it is over.
    pub(crate) fn stars(&self) -> Option<u8> {
        let stars = match self.results.iter().skip(1).filter(|&&is_clean| !is_clean).count() {
            0 => Standing::MOST_STARS,
            1..=SLIPS_FOR_TWO_STARS => 2,
            _ => 1,
        };
        (self.results.len() == self.stage.tasks.len()).then_some(stars)
    }
}
