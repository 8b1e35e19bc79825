//! The transposition table: what is known of positions that have been searched.

use super::board::Board;
use super::near_end::Memo;

/// 32 MB in all.
const MOST_BUCKETS: usize = 1 << 19;
const FEWEST_BUCKETS: usize = 1 << 8;
const NODES_PER_BUCKET: u64 = 32;
pub(super) const NO_MOVE: u8 = 64;

#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    key: u64,
    pub lower: i16,
    pub upper: i16,
    /// How far the bounds can be trusted: a depth, or above all depths a solver's confidence.
    pub draft: u8,
    pub best: u8,
    /// What it would cost to find again.
    work: u8,
    generation: u8,
}

/// One cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Entry; 4]);

pub(super) struct Table {
    buckets: Vec<Bucket>,
    mask: usize,
    generation: u8,
    pub memo: Memo,
}

/// What a search found. The bounds are in the evaluation's units.
pub(super) struct Finding {
    pub bounds: (i32, i32),
    pub draft: u8,
    pub best: u32,
    pub work: u32,
}

#[inline(always)]
pub(super) fn key(board: Board) -> u64 {
    let mix = |x: u64| (x ^ x >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
    let key = mix(mix(mix(board.own)) ^ board.other);
    key ^ key >> 32
}

impl Table {
    pub(super) fn new() -> Table {
        Table {
            buckets: vec![Bucket::default(); MOST_BUCKETS],
            mask: 0,
            generation: 0,
            memo: Memo::default(),
        }
    }

    /// Forgets everything, so that no answer depends on an earlier question. A short search
    /// uses only as much of the table as it can fill, which keeps it in the processor's cache.
    pub(super) fn reset(&mut self, expected_nodes: u64) {
        let wanted = (expected_nodes / NODES_PER_BUCKET).min(MOST_BUCKETS as u64) as usize;
        self.mask = wanted.max(FEWEST_BUCKETS).next_power_of_two() - 1;
        self.memo.forget();
        self.generation = self.generation.checked_add(1).unwrap_or_else(|| {
            self.buckets.fill(Bucket::default());
            1
        });
    }

    /// Changes whenever everything is forgotten.
    pub(super) fn generation(&self) -> u8 {
        self.generation
    }

    #[inline(always)]
    pub(super) fn find(&self, key: u64) -> Option<Entry> {
        let entries = &self.buckets[key as usize & self.mask].0;
        entries
            .iter()
            .find(|entry| entry.key == key && entry.generation == self.generation)
            .copied()
    }

    #[inline]
    pub(super) fn store(&mut self, key: u64, Finding { bounds, draft, best, work }: Finding) {
        let generation = self.generation;
        let (lower, upper, best, work) = (bounds.0 as i16, bounds.1 as i16, best as u8, work as u8);
        let mut new = Entry { key, lower, upper, draft, best, work, generation };
        let entries = &mut self.buckets[key as usize & self.mask].0;
        let worth = |entry: &Entry| match entry.generation == generation {
            true if entry.key == key => -1,
            true => 1 + i32::from(entry.work),
            false => 0,
        };
        let Some(old) = entries.iter_mut().min_by_key(|entry| worth(entry)) else { return };
        if worth(old) < 0 {
            if old.draft > draft {
                return;
            }
            if old.draft == draft && old.lower <= upper && lower <= old.upper {
                (new.lower, new.upper) = (lower.max(old.lower), upper.min(old.upper));
            }
            if best == NO_MOVE {
                new.best = old.best;
            }
        }
        *old = new;
    }
}
