//! Averages as speed-solvers take them.

use hanpan_play::Ms;

/// How many times a single and each of the averages are of.
pub(crate) const SPANS: [usize; 4] = [1, 5, 12, 100];

/// For each time from the `span`th on, the mean of the latest so many, without the fastest and the
/// slowest twentieth, rounded up: one at each end of 5 or 12, and five of 100.
pub(crate) fn averages(times: &[Ms], span: usize) -> Vec<Ms> {
    let trimmed = if span == 1 { 0 } else { span.div_ceil(20) };
    let (mut sorted, mut averages) = (Vec::with_capacity(span + 1), Vec::new());
    for (index, &time) in times.iter().enumerate() {
        sorted.insert(sorted.partition_point(|&other| other < time), time);
        if let Some(oldest) = index.checked_sub(span).map(|index| times[index]) {
            sorted.remove(sorted.partition_point(|&other| other < oldest));
        }
        if sorted.len() == span {
            averages.extend(mean(sorted[trimmed..span - trimmed].iter().copied()));
        }
    }
    averages
}

/// To the nearest millisecond.
pub(crate) fn mean(times: impl ExactSizeIterator<Item = Ms>) -> Option<Ms> {
    let count = times.len() as u64;
    (times.map(u64::from).sum::<u64>() + count / 2).checked_div(count).map(|mean| mean as Ms)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_average_drops_the_best_and_the_worst() {
        let times = [7, 5003, 90_000, 4000, 100, 3000];
        assert_eq!(averages(&times, 5), [3034, 4001]);
        assert_eq!(averages(&times, 1), times);
        assert!(averages(&times, 12).is_empty());
        assert_eq!(averages(&[1, 2, 3, 3, 9], 5), [3]);
    }

    #[test]
    fn an_average_of_a_hundred_drops_five_at_each_end() {
        let times = [[1; 5].as_slice(), &[1000; 90], &[999_999; 6]].concat();
        assert_eq!(averages(&times, 100), [1000, (89 * 1000 + 999_999) / 90 + 1]);
    }
}
