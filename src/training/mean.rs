//! Means with their 95% intervals.

use std::fmt;

/// A share and the half-width of its 95% interval. It prints in points.
pub struct Mean {
    pub value: f64,
    pub margin: f64,
}

impl Mean {
    pub fn of(values: impl Iterator<Item = f64>) -> Self {
        Self::of_clusters(values.map(|value| (value, 1.0)))
    }

    /// From the total and the count of each independent cluster, such as the positions of a game.
    pub fn of_clusters(clusters: impl Iterator<Item = (f64, f64)>) -> Self {
        let clusters: Vec<(f64, f64)> = clusters.collect();
        let count: f64 = clusters.iter().map(|(_, count)| count).sum();
        let mean = clusters.iter().map(|(total, _)| total).sum::<f64>() / count;
        let squares: f64 = clusters.iter().map(|(total, size)| (total - mean * size).powi(2)).sum();
        Self { value: mean, margin: 1.96 * squares.sqrt() / count }
    }
}

impl fmt::Display for Mean {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:.1} ± {:.1}", 100.0 * self.value, 100.0 * self.margin)
    }
}
