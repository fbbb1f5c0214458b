//! The coach: plans put into a player's words, and answers to "can I ...?".

mod explain;
mod goal;
mod pursue;

#[cfg(test)]
mod tests;

pub use explain::Advice;
pub use goal::Goal;
pub use pursue::pursue;

use super::expert::{self, SearchLimits};
use crate::rules::spider::Visible;

const MAX_PLANS: usize = 5;

/// The expert's best plan and then some different ones, each explained. Never empty: with nothing
/// useful left, the one piece of advice says so.
pub fn advise(visible: &Visible) -> Vec<Advice> {
    let plans = expert::plans(visible, SearchLimits::NORMAL, MAX_PLANS);
    let plans = if plans.is_empty() { vec![Vec::new()] } else { plans };
    plans.into_iter().map(|plan| Advice::explaining(visible, plan)).collect()
}
