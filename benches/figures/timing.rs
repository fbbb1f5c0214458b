//! Summaries of many timings.

use std::time::Duration;

/// Summarises timings as text, such as `median 1.2ms, 99% 3.4ms, most 5.6ms`.
pub fn spread(times: Vec<Duration>) -> String {
    let count = times.len();
    let [median, high, most] = percentiles(times);
    format!("median {median:.2?}, 99% {high:.2?}, most {most:.2?} ({count} samples)")
}

/// The median, the 99th percentile and the longest.
pub fn percentiles(mut times: Vec<Duration>) -> [Duration; 3] {
    times.sort_unstable();
    let last = times.len().saturating_sub(1);
    [50, 99, 100].map(|percent| times.get(last * percent / 100).copied().unwrap_or_default())
}
