//! More workers for a review, which judge later moves while the engine's own judges the next.
//!
//! The review never waits for one, so one that is slow to start, or fails, does not hold it up.

use crate::games::coaching::advice::Verdict;
use crate::games::question::Asking;
use crate::modes::review::judging::Review;

/// Each holds an engine of its own, of up to 50 MB.
pub(super) const MOST_WORKERS: usize = 3;
/// How far ahead the pool looks, for each of its workers: enough that the review seldom reaches a
/// move that is still being judged, and little enough that its graph grows steadily.
const MOVES_AHEAD: usize = 20;

/// It is empty while no review runs.
#[derive(Default)]
pub(super) struct Pool {
    pub workers: Vec<Worker>,
}

#[derive(Default)]
pub(super) struct Worker {
    pub job: Option<Job>,
    pub has_failed: bool,
}

pub(super) struct Job {
    pub id: u32,
    pub ply: usize,
    pub line: String,
}

impl Pool {
    /// The furthest move within reach that nobody has taken.
    pub(super) fn next_job(&self, review: &Review) -> Option<(usize, Asking<Verdict>)> {
        let is_free =
            |ply: &usize| self.workers.iter().flat_map(|it| &it.job).all(|job| job.ply != *ply);
        let mut free =
            review.unjudged_within(MOVES_AHEAD * self.workers.len()).rev().filter(is_free);
        free.find_map(|ply| Some((ply, review.question_at(ply)?)))
    }
}
