//! The transposition table.

use super::cells::{Cell, NO_CELL};

/// 8 MB in all.
const MOST_BUCKETS: usize = 1 << 18;
const FEWEST_BUCKETS: usize = 1 << 8;
/// For each search since an entry was made, it counts as so much less deep.
const DEPTH_OF_AN_AGE: i32 = 96;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Bound {
    #[default]
    AtMost,
    AtLeast,
    Exact,
}

/// What a search found. A win or loss is counted from this position.
#[derive(Clone, Copy, Default)]
pub(super) struct Finding {
    pub score: i16,
    /// The network's score.
    pub guess: i16,
    pub depth: i16,
    pub bound: Bound,
    pub best: Cell,
}

#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Entry {
    check: u32,
    search: u16,
    finding: Finding,
}

/// What is known of positions that have been searched.
pub struct Table {
    buckets: Vec<[Entry; 2]>,
    mask: usize,
    /// The number of the latest.
    search: u16,
    /// The first search that is remembered.
    generation: u16,
}

impl Default for Table {
    fn default() -> Table {
        Table { buckets: vec![Default::default(); MOST_BUCKETS], mask: 0, search: 0, generation: 0 }
    }
}

/// A short search uses only as much of the table as it can fill.
fn buckets_for(expected_nodes: u64) -> usize {
    ((expected_nodes / 2).min(MOST_BUCKETS as u64) as usize).max(FEWEST_BUCKETS).next_power_of_two()
}

impl Table {
    /// Forgets everything, so that no answer depends on an earlier question.
    pub(super) fn reset(&mut self, expected_nodes: u64) {
        self.mask = buckets_for(expected_nodes) - 1;
        self.search = self.search.checked_add(1).unwrap_or_else(|| {
            self.buckets.fill(Default::default());
            1
        });
        self.generation = self.search;
    }

    /// Keeps what it can for another search, whose findings will take its place first.
    pub(super) fn carry_over(&mut self, expected_nodes: u64) {
        match self.search.checked_add(1) {
            Some(next) if buckets_for(expected_nodes) <= self.mask + 1 => self.search = next,
            _ => self.reset(expected_nodes),
        }
    }

    /// Changes whenever everything is forgotten.
    pub(super) fn generation(&self) -> u16 {
        self.generation
    }

    #[inline(always)]
    pub(super) fn find(&self, key: u64) -> Option<Finding> {
        let is_it =
            |entry: &&Entry| entry.check == (key >> 32) as u32 && entry.search >= self.generation;
        self.buckets[key as usize & self.mask].iter().find(is_it).map(|entry| entry.finding)
    }

    #[inline(always)]
    pub(super) fn store(&mut self, key: u64, mut finding: Finding) {
        let (check, search, generation) = ((key >> 32) as u32, self.search, self.generation);
        let worth = |entry: &Entry| match entry.search {
            made if made < generation => i32::MIN + 1,
            _ if entry.check == check => i32::MIN,
            made => i32::from(entry.finding.depth) - DEPTH_OF_AN_AGE * i32::from(search - made),
        };
        let [one, other] = &mut self.buckets[key as usize & self.mask];
        let old = if worth(one) <= worth(other) { one } else { other };
        if worth(old) == i32::MIN && finding.best == NO_CELL {
            finding.best = old.finding.best;
        }
        *old = Entry { check, search, finding };
    }
}
