//! Keeps the pool at work while a review runs, and releases it afterwards.

use super::asking::heard;
use super::cmd::Cmd;
use super::model::App;
use super::pool::{Job, MOST_WORKERS, Worker};
use crate::modes::review::judging::Review;
use crate::platform::error::BrowserError;

impl App {
    fn running_review(&mut self) -> Option<&mut Review> {
        self.table_mut()?.0.mode.review_mut().filter(|review| review.is_running())
    }

    pub(super) fn mind_pool(&mut self) {
        let mut pool = std::mem::take(&mut self.pool);
        // The engine does no work for a hidden tab.
        if self.is_hidden || self.running_review().is_none() {
            if !pool.workers.is_empty() {
                self.cmds.push(Cmd::ReleasePool);
            }
            return;
        }
        pool.workers.resize_with(self.device.spare_cores.min(MOST_WORKERS), Worker::default);
        for worker in 0..pool.workers.len() {
            if let Worker { job: None, has_failed: false } = pool.workers[worker]
                && let Some((ply, question)) =
                    self.running_review().and_then(|it| pool.next_job(it))
            {
                let id = self.asked.next_id();
                let line = question.line(id);
                self.cmds.push(Cmd::AskPool { worker, id, line: line.clone() });
                pool.workers[worker].job = Some(Job { id, ply, line });
            }
        }
        self.pool = pool;
    }

    pub(super) fn take_pool_answer(&mut self, id: u32, answer: Result<String, BrowserError>) {
        let is_asked = |worker: &Worker| worker.job.as_ref().is_some_and(|job| job.id == id);
        let Some(worker) = self.pool.workers.iter().position(is_asked) else { return };
        let Some(Job { ply, line, .. }) = self.pool.workers[worker].job.take() else { return };
        let Some(review) = self.running_review() else { return };
        // The review may have passed that move by now, or be of another match.
        let Some(question) = review.question_at(ply).filter(|it| it.line(id) == line) else {
            return;
        };
        match question.read(heard(&answer)) {
            Ok(verdict) => review.take_early_verdict(ply, verdict),
            Err(cause) => {
                self.warn(cause);
                self.pool.workers[worker].has_failed = true;
            }
        }
    }
}
