//! How long requests took.

use std::fmt;

#[derive(Default)]
pub(crate) struct Times(Vec<f64>);

impl Times {
    pub(crate) fn of<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let began = std::time::Instant::now();
        let result = work();
        self.0.push(began.elapsed().as_secs_f64() * 1000.0);
        result
    }
}

impl fmt::Display for Times {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        let Some(worst) = sorted.last() else { return f.write_str("nothing timed") };
        let (median, mean) =
            (sorted[sorted.len() / 2], sorted.iter().sum::<f64>() / sorted.len() as f64);
        write!(f, "median {median:.2} ms, mean {mean:.2}, first {:.0}, worst {worst:.0}", self.0[0])
    }
}
