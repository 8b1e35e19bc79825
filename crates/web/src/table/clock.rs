/// A stopwatch. It is told the time, in the milliseconds of `performance.now()`.
pub(super) struct Clock {
    banked: f64,
    running_since: Option<f64>,
}

impl Clock {
    pub(super) fn stopped_at(ms: u32) -> Clock {
        Clock { banked: ms.into(), running_since: None }
    }

    pub(super) fn read(&self, now: f64) -> u32 {
        self.exactly(now) as u32
    }

    pub(super) fn run(&mut self, running: bool, now: f64) {
        *self = Clock { banked: self.exactly(now), running_since: running.then_some(now) };
    }

    /// When its seconds next change, if it is running.
    pub(super) fn next_second(&self, now: f64) -> Option<f64> {
        self.running_since.map(|_| now + f64::from(1000 - self.read(now) % 1000))
    }

    fn exactly(&self, now: f64) -> f64 {
        self.banked + self.running_since.map_or(0.0, |since| (now - since).max(0.0))
    }
}
