//! Results, counted from the records. Nothing is kept twice, so tabs and imports cannot disagree.

use crate::clock::Ms;
use crate::record::Record;
use crate::rules::Status;

/// The results of one league: a game, level and size.
pub struct Tally<'a> {
    /// One of its matches.
    pub sample: &'a Record,
    pub best_ms: Option<Ms>,
    /// How many were finished with help. They are in no other count.
    pub assisted: usize,
    league: Option<String>,
    unassisted: Vec<Status>,
}

impl Tally<'_> {
    pub fn count(&self, status: Status) -> usize {
        self.unassisted.iter().filter(|&&each| each == status).count()
    }
}

/// In the order in which each league first appears.
pub fn tallies(records: &[Record]) -> Vec<Tally<'_>> {
    let mut tallies: Vec<Tally> = Vec::new();
    for record in records {
        let Some(summary) = &record.summary else { continue };
        let Some(result) = summary.result else { continue };
        let league = record.league();
        let index = tallies.iter().position(|tally| tally.league == league).unwrap_or_else(|| {
            let unassisted = Vec::new();
            tallies.push(Tally { sample: record, best_ms: None, assisted: 0, league, unassisted });
            tallies.len() - 1
        });
        let tally = &mut tallies[index];
        tally.best_ms = tally.best_ms.into_iter().chain(summary.best_ms()).min();
        if result.assisted {
            tally.assisted += 1;
        } else {
            tally.unassisted.push(result.status);
        }
    }
    tallies
}
