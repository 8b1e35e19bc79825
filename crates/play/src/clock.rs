/// Milliseconds on a match's clock.
pub type Ms = u32;

/// Runs a match's clock. It is told the time, in the milliseconds of any steady clock.
#[derive(Clone, Copy, Debug)]
pub struct Stopwatch {
    banked: f64,
    running_since: Option<f64>,
}

impl Stopwatch {
    pub fn stopped_at(ms: Ms) -> Stopwatch {
        Stopwatch { banked: ms.into(), running_since: None }
    }

    pub fn read(&self, now: f64) -> Ms {
        self.exactly(now) as Ms
    }

    pub fn run(&mut self, is_running: bool, now: f64) {
        *self = Stopwatch { banked: self.exactly(now), running_since: is_running.then_some(now) };
    }

    /// When its seconds next change, if it is running.
    pub fn next_second(&self, now: f64) -> Option<f64> {
        self.running_since.map(|_| now + f64::from(1000 - self.read(now) % 1000))
    }

    fn exactly(&self, now: f64) -> f64 {
        self.banked + self.running_since.map_or(0.0, |since| (now - since).max(0.0))
    }
}
