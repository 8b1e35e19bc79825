//! A match's score, and how sure it is.

/// The share of the points, and its 95% interval, from the share in each pair of games.
///
/// The two games of an opening are not independent, so pairs are the samples. The interval is
/// Wilson's, for as many independent games as would vary as much, which keeps it within 0 and 1.
pub(crate) fn interval(pairs: &[f64]) -> [f64; 3] {
    const Z: f64 = 1.96;
    let count = pairs.len() as f64;
    let mean = pairs.iter().sum::<f64>() / count;
    let variance = pairs.iter().map(|pair| (pair - mean).powi(2)).sum::<f64>() / (count - 1.0);
    let games = if variance > 0.0 { count * mean * (1.0 - mean) / variance } else { count };
    let pull = Z * Z / games;
    let centre = (mean + pull / 2.0) / (1.0 + pull);
    let reach = Z * (mean * (1.0 - mean) / games + pull / (4.0 * games)).sqrt() / (1.0 + pull);
    [mean, centre - reach, centre + reach]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn percents(pairs: &[f64]) -> [i32; 3] {
        interval(pairs).map(|share| (share * 100.0).round() as i32)
    }

    #[test]
    fn independent_games_give_wilsons_interval() {
        assert_eq!(percents(&[0.0, 0.5, 0.5, 1.0].repeat(25)), [50, 43, 57]);
    }

    #[test]
    fn a_clean_sweep_still_leaves_doubt() {
        assert_eq!(percents(&[1.0; 10]), [100, 72, 100]);
    }
}
