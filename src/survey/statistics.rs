//! 95% confidence intervals.

use serde::Serialize;

const Z: f64 = 1.959_964;

/// Wilson's interval for a share, which behaves well near 0% and 100%.
fn wilson(successes: f64, trials: f64) -> [f64; 2] {
    let centre = successes + Z * Z / 2.0;
    let spread = Z * (successes * (trials - successes) / trials + Z * Z / 4.0).sqrt();
    let bound = |value: f64| (value / (trials + Z * Z)).clamp(0.0, 1.0);
    [
        if successes == 0.0 { 0.0 } else { bound(centre - spread) },
        if successes == trials { 1.0 } else { bound(centre + spread) },
    ]
}

/// The interval for the share of games won. Unknowns count as losses for the lower end and as wins
/// for the upper.
pub fn share_won(won: u64, lost: u64, unknown: u64) -> [f64; 2] {
    let games = (won + lost + unknown) as f64;
    [wilson(won as f64, games)[0], wilson((won + unknown) as f64, games)[1]]
}

/// The interval for the difference between two players' shares of wins on the same deals, by
/// Agresti and Min's method.
pub fn paired_difference(only_first: u64, only_second: u64, deals: u64) -> [f64; 2] {
    let (first, second, deals) =
        (only_first as f64 + 0.5, only_second as f64 + 0.5, deals as f64 + 2.0);
    let spread = Z * (first + second - (first - second).powi(2) / deals).sqrt();
    [-spread, spread].map(|offset| ((first - second + offset) / deals).clamp(-1.0, 1.0))
}

/// The mean of a sample, with its confidence interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Estimate {
    /// The mean.
    pub mean: f64,
    /// The mean's 95% interval, by Student's t. It is `None` for a sample of one.
    pub interval: Option<[f64; 2]>,
}

impl Estimate {
    pub(super) fn of(sample: impl Iterator<Item = f64>) -> Option<Self> {
        let sample: Vec<f64> = sample.collect();
        let count = sample.len() as f64;
        let degrees = sample.len().checked_sub(1)?;
        let mean = sample.iter().sum::<f64>() / count;
        let interval = (degrees > 0).then(|| {
            let squares: f64 = sample.iter().map(|value| (value - mean).powi(2)).sum();
            let spread = student_t(degrees) * (squares / degrees as f64 / count).sqrt();
            [mean - spread, mean + spread]
        });
        Some(Self { mean, interval })
    }
}

/// The 97.5th percentile of Student's t, to within 0.01: a table, then Fisher's expansion.
fn student_t(degrees: usize) -> f64 {
    const FIRST: [f64; 7] = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365];
    let n = degrees as f64;
    FIRST.get(degrees - 1).copied().unwrap_or_else(|| {
        Z + (Z.powi(3) + Z) / (4.0 * n)
            + (5.0 * Z.powi(5) + 16.0 * Z.powi(3) + 3.0 * Z) / (96.0 * n * n)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn thousandths(interval: [f64; 2]) -> [i32; 2] {
        interval.map(|end| (end * 1000.0).round() as i32)
    }

    #[test]
    fn the_interval_is_wilsons() {
        assert_eq!(thousandths(share_won(50, 50, 0)), [404, 596]);
        assert_eq!(thousandths(share_won(10, 0, 0)), [722, 1000]);
    }

    #[test]
    fn a_mean_has_students_interval() {
        let interval = |count| Estimate::of((1..=count).map(f64::from)).map(|mean| mean.interval);
        assert_eq!((interval(0), interval(1)), (None, Some(None)));
        assert_eq!(interval(5).flatten().map(thousandths), Some([1037, 4963]));
        assert!((student_t(8) - 2.306).abs() < 0.01 && (student_t(30) - 2.042).abs() < 0.001);
    }

    #[test]
    fn unknowns_widen_the_interval_both_ways() {
        assert_eq!(thousandths(share_won(50, 0, 50)), [404, 1000]);
    }

    #[test]
    fn a_paired_difference_rests_on_the_deals_where_players_differ() {
        assert_eq!(thousandths(paired_difference(20, 10, 100)), [-7, 203]);
    }
}
