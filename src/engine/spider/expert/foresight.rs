//! Looking past the end of a plan.
//!
//! The network judges an end at a glance, and misses tactics. So the best few ends are each played
//! on for a few plans against cards that might come. All face the same cards, and those that fall
//! behind drop out, which leaves the budget to the close decisions.

use super::care::Care;
use super::habits::Race;
use super::network::probability;
use super::search::{End, Ending, Search};
use super::shortlist::shortlist;
use super::tactics::Tactics;
use super::trial::{Futures, PLANS_AHEAD, Trials};
use super::worth::stake;
use crate::rules::spider::Visible;

/// A deal is hard to judge at any stage.
const MIN_EFFORT_FOR_A_DEAL: f32 = 0.3;
/// Trials with smaller searches would be too shallow to trust.
const MIN_SEARCH: usize = 50;
/// For each plan ahead, how many rounds the network's own judgement is worth. Thirteen trials cover
/// the next card, but are a small sample of the cards after it, and a smaller one of deals.
const DOUBTS: [f32; PLANS_AHEAD] = [0.1, 1.0, 3.0];
const DOUBT_OF_A_DEAL: f32 = 2.7;

/// An end, the table that it leaves, and what its trials have added up to for each plan ahead.
struct Candidate {
    end: End,
    table: Visible,
    surprises: [f32; PLANS_AHEAD],
}

impl Candidate {
    /// The network's judgement, corrected by the trials. The first round looks one plan ahead.
    fn chance(&self, rounds: usize) -> f32 {
        let correction = |ahead: usize| {
            let doubt = if is_deal(&self.end) { DOUBT_OF_A_DEAL } else { DOUBTS[ahead] };
            self.surprises[ahead] / ((rounds - ahead.min(1)) as f32 + doubt)
        };
        probability(self.end.value) + (0..PLANS_AHEAD).map(correction).sum::<f32>()
    }
}

/// The end to play for. The trials judge about `positions` late in a close game, and else fewer.
pub fn choose(
    search: &Search,
    start: &Visible,
    tactics: Tactics,
    race: Race,
    positions: usize,
) -> Option<End> {
    let best = search.best()?;
    let at_stake = stake(best.value);
    let positions = positions as f32 * at_stake;
    let Care { foresight: mut effort, margin, .. } = Care::of(start);
    let each_search = (positions * effort.sqrt()) as usize / race.searches;
    if each_search < MIN_SEARCH {
        return Some(best);
    }
    let ends = shortlist(search, best, margin, race.candidates);
    let mut lag = race.hopeless_lag * margin * at_stake.sqrt();
    if ends.iter().any(is_deal) {
        // The rows of a deal blur the comparison, so an end must be further behind to drop out.
        (effort, lag) = (effort.max(MIN_EFFORT_FOR_A_DEAL), 2.0 * lag);
    }
    let candidate = |end: End| Candidate {
        end,
        table: search.table_at(start, end.node),
        surprises: [0.0; PLANS_AHEAD],
    };
    let mut candidates: Vec<Candidate> = ends.into_iter().map(candidate).collect();
    let mut futures = Futures::after(start);
    let mut trials = Trials::new(start, tactics, each_search);
    for round in 1.. {
        if candidates.len() < 2 || trials.spent as f32 >= positions * effort {
            break;
        }
        for (weight, future) in futures.draw_round() {
            let mut row_luck = None;
            for Candidate { end, table, surprises } in &mut candidates {
                let plans = if round == 1 || is_deal(end) { 1 } else { race.plans };
                let found = trials.run(*end, table, &future, plans, &mut row_luck);
                for (total, surprise) in surprises.iter_mut().zip(found) {
                    *total += weight * surprise;
                }
            }
        }
        candidates.sort_by(|a, b| b.chance(round).total_cmp(&a.chance(round)));
        let bar = candidates[0].chance(round) - lag / (round as f32).sqrt();
        candidates.retain(|candidate| candidate.chance(round) >= bar);
        candidates.truncate(race.finalists);
    }
    candidates.first().map(|candidate| candidate.end)
}

fn is_deal(end: &End) -> bool {
    end.ending == Ending::Deal
}
