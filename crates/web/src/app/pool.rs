//! More workers for a review, which judge later moves while the engine's own judges the next.
//!
//! The review never waits for one, so one that is slow to start, or fails, does not hold it up.

use super::cmd::Cmd;
use super::model::App;
use crate::games::coaching::advice::Verdict;
use crate::games::question::Asking;
use crate::modes::review::judging::Review;
use crate::platform::error::BrowserError;

/// Each holds an engine of its own, of up to 50 MB.
pub(super) const MOST_WORKERS: usize = 3;
/// How far ahead the pool looks, for each of its workers: enough that the review seldom reaches a
/// move that is still being judged, and little enough that its graph grows steadily.
const MOVES_AHEAD: usize = 20;

/// It is empty while no review runs.
#[derive(Default)]
pub(super) struct Pool(Vec<Worker>);

#[derive(Default)]
struct Worker {
    job: Option<Job>,
    has_failed: bool,
}

struct Job {
    id: u32,
    ply: usize,
    line: String,
}

impl Pool {
    /// The furthest move within reach that nobody has taken.
    fn next_job(&self, review: &Review) -> Option<(usize, Asking<Verdict>)> {
        let is_free = |ply: &usize| self.0.iter().flat_map(|it| &it.job).all(|job| job.ply != *ply);
        let mut free = review.unjudged_within(MOVES_AHEAD * self.0.len()).rev().filter(is_free);
        free.find_map(|ply| Some((ply, review.question_at(ply)?)))
    }
}

impl App {
    fn running_review(&mut self) -> Option<&mut Review> {
        self.table_mut()?.0.mode.review_mut().filter(|review| review.is_running())
    }

    pub(super) fn mind_pool(&mut self) {
        let mut pool = std::mem::take(&mut self.pool);
        // The engine does no work for a hidden tab.
        if self.is_hidden || self.running_review().is_none() {
            if !pool.0.is_empty() {
                self.cmds.push(Cmd::ReleasePool);
            }
            return;
        }
        pool.0.resize_with(self.device.spare_cores.min(MOST_WORKERS), Worker::default);
        for worker in 0..pool.0.len() {
            if let Worker { job: None, has_failed: false } = pool.0[worker]
                && let Some((ply, question)) =
                    self.running_review().and_then(|it| pool.next_job(it))
            {
                let id = self.asked.next_id();
                let line = question.line(id);
                self.cmds.push(Cmd::AskPool { worker, id, line: line.clone() });
                pool.0[worker].job = Some(Job { id, ply, line });
            }
        }
        self.pool = pool;
    }

    pub(super) fn take_pool_answer(&mut self, id: u32, answer: Result<String, BrowserError>) {
        let is_asked = |worker: &Worker| worker.job.as_ref().is_some_and(|job| job.id == id);
        let Some(worker) = self.pool.0.iter().position(is_asked) else { return };
        let Some(Job { ply, line, .. }) = self.pool.0[worker].job.take() else { return };
        let Some(review) = self.running_review() else { return };
        // The review may have passed that move by now, or be of another match.
        let Some(question) = review.question_at(ply).filter(|it| it.line(id) == line) else {
            return;
        };
        match answer.ok().and_then(|answer| question.read(Ok(&answer)).ok()) {
            Some(verdict) => review.foresee(ply, verdict),
            None => self.pool.0[worker].has_failed = true,
        }
    }
}
