//! The expert: a fair player that searches the moves it can foresee and lets a network, trained
//! by self-play, judge where they end.
//!
//! It is given only a [`Visible`], and its budgets are counted in positions, so the same table
//! always gets the same plan.

pub mod block;
mod care;
pub mod census;
mod endgame;
pub mod features;
mod foresight;
mod habits;
mod judge;
mod lanes;
pub mod market;
pub mod mind;
pub mod network;
pub mod outline;
pub mod overview;
pub mod search;
mod shortlist;
pub mod stacks;
pub mod tactics;
pub mod trial;
pub mod worth;

#[cfg(test)]
mod tests;

use self::care::Care;
use self::habits::Habits;
use self::mind::Mind;
use self::search::Search;
use self::tactics::{Breadth, Tactics};
use self::worth::stake;
use super::shorten::shorten_plan;
use crate::rules::spider::{Move, Visible};

/// A search stops early once nothing promises to come within a margin of its best end. The margin
/// is this many log-odds for each doubling of the search's allowance past a hundred positions.
const MARGIN_PER_DOUBLING: f32 = 0.32;
/// With no end in sight, the search goes on this many times longer before giving up.
const PERSISTENCE: usize = 2;
/// However little is at stake, the search gets this share of its positions.
const MIN_EFFORT: f32 = 0.025;

/// How hard the expert thinks when a game is in the balance, and with what.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// Positions judged in the search for a plan, late in the game.
    pub positions: usize,
    /// Positions spent on what may happen after the best ends, late in the game.
    pub foresight: usize,
    pub tactics: Tactics,
}

impl Style {
    pub const QUICK: Self = Self { positions: 2_000, foresight: 0, tactics: Tactics::ALL };
    pub const NORMAL: Self = Self { positions: 10_000, foresight: 8_000, ..Self::QUICK };
    pub const DEEP: Self = Self {
        positions: 10 * Self::NORMAL.positions,
        foresight: 10 * Self::NORMAL.foresight,
        ..Self::QUICK
    };
}

/// The best plan, or no moves if nothing useful is left.
pub fn plan(visible: &Visible, style: Style) -> Vec<Move> {
    plans(visible, style, 1).pop().unwrap_or_default()
}

/// The best plan, then the best for each other way of ending, up to `most` in all.
pub fn plans(visible: &Visible, style: Style, most: usize) -> Vec<Vec<Move>> {
    if visible.is_won() {
        return Vec::new();
    }
    if let Some(certain) = endgame::certain_win(visible, style) {
        return vec![certain];
    }
    let habits = Habits::with(visible.variant().suits);
    let search = searched(visible, habits.fit(style));
    let allowance = habits.foresight_after(style, search.nodes.len());
    let choice = foresight::choose(&search, visible, style.tactics, habits.race, allowance);
    let others = search
        .best_of_each()
        .into_iter()
        .filter(|end| choice.is_some_and(|choice| choice.ending != end.ending));
    let mut lines: Vec<Vec<Move>> = Vec::new();
    for end in choice.into_iter().chain(others).take(most) {
        let (line, reached) = search.line_to(visible, end.node, Some(end.ending));
        let mut line = shorten_plan(visible, &line);
        // A finished run shows no new card, so the plan goes on.
        if reached.removed().len() > visible.removed().len() && reached.turning_column().is_none() {
            line.extend(plan(&reached, if lines.is_empty() { style } else { Style::QUICK }));
        }
        if !lines.contains(&line) {
            lines.push(line);
        }
    }
    lines
}

/// Whether the expert has no plan left: the stock is gone, and moves only go back and forth.
pub fn is_stuck(visible: &Visible) -> bool {
    let is_open = visible.is_won() || visible.deals_left() > 0;
    !is_open && plan(visible, Style::QUICK).is_empty() && plan(visible, Style::NORMAL).is_empty()
}

fn searched(visible: &Visible, style: Style) -> Search<'static> {
    let mut search = Search::new(Mind::trained_for(visible), style.tactics);
    search.start(visible, Breadth::Splits);
    let share = Care::of(visible).search;
    let run_for = |search: &mut Search, log_odds| {
        let effort = (share * stake(log_odds).sqrt()).max(MIN_EFFORT);
        let positions = style.positions as f32 * effort;
        let doublings = (positions / 100.0).log2().max(1.0);
        search.run(positions as usize, MARGIN_PER_DOUBLING * doublings);
    };
    let glance = search.glance();
    run_for(&mut search, glance);
    // The search may have shown that more is at stake than it seemed at a glance.
    if let Some(best) = search.best().filter(|best| stake(best.value) > stake(glance)) {
        run_for(&mut search, best.value);
    }
    if search.ends.is_empty() {
        search.run(PERSISTENCE * style.positions, f32::INFINITY);
    }
    search
}
