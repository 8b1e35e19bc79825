/// `f64::clamp` without its panic, whose message would bring 10 KB of float formatting along.
pub(crate) trait Bounded {
    fn bounded(self, least: f64, most: f64) -> f64;
}

impl Bounded for f64 {
    fn bounded(self, least: f64, most: f64) -> f64 {
        self.max(least).min(most)
    }
}
