//! Choosing among the ends of a search, given that a person has to follow the plan.

use std::cmp::Reverse;

use super::eval::network::probability;
use super::search::{End, EndKind, Search};
use super::{SearchLimits, searched};
use crate::rules::spider::Visible;

/// Another plan is close to the best if its chance of winning is within `CLOSE_CHANCE` of the best,
/// and it takes at most `CLOSE_MOVES` more moves.
const CLOSE_CHANCE: f32 = 0.03;
const CLOSE_MOVES: u16 = 6;
/// In a safe game even a careless deal hardly lowers the chance, so a deal is close only if it is
/// also within this many log-odds of the best.
const CLOSE_DEAL: f32 = 0.25;
/// A difference in the network's chance that is not worth putting off a finished run for.
const NEGLIGIBLE: f32 = 0.001;
/// A longer plan is clearly better if the network's chance for it is higher by this much.
const CLEAR_LEAD: f32 = 0.015;

/// Sets the price of a move from the values of the ends found, which may differ widely from the
/// value of the search's start.
pub fn settle_price(search: &mut Search) {
    if let Some(highest) = search.ends.iter().map(|end| end.value).reduce(f32::max) {
        search.price_moves(highest);
    }
    // The price that suits the safest end is too high for a riskier one. Without this second step,
    // the expert could take a real risk to save a few moves.
    if let Some(best) = search.best() {
        search.price_moves(best.value);
    }
}

/// Finds a single move that finishes a run, if playing it first loses nothing. A person expects
/// that move, but the search would often pass it over, because it looks no further than a finished
/// run.
pub fn run_to_finish(search: &Search, start: &Visible, limits: SearchLimits) -> Option<End> {
    let least = probability(search.best()?.value) - NEGLIGIBLE;
    let value_after = |end: End| match end.ending {
        EndKind::Removal => {
            let after = search.position_at(start, end.node);
            searched(search.fresh(), &after, limits).best().map(|onward| onward.value)
        }
        EndKind::Turn(_) | EndKind::Deal => Some(end.value),
    };
    let is_one_move_run = |&end: &End| search.moves_to(end) == 1 && search.finishes_a_run(end);
    let mut ends: Vec<End> = search.ends.iter().copied().filter(is_one_move_run).collect();
    // If there are several, a person notices the one that moves the most cards.
    ends.sort_by_key(|end| Reverse(search.nodes[end.node as usize].step.head));
    ends.into_iter().find(|&end| value_after(end).is_some_and(|value| probability(value) >= least))
}

/// Among the ends whose chance is clearly higher than `best`'s, returns the one with the highest
/// score, which allows for its length.
pub fn clearly_better(search: &Search, best: End) -> Option<End> {
    let least = probability(best.value) + CLEAR_LEAD;
    let ends = search.ends.iter().copied().filter(|end| probability(end.value) >= least);
    ends.max_by(|a, b| a.score.total_cmp(&b.score))
}

/// The best end for each other way of ending, if it is close to `choice`. `choice` is the end that
/// the rollouts chose, and `best` is the end with the highest score.
pub fn close_ends(search: &Search, best: End, choice: End) -> Vec<End> {
    let is_close = |end: &End| {
        probability(end.value) > probability(best.value) - CLOSE_CHANCE
            && search.moves_to(*end) <= search.moves_to(choice).saturating_add(CLOSE_MOVES)
            && (end.ending != EndKind::Deal || end.value > best.value - CLOSE_DEAL)
    };
    // `choice` is shown with `best`'s value. If it beat a shorter end even after paying for its
    // extra moves, then that end's value must be lower by at least the price of those moves.
    let price = |end: End| end.value - end.score;
    let no_better_than_choice =
        |end: End| End { value: end.value.min(best.value - price(choice) + price(end)), ..end };
    let others = search.best_of_each().into_iter().filter(|end| end.ending != choice.ending);
    others.map(no_better_than_choice).filter(is_close).collect()
}
