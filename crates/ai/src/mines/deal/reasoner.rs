//! A player who reasons up to a grade, and counts the times that nothing lower would do.

use super::fruitless::Fruitless;
use super::together;
use crate::mines::clues::{Clues, State};
use crate::mines::odds;
use hanpan_protocol::mines::Logic;

/// How often a board should need the step of its grade.
pub(super) const SEVERAL: usize = 3;

#[derive(Clone, Copy)]
pub(super) struct Reasoner {
    logic: Option<Logic>,
    /// Whether it counts only the steps that even a player who sees every proof at once must take.
    is_strict: bool,
    /// How often it was stuck at the grade below.
    pub steps: usize,
    /// The pairs that were needed at the third grade.
    pub pairs: usize,
    /// Whether the last step left something that could be proven, so the next may be the same one.
    is_behind: bool,
}

impl Reasoner {
    pub(super) fn new(logic: Option<Logic>) -> Reasoner {
        Reasoner { logic, is_strict: false, steps: 0, pairs: 0, is_behind: false }
    }

    /// It works out exact odds after each step, which is too slow to search with.
    pub(super) fn strict(logic: Option<Logic>) -> Reasoner {
        Reasoner { is_strict: true, ..Reasoner::new(logic) }
    }

    /// Settles something where single numbers are stuck, or says that it cannot.
    pub(super) fn go_on(
        &mut self,
        clues: &mut Clues,
        fruitless: &Fruitless,
        work: &mut usize,
    ) -> bool {
        match self.logic {
            None => clues.follow_a_pair() || clues.follow_the_count(),
            Some(Logic::One) => false,
            Some(Logic::Two) => self.take_all_pairs(clues),
            Some(Logic::Three) => {
                self.take_a_pair(clues) || self.take_several(clues, fruitless, work)
            }
        }
    }

    fn take_a_pair(&mut self, clues: &mut Clues) -> bool {
        let is_taken = clues.follow_a_pair();
        self.pairs += usize::from(is_taken);
        is_taken
    }

    fn take_all_pairs(&mut self, clues: &mut Clues) -> bool {
        follow_all_pairs(clues);
        self.steps += usize::from(!clues.safe.is_empty());
        !clues.safe.is_empty()
    }

    fn take_several(&mut self, clues: &mut Clues, fruitless: &Fruitless, work: &mut usize) -> bool {
        while clues.safe.is_empty() {
            let has_safe_cells = clues.unknown as isize > clues.mines_left;
            if !has_safe_cells || !together::follow(clues, fruitless, work) {
                return false;
            }
            follow_all_pairs(clues);
        }
        self.steps += usize::from(!self.is_behind);
        self.is_behind = self.is_strict && self.steps < SEVERAL && can_prove_more(clues);
        true
    }
}

fn follow_all_pairs(clues: &mut Clues) {
    while clues.follow_numbers().is_ok() && clues.follow_a_pair() {}
}

fn can_prove_more(clues: &mut Clues) -> bool {
    let Ok(odds) = odds::exact(clues) else { return true };
    clues.all(State::Unknown).into_iter().any(|cell| [0.0, 1.0].contains(&odds.of[cell]))
}
