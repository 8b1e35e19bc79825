use hanpan_play::Ms;
use serde::{Deserialize, Serialize};

/// The clicks that a board needed, and those that it got.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Work {
    pub needed: usize,
    pub clicks: usize,
}

impl Work {
    /// Needed clicks a second.
    pub(crate) fn rate(self, ms: Ms) -> Option<f64> {
        (ms > 0).then(|| self.needed as f64 * 1000.0 / f64::from(ms))
    }

    /// In per cent.
    pub(crate) fn efficiency(self) -> f64 {
        100.0 * self.needed as f64 / self.clicks.max(1) as f64
    }
}
