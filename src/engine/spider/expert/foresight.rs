//! Looking past the end of a plan.
//!
//! The network judges an end at a glance, and misses tactics. So the best few ends are each played
//! on for a few plans against cards that might come. All face the same cards, and those that fall
//! behind drop out, which leaves the budget to the close decisions.

use super::network::probability;
use super::search::{End, Ending, Search};
use super::tactics::Tactics;
use super::trial::{Futures, PLANS_AHEAD, Trials};
use super::worth::stake;
use crate::rules::spider::Visible;

/// Ends this much worse than the best, in log-odds, are not tried.
const SHORTLIST_MARGIN: f32 = 0.35;
const MOST_CANDIDATES: usize = 6;
const MOST_ALIKE: usize = 4;
/// After the first round, no more than this many go on.
const MOST_FINALISTS: usize = 3;
/// Trials of a smaller allowance would be too shallow to trust.
const LEAST_ALLOWANCE: usize = 1_500;
/// The allowance, counted in the searches of a trial.
const SEARCHES_ALLOWED: usize = 80;
/// For each plan ahead, how many rounds the network's own judgement is worth. Thirteen trials cover
/// the next card, but are a small sample of the cards after it, and a smaller one of deals.
const DOUBTS: [f32; PLANS_AHEAD] = [0.1, 1.0, 3.0];
const DOUBT_OF_A_DEAL: f32 = 0.8;
/// With the game in the balance, an end this far behind in its chance of winning drops out.
const HOPELESS_LAG: f32 = 0.014;
/// The network errs most about a deal and after the last one, so those choices get this many times
/// more trials and more patience.
const EXTRA_CARE: usize = 2;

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

/// The end to play for. The trials judge about `positions`, or fewer if little is at stake.
pub fn choose(search: &Search, start: &Visible, tactics: Tactics, positions: usize) -> Option<End> {
    let best = search.best()?;
    let at_stake = stake(best.value);
    let allowance = (positions as f32 * at_stake) as usize;
    if allowance < LEAST_ALLOWANCE {
        return Some(best);
    }
    let ends = shortlist(search, best);
    let care = if start.deals_left() == 0 || ends.iter().any(is_deal) { EXTRA_CARE } else { 1 };
    let lag = HOPELESS_LAG * at_stake.sqrt() * care as f32;
    let candidate = |end: End| Candidate {
        end,
        table: search.table_at(start, end.node),
        surprises: [0.0; PLANS_AHEAD],
    };
    let mut candidates: Vec<Candidate> = ends.into_iter().map(candidate).collect();
    let mut futures = Futures::after(start);
    let mut trials = Trials::new(start, tactics, allowance / SEARCHES_ALLOWED);
    for round in 1.. {
        if candidates.len() < 2 || trials.spent >= allowance * care {
            break;
        }
        for (weight, future) in futures.draw_round() {
            let mut row_luck = None;
            for Candidate { end, table, surprises } in &mut candidates {
                let plans = if round == 1 || is_deal(end) { 1 } else { PLANS_AHEAD };
                let found = trials.run(*end, table, &future, plans, &mut row_luck);
                for (total, surprise) in surprises.iter_mut().zip(found) {
                    *total += weight * surprise;
                }
            }
        }
        candidates.sort_by(|a, b| b.chance(round).total_cmp(&a.chance(round)));
        let bar = candidates[0].chance(round) - lag / (round as f32).sqrt();
        candidates.retain(|candidate| candidate.chance(round) >= bar);
        candidates.truncate(MOST_FINALISTS);
    }
    candidates.first().map(|candidate| candidate.end)
}

fn is_deal(end: &End) -> bool {
    end.ending == Ending::Deal
}

/// The best ends that differ in how they end, or in what their last sequences offer and need.
fn shortlist(search: &Search, best: End) -> Vec<End> {
    let is_close = |end: &End| end.value > best.value - SHORTLIST_MARGIN;
    let mut close: Vec<End> = search.ends.iter().copied().filter(is_close).collect();
    close.sort_by(|a, b| b.value.total_cmp(&a.value));
    let surface = |end: &End| {
        let stacks = search.nodes[end.node as usize].columns.values().map(|&id| &search.stacks[id]);
        let tally = |rank: u8| 1_u64 << (4 * rank);
        stacks.fold((0, 0), |(lows, highs), stack| match stack.run {
            Some(run) => (lows + tally(run.low), highs + tally(stack.sequence_high)),
            None => (lows, highs),
        })
    };
    let mut chosen: Vec<End> = Vec::new();
    for end in close {
        let alike = || chosen.iter().filter(|other| other.ending == end.ending);
        if chosen.len() < MOST_CANDIDATES
            && alike().count() < MOST_ALIKE
            && alike().all(|other| surface(other) != surface(&end))
        {
            chosen.push(end);
        }
    }
    chosen
}
