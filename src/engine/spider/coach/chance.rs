//! The chance to win: the expert's value of a position, calibrated against its real games.

use std::sync::LazyLock;

use crate::engine::spider::expert::eval::network::probability;
use crate::engine::spider::expert::{self, SearchLimits};
use crate::rules::spider::Visible;

/// There is a curve for each number of deals left, from none to five.
pub const CURVES_PER_GAME: usize = 6;
/// The fitted curves for one, two and four suits.
const STORED: [&str; 3] = [
    include_str!("../../../../assets/chance-1.weights"),
    include_str!("../../../../assets/chance-2.weights"),
    include_str!("../../../../assets/chance-4.weights"),
];

/// The chance, from 0 to 1, that the expert wins from here.
pub fn chance(visible: &Visible) -> f64 {
    Curve::shipped_for(visible).chance(expert::value(visible, SearchLimits::NORMAL))
}

/// Converts log-odds to a chance.
pub fn logistic(log_odds: f64) -> f64 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// Formats a chance, as in `58%`. Only a dead end is `0%`, and only a certain win is `100%`.
pub fn percent(chance: f64) -> String {
    match (100.0 * chance).round() {
        0.0 if chance > 0.0 => "<1%".into(),
        100.0 if chance < 1.0 => ">99%".into(),
        points => format!("{points}%"),
    }
}

/// A beta calibration: the weights of a logistic regression on [`Curve::inputs`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Curve(pub [f64; 3]);

impl Curve {
    pub fn shipped_for(visible: &Visible) -> Self {
        static CURVES: LazyLock<[Vec<Curve>; 3]> = LazyLock::new(|| STORED.map(Curve::parse_all));
        CURVES[visible.variant().suits as usize][visible.deals_left().min(CURVES_PER_GAME - 1)]
    }

    /// Reads one line for each curve: the deals left, then its coefficients.
    pub fn parse_all(text: &str) -> Vec<Self> {
        let numbers: Vec<f64> =
            text.split_whitespace().filter_map(|word| word.parse().ok()).collect();
        numbers.as_chunks().0.iter().map(|&[_, a, b, c]| Self([a, b, c])).collect()
    }

    /// The regression's inputs, which are 1, ln p and -ln(1 - p) for the network's probability p.
    pub fn inputs(log_odds: f32) -> [f64; 3] {
        [1.0, f64::from(probability(log_odds)).ln(), -f64::from(probability(-log_odds)).ln()]
    }

    /// The calibrated chance for the network's log-odds. It is exactly 0 or 1 if they are infinite.
    pub fn chance(self, log_odds: f32) -> f64 {
        if log_odds.is_infinite() {
            return f64::from(log_odds > 0.0);
        }
        let terms = self.0.iter().zip(Self::inputs(log_odds));
        logistic(terms.map(|(weight, input)| weight * input).sum())
    }
}
