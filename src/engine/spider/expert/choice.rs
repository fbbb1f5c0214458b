//! Choosing among the ends of a search for a person, who has to follow the plan.

use std::cmp::Reverse;

use super::eval::network::probability;
use super::search::{End, Ending, Search};
use super::{SearchLimits, searched};
use crate::rules::spider::Visible;

/// Another plan is close to the best if the network's chance for it is within this share of a win,
/// and it takes no more than this many further moves.
const CLOSE_CHANCE: f32 = 0.03;
const CLOSE_MOVES: u16 = 6;
/// In a safe game even a careless deal costs little of the chance, so a deal must also be within this
/// many log-odds.
const CLOSE_DEAL: f32 = 0.25;
/// A difference in the network's chance that is not worth putting off a finished run for.
const NEGLIGIBLE: f32 = 0.001;
/// A longer plan is clearly better if the network's chance for it is higher by this much.
const CLEAR_LEAD: f32 = 0.015;

/// Prices moves for the ends that the search has found, which may be valued very unlike its start.
pub fn settle_price(search: &mut Search) {
    if let Some(highest) = search.ends.iter().map(|end| end.value).reduce(f32::max) {
        search.price_moves(highest);
    }
    // The price that suits the safest end is too high for a riskier one. Without this second look, a
    // real risk could be taken to save a few moves.
    if let Some(best) = search.best() {
        search.price_moves(best.value);
    }
}

/// A single move that finishes a run, if making it first gives nothing away. A person expects that
/// move. The search would often pass it over, because it looks no further than a finished run.
pub fn run_to_finish(search: &Search, start: &Visible, limits: SearchLimits) -> Option<End> {
    let least = probability(search.best()?.value) - NEGLIGIBLE;
    let value_after = |end: End| match end.ending {
        Ending::Removal => {
            let after = search.position_at(start, end.node);
            searched(search.fresh(), &after, limits).best().map(|onward| onward.value)
        }
        Ending::Turn(_) | Ending::Deal => Some(end.value),
    };
    let is_one_move_run = |&end: &End| search.moves_to(end) == 1 && search.finishes_a_run(end);
    let mut ends: Vec<End> = search.ends.iter().copied().filter(is_one_move_run).collect();
    // Of several, the move of the most cards is the one that catches the eye.
    ends.sort_by_key(|end| Reverse(search.nodes[end.node as usize].step.head));
    ends.into_iter().find(|&end| value_after(end).is_some_and(|value| probability(value) >= least))
}

/// Of the ends whose chance is clearly higher than that of the `best`, the best for its length.
pub fn clearly_better(search: &Search, best: End) -> Option<End> {
    let least = probability(best.value) + CLEAR_LEAD;
    let ends = search.ends.iter().copied().filter(|end| probability(end.value) >= least);
    ends.max_by(|a, b| a.score.total_cmp(&b.score))
}

/// The best end for each other way of ending, if it is close to the `choice` of the rollouts. `best`
/// has the highest score.
pub fn close_ends(search: &Search, best: End, choice: End) -> Vec<End> {
    let is_close = |end: &End| {
        probability(end.value) > probability(best.value) - CLOSE_CHANCE
            && search.moves_to(*end) <= search.moves_to(choice).saturating_add(CLOSE_MOVES)
            && (end.ending != Ending::Deal || end.value > best.value - CLOSE_DEAL)
    };
    // The choice is shown with the best end's value. If it has beaten a shorter end even after paying
    // for its moves, that end must be worse by at least their price.
    let price = |end: End| end.value - end.score;
    let no_better_than_choice =
        |end: End| End { value: end.value.min(best.value - price(choice) + price(end)), ..end };
    let others = search.best_of_each().into_iter().filter(|end| end.ending != choice.ending);
    others.map(no_better_than_choice).filter(is_close).collect()
}
