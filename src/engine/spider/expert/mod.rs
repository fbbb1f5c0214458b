//! The expert: a fair player that searches the moves up to the next new card ([`search`]), values
//! their ends with a network trained by self-play ([`eval`]), and compares the best few by playing
//! on against sampled cards ([`rollout`]). Each move has a small price, so that plans are short.
//!
//! It is given only a [`Visible`], and its budgets are counted in positions, so the same position
//! always gets the same plan.

mod choice;
pub mod eval;
mod params;
mod polish;
pub mod rollout;
pub mod search;
mod shortcut;
pub mod stacks;
pub mod tactics;

#[cfg(test)]
mod tests;

use self::choice::{clearly_better, close_ends, run_to_finish, settle_price};
use self::eval::networks::{Networks, uncertainty};
use self::params::{DealParams, SuitParams};
use self::polish::{finish_runs_early, without_detours};
use self::rollout::lookahead;
use self::search::{End, Search};
use self::tactics::Breadth;
use crate::engine::budget::{Budget, Cancel};
use crate::engine::spider::solver::{Verdict, solve};
use crate::rules::spider::{Board, Card, Move, Visible};

pub use self::params::SearchLimits;

/// A search stops early once no node's priority is within a margin of its best end. The margin is
/// this many log-odds for each doubling of the search's budget past a hundred positions.
const MARGIN_PER_DOUBLING: f32 = 0.32;
/// During the search, moves are priced as if the log-odds were at most this. A higher price would
/// confine the search to short lines, when only a long one may lead anywhere.
const MAX_PRICED_LOG_ODDS: f32 = 5.0;
/// A search that has found no end starts again, with free moves and this multiple of its budget.
const EXTENSION: usize = 2;
/// However one-sided the game, the search gets at least this share of its budget.
const MIN_EFFORT: f32 = 0.025;

/// Moves up to the next new card, and the log-odds that the search gives them.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub moves: Vec<Move>,
    /// The log-odds of winning, which are infinite for a certain win.
    pub value: f32,
}

/// The best plan, or no moves if nothing useful is left.
pub fn plan(visible: &Visible, limits: SearchLimits) -> Vec<Move> {
    plans(visible, limits, 1).pop().map(|plan| plan.moves).unwrap_or_default()
}

/// Returns up to `max_count` plans. The first is the best once length is allowed for, and has the
/// [`value`] of the position. Next comes a longer plan, if one is clearly better, and then close
/// plans that end in other ways.
pub fn plans(visible: &Visible, limits: SearchLimits, max_count: usize) -> Vec<Plan> {
    plans_by(
        Search::new(Networks::trained_for(visible), limits.tactics),
        visible,
        limits,
        max_count,
    )
}

/// Like [`plans`], but with the caller's search, which may use networks that are in training.
pub fn plans_by(
    search: Search,
    visible: &Visible,
    limits: SearchLimits,
    max_count: usize,
) -> Vec<Plan> {
    if visible.is_won() {
        return Vec::new();
    }
    if let Some(moves) = certain_win(visible, limits) {
        return vec![Plan { moves, value: f32::INFINITY }];
    }
    let params = SuitParams::of(visible.variant().suits);
    let search = searched(search, visible, params.scale(limits));
    let budget = params.lookahead_after(limits, search.nodes.len());
    let choice = run_to_finish(&search, visible, params.scale(limits))
        .or_else(|| lookahead::choose(&search, visible, params.race, budget));
    let (Some(choice), Some(best)) = (choice, search.best()) else { return Vec::new() };
    let plan_to = |end: End, value, limits| {
        let (line, reached) = search.line_to(visible, end.node, Some(end.ending));
        let mut moves = without_detours(visible, &line);
        // A finished run shows no new card, so the plan goes on.
        if reached.removed().len() > visible.removed().len() && reached.turning_column().is_none() {
            let onward = plans_by(search.fresh(), &reached, limits, 1).pop();
            moves.extend(onward.into_iter().flat_map(|plan| plan.moves));
        }
        Plan { moves: finish_runs_early(visible, moves), value }
    };
    let mut first = plan_to(choice, best.value, limits);
    let other_plan = |end: End| plan_to(end, end.value, SearchLimits::QUICK);
    let mut better = clearly_better(&search, best).filter(|&end| end != choice).map(other_plan);
    // Without its detours, the better plan may turn out to be as short as the first.
    if let Some(as_short) = better.take_if(|better| better.moves.len() <= first.moves.len()) {
        first.moves = as_short.moves;
    }
    // Most callers want only the first plan, so the others are found lazily.
    let close =
        std::iter::once_with(|| close_ends(&search, best, choice)).flatten().map(other_plan);
    std::iter::once(first).chain(better).chain(close).take(max_count).collect()
}

/// The log-odds of the search's best end, without the price of its moves. They are plus infinity
/// for a certain win, and minus infinity for a dead end.
pub fn value(visible: &Visible, limits: SearchLimits) -> f32 {
    if visible.is_won() || certain_win(visible, limits).is_some() {
        return f32::INFINITY;
    }
    let limits = SuitParams::of(visible.variant().suits).scale(limits);
    let search = Search::new(Networks::trained_for(visible), limits.tactics);
    searched(search, visible, limits).best().map_or(f32::NEG_INFINITY, |end| end.value)
}

/// Whether the expert has no plan left: the stock is gone, and moves only go back and forth.
pub fn is_stuck(visible: &Visible) -> bool {
    let is_open = visible.is_won() || visible.deals_left() > 0;
    !is_open
        && plan(visible, SearchLimits::QUICK).is_empty()
        && plan(visible, SearchLimits::NORMAL).is_empty()
}

/// Runs `search` from `visible`. The closer the game, the more of its budget the search spends.
fn searched<'n>(mut search: Search<'n>, visible: &Visible, limits: SearchLimits) -> Search<'n> {
    search.start(visible, Breadth::Splits);
    let share = DealParams::of(visible).search;
    let run_for = |search: &mut Search, log_odds: f32| {
        search.price_moves(log_odds.min(MAX_PRICED_LOG_ODDS));
        let effort = (share * uncertainty(log_odds).sqrt()).max(MIN_EFFORT);
        let positions = limits.positions as f32 * effort;
        let doublings = (positions / 100.0).log2().max(1.0);
        search.run(positions as usize, MARGIN_PER_DOUBLING * doublings);
    };
    let static_value = search.static_value();
    run_for(&mut search, static_value);
    // The search may have shown that the game is closer than its static value said.
    if let Some(best) =
        search.best().filter(|best| uncertainty(best.value) > uncertainty(static_value))
    {
        run_for(&mut search, best.value);
    }
    if search.ends.is_empty() {
        search.start(visible, Breadth::Splits);
        search.run(EXTENSION * limits.positions, f32::INFINITY);
    }
    settle_price(&mut search);
    search
}

/// The start of a winning line, up to the next card turned. Returns `None` unless the hidden cards
/// can be deduced by counting and the solver finds a win.
fn certain_win(visible: &Visible, limits: SearchLimits) -> Option<Vec<Move>> {
    let unseen: Vec<Card> = visible.unseen().cards().collect();
    if visible.deals_left() > 0 || unseen.first() != unseen.last() {
        return None;
    }
    let limiter = Budget::nodes(limits.positions as u64).start(&Cancel::default());
    let board = Board::with_unseen(visible, unseen);
    let Verdict::Winnable(mut line) = solve(&board, &limiter) else {
        return None;
    };
    let foreseen = visible.preview_all(&line).take_while(|after| after.turning_column().is_none());
    line.truncate(foreseen.count() + 1);
    Some(line)
}
