//! The hints for a position: which of the expert's plans are offered, and in what order.

use super::chance::Curve;
use super::comparison::{Comparison, Sides};
use super::explain::Advice;
use super::fault::wins;
use crate::engine::spider::expert::rollout::compare::LineEnd;
use crate::engine::spider::expert::{self, Plan, SearchLimits};
use crate::engine::spider::players::GREEDY;
use crate::rules::spider::{Move, Visible};
use crate::text::{counted, listed};

const MAX_PLANS: usize = 5;
/// A plan is not offered if its chance is this far behind the first.
const MUCH_WORSE: f64 = 0.04;
/// A longer plan is clearly better if its chance is this far ahead of the first.
const CLEARLY_BETTER: f64 = 0.015;

/// Returns the hints in order: the expert's plan, then a longer plan if that is clearly better,
/// then plans that are nearly as good and that each turn a card in another column or deal.
///
/// The list is never empty. When no useful move is left, its one entry says so.
pub fn advise(visible: &Visible) -> Vec<Advice> {
    let explained = |Plan { moves, value }| {
        let chance = Some(Curve::shipped_for(visible).chance(value));
        Advice { chance, ..Advice::explaining(visible, moves) }
    };
    let mut plans =
        expert::plans(visible, SearchLimits::NORMAL, MAX_PLANS).into_iter().map(explained);
    let Some(mut first) = plans.next() else {
        let chance = Some(f64::from(visible.is_won()));
        return vec![Advice { chance, ..Advice::explaining(visible, Vec::new()) }];
    };
    if first.moves == [Move::Deal] && visible.legal_moves().len() > 1 {
        first.reason += " No move is worth making first.";
    }
    first.comparison = compare_with_obvious(visible, &first.moves).map(Box::new);
    let ending = |advice: &Advice| {
        let end = LineEnd::of(visible, &advice.moves);
        (end.position.turning_column(), end.is_deal)
    };
    let mut all = vec![first];
    for mut other in plans {
        let lead = other.chance.unwrap_or_default() - all[0].chance.unwrap_or_default();
        let is_new = all.iter().all(|offered| ending(offered) != ending(&other));
        if all.len() == 1 && lead >= CLEARLY_BETTER && other.moves.len() > all[0].moves.len() {
            let more = counted(other.moves.len() - all[0].moves.len(), "more move");
            let lines = [&all[0].moves[..], &other.moves];
            let comparison = Comparison::new(Sides::FirstAndLongerHint, visible, lines);
            let gains = [vec![format!("gains {}", wins(lead))], comparison.gains_on_the_table()];
            let gains = listed(gains.concat(), "and");
            other.reason = format!("For {more} than the first hint, it {gains}. {}", other.reason);
            other.comparison = Some(Box::new(comparison));
            all.push(other);
        } else if is_new && lead > -MUCH_WORSE {
            all.push(other);
        }
    }
    all
}

/// Compares the hint with the obvious plan, which is `greedy`'s. Returns `None` unless the hint
/// leaves out that plan's first move and ends in a different position.
fn compare_with_obvious(start: &Visible, hint: &[Move]) -> Option<Comparison> {
    let obvious = (GREEDY.plan)(start);
    let is_passed_over = obvious.first().is_some_and(|first| !hint.contains(first));
    let ends_elsewhere = !LineEnd::of(start, &obvious).is_same_position(&LineEnd::of(start, hint));
    (is_passed_over && ends_elsewhere)
        .then(|| Comparison::new(Sides::ObviousAndHint, start, [&obvious, hint]))
}
