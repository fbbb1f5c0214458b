//! Choosing among the best ends by rollouts.
//!
//! The network's static value misses tactics, so the best few ends are each played on for a few
//! plans against sampled cards. All face the same samples, and those that fall behind drop out,
//! which leaves the budget to the close decisions.

use super::shortlist::shortlist;
use super::{Determinizations, Rollouts};
use crate::engine::spider::expert::eval::network::probability;
use crate::engine::spider::expert::eval::networks::uncertainty;
use crate::engine::spider::expert::params::{DealParams, PLANS_AHEAD, Race};
use crate::engine::spider::expert::search::{End, EndKind, Search};
use crate::rules::spider::Visible;

/// The least effort when a deal is among the candidates, because the network's value of a deal is
/// always noisy.
const MIN_EFFORT_FOR_A_DEAL: f32 = 0.3;
/// Rollouts with smaller searches would be too shallow to trust.
const MIN_SEARCH: usize = 50;
/// For each plan ahead, how many rounds of rollouts the network's own value counts as. A round of
/// thirteen samples covers every rank of the next card, but it is a small sample of the cards after
/// that, and a smaller one of deals.
const PRIOR_WEIGHTS: [f32; PLANS_AHEAD] = [0.1, 1.0, 3.0];
const DEAL_PRIOR_WEIGHT: f32 = 2.7;

/// An end, the position that it leaves, and the sum of its residuals for each plan ahead.
struct Contender {
    end: End,
    position: Visible,
    residuals: [f32; PLANS_AHEAD],
}

impl Contender {
    /// The end's score as a chance, corrected by the rollouts. The first round looks only one plan
    /// ahead, so later plans have one round fewer.
    fn chance(&self, rounds: usize) -> f32 {
        let correction = |ahead: usize| {
            let prior_weight =
                if is_deal(&self.end) { DEAL_PRIOR_WEIGHT } else { PRIOR_WEIGHTS[ahead] };
            self.residuals[ahead] / ((rounds - ahead.min(1)) as f32 + prior_weight)
        };
        probability(self.end.score) + (0..PLANS_AHEAD).map(correction).sum::<f32>()
    }
}

/// Chooses the end to play for. The rollouts evaluate about `positions` positions late in a close
/// game, and fewer otherwise.
pub fn choose(search: &Search, start: &Visible, race: Race, positions: usize) -> Option<End> {
    let best = search.best()?;
    let best_uncertainty = uncertainty(best.value);
    let positions = positions as f32 * best_uncertainty;
    let DealParams { lookahead: mut effort, margin, .. } = DealParams::of(start);
    let each_search = (positions * effort.sqrt()) as usize / race.searches;
    if each_search < MIN_SEARCH {
        return Some(best);
    }
    let ends = shortlist(search, best, margin, race.candidates);
    let mut lag = race.elimination_gap * margin * best_uncertainty.sqrt();
    if ends.iter().any(is_deal) {
        // Sampled rows add variance, so an end must be further behind to drop out.
        (effort, lag) = (effort.max(MIN_EFFORT_FOR_A_DEAL), 2.0 * lag);
    }
    let contender = |end: End| Contender {
        end,
        position: search.position_at(start, end.node),
        residuals: [0.0; PLANS_AHEAD],
    };
    let mut contenders: Vec<Contender> = ends.into_iter().map(contender).collect();
    let mut determinizations = Determinizations::after(start, 0);
    let mut rollouts = Rollouts::new(search.fresh(), each_search);
    for round in 1.. {
        if contenders.len() < 2 || rollouts.spent as f32 >= positions * effort {
            break;
        }
        for (weight, order) in determinizations.draw_round() {
            let mut row_luck = None;
            for Contender { end, position, residuals } in &mut contenders {
                let plans = if round == 1 || is_deal(end) { 1 } else { race.plans };
                let found = rollouts.run(*end, position, &order, plans, &mut row_luck);
                for (total, residual) in residuals.iter_mut().zip(found) {
                    *total += weight * residual;
                }
            }
        }
        contenders.sort_by(|a, b| b.chance(round).total_cmp(&a.chance(round)));
        let threshold = contenders[0].chance(round) - lag / (round as f32).sqrt();
        contenders.retain(|contender| contender.chance(round) >= threshold);
        contenders.truncate(race.finalists);
    }
    contenders.first().map(|contender| contender.end)
}

fn is_deal(end: &End) -> bool {
    end.ending == EndKind::Deal
}
