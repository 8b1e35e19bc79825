//! What the dealer looks for, and the best that it has found.

use super::layout::{Layout, Trial};
use super::reasoner::SEVERAL;
use hanpan_protocol::mines::Logic;
use hanpan_rules::mines::{Field, Mode};

/// After so many per cent of the work, a field with so many steps will do.
const SETTLING: [(u64, usize); 2] = [(70, 2), (85, 1)];
/// A field that often needs a pair is nearer to one that needs more. Each that it lacks of so many
/// counts as so many unopened cells.
const PAIRS_OF_A_HARD_FIELD: usize = 12;
const COST_OF_A_LACKING_PAIR: usize = 2;

pub(super) struct Goal {
    /// How often a field must need the step of its grade, to end the search.
    steps: usize,
    wants_pockets: bool,
    best: Option<Cleared>,
}

struct Cleared {
    field: Field,
    steps: usize,
}

impl Goal {
    pub(super) fn new(mode: Mode, logic: Option<Logic>) -> Goal {
        let steps = match logic {
            None | Some(Logic::One) => 0,
            // Beyond pairs, a cave's diagonals leave little but the count, and that serves once.
            Some(Logic::Three) if mode == Mode::Cave => 1,
            Some(Logic::Two | Logic::Three) => SEVERAL,
        };
        Goal { steps, wants_pockets: mode == Mode::Cave && logic == Some(Logic::Two), best: None }
    }

    pub(super) fn wants_steps(&self) -> bool {
        self.steps > 0
    }

    pub(super) fn lacks_a_pocket(&self, trial: &Trial) -> bool {
        self.wants_pockets && trial.steps < self.steps
    }

    /// Keeps a layout if it is of the grade, and better than the best. Says whether it is worth
    /// going on from, as it is not if some of its steps turn out to be one.
    pub(super) fn consider(&mut self, layout: &Layout, trial: &Trial) -> bool {
        let least = self.best.as_ref().map_or(self.steps.min(1), |best| best.steps + 1);
        if trial.shortfall > 0 || trial.steps < least {
            return true;
        }
        let steps = layout.separate_steps(trial);
        if steps >= least {
            self.best = layout.field().map(|field| Cleared { field, steps });
        }
        steps >= trial.steps.min(SEVERAL)
    }

    /// Asks for less as the work runs out, since the board may have no room for more.
    pub(super) fn lower(&mut self, per_cent_of_work: u64) {
        for (after, steps) in SETTLING {
            if per_cent_of_work >= after {
                self.steps = self.steps.min(steps);
            }
        }
    }

    pub(super) fn is_met(&self) -> bool {
        self.best.as_ref().is_some_and(|best| best.steps >= self.steps)
    }

    pub(super) fn into_best(self) -> Option<Field> {
        self.best.map(|best| best.field)
    }

    /// In unopened cells. The steps come first: opening more is worth nothing until all are there.
    pub(super) fn distance(&self, trial: &Trial, safe: usize) -> usize {
        let lacking = self.steps.saturating_sub(trial.steps);
        if lacking == 0 {
            return trial.shortfall;
        }
        let unfair_flood = trial.shortfall.saturating_sub(safe);
        let lacking_pairs = PAIRS_OF_A_HARD_FIELD.saturating_sub(trial.pairs);
        lacking * safe + unfair_flood + COST_OF_A_LACKING_PAIR * lacking_pairs
    }
}
