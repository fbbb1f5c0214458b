//! Percentiles in bounded memory.

use std::collections::BTreeMap;

use serde::Serialize;

const MILLIONTHS: f64 = 1e6;

/// How often each value has occurred. Values are kept in millionths, rounded to three significant
/// digits.
#[derive(Clone, Default)]
pub struct Histogram {
    counts: BTreeMap<u64, u64>,
    /// The sum in whole millionths. Unlike a floating-point sum, it does not depend on the order of
    /// the values.
    sum: u128,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Percentiles {
    pub mean: f64,
    pub p50: f64,
    pub p90: f64,
    pub p99: f64,
    pub p999: f64,
    pub max: f64,
}

impl Histogram {
    pub fn add(&mut self, value: f64) {
        let millionths = (value * MILLIONTHS).round() as u64;
        let unit = 10_u64.pow(millionths.checked_ilog10().unwrap_or(0).saturating_sub(2));
        *self.counts.entry((millionths + unit / 2) / unit * unit).or_default() += 1;
        self.sum += u128::from(millionths);
    }

    pub fn percentiles(&self) -> Option<Percentiles> {
        let total: u64 = self.counts.values().sum();
        let at = |thousandths: u64| {
            let mut passed = 0;
            let reached = self.counts.iter().find(|&(_, count)| {
                passed += count;
                passed * 1000 >= total * thousandths
            });
            reached.map(|(&millionths, _)| millionths as f64 / MILLIONTHS)
        };
        let mean = self.sum as f64 / total as f64 / MILLIONTHS;
        Some(Percentiles {
            mean,
            p50: at(500)?,
            p90: at(900)?,
            p99: at(990)?,
            p999: at(999)?,
            max: at(1000)?,
        })
    }

    /// One bar for each of `bounds`, counting the values above the previous bound and up to this
    /// one. Empty bars at either end are left out.
    pub fn bars(&self, bounds: impl Iterator<Item = f64>) -> Vec<HistogramBar> {
        let mut values = self.counts.iter().peekable();
        let mut bars = Vec::new();
        for up_to in bounds {
            if values.peek().is_none() {
                break;
            }
            let within = std::iter::from_fn(|| {
                values.next_if(|&(&value, _)| value as f64 <= (up_to * MILLIONTHS).round())
            });
            let count = within.map(|(_, count)| count).sum();
            if count > 0 || !bars.is_empty() {
                bars.push(HistogramBar { up_to, count });
            }
        }
        bars
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct HistogramBar {
    pub up_to: f64,
    pub count: u64,
}
