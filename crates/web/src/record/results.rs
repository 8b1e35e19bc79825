//! Results, counted from the records. Nothing is kept twice, so tabs and imports cannot disagree.

use super::Record;
use crate::game::Status;

/// The results of one game, level and size.
pub(crate) struct Tally<'a> {
    /// One of its games.
    pub sample: &'a Record,
    pub best_ms: Option<u32>,
    /// How many were finished with help. They are in no other count.
    pub assisted: usize,
    unassisted: Vec<Status>,
}

impl Tally<'_> {
    pub(crate) fn count(&self, status: Status) -> usize {
        self.unassisted.iter().filter(|&&each| each == status).count()
    }
}

/// In the order in which each kind of game first appears.
pub(crate) fn tallies(records: &[Record]) -> Vec<Tally<'_>> {
    let mut tallies: Vec<Tally> = Vec::new();
    for (record, finish) in records.iter().filter_map(|record| Some((record, record.finish?))) {
        let is_its_own = |Tally { sample, .. }: &Tally| {
            (sample.kind, &sample.variant, sample.given)
                == (record.kind, &record.variant, record.given)
        };
        let index = tallies.iter().position(is_its_own).unwrap_or_else(|| {
            tallies.push(Tally {
                sample: record,
                best_ms: None,
                assisted: 0,
                unassisted: Vec::new(),
            });
            tallies.len() - 1
        });
        let tally = &mut tallies[index];
        tally.best_ms = tally.best_ms.into_iter().chain(record.best_ms()).min();
        if finish.assisted {
            tally.assisted += 1;
        } else {
            tally.unassisted.push(finish.status);
        }
    }
    tallies
}
