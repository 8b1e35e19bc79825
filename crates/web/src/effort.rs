//! What a solo game took, and the figures that its players compare.

use crate::text::{self, Phrase};

/// A figure's name and its value.
pub(crate) type Statistic = (Phrase, String);

pub(crate) struct Effort<'a> {
    pub ms: u32,
    /// Every click, whether or not it did anything.
    pub clicks: usize,
    /// The times of the latest games like it that were won without help, this one first.
    pub recent: &'a [u32],
}

impl Effort<'_> {
    /// So many a second, to two places.
    pub(crate) fn rate(&self, count: usize) -> String {
        match (count as u64 * 100_000 + u64::from(self.ms / 2)).checked_div(self.ms.into()) {
            Some(hundredths) => format!("{}.{:02}", hundredths / 100, hundredths % 100),
            None => "–".to_owned(),
        }
    }

    /// As speed-solvers take it: the mean of the last so many times, without the best and the worst.
    pub(crate) fn average(&self, count: usize) -> Option<String> {
        let times = self.recent.get(..count)?.iter().map(|&ms| u64::from(ms));
        let middle = times.clone().sum::<u64>() - times.clone().min()? - times.max()?;
        Some(text::precise_clock((middle / (count as u64 - 2)) as u32))
    }
}

#[cfg(test)]
mod tests {
    use super::Effort;

    #[test]
    fn an_average_drops_the_best_and_the_worst_of_the_latest() {
        let effort = Effort { ms: 3000, clicks: 0, recent: &[3000, 100, 4000, 90_000, 5003, 7] };
        assert_eq!([5, 12].map(|count| effort.average(count)), [Some("0:04.001".into()), None]);
        assert_eq!(effort.rate(20), "6.67");
        assert_eq!(Effort { ms: 0, ..effort }.rate(1), "–");
    }
}
