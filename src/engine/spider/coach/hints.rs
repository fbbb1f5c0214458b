//! The hints for a position: which of the expert's plans are offered, and in what order.

use super::chance::Curve;
use super::changes::joins_beyond;
use super::explain::Advice;
use crate::engine::spider::expert::rollout::compare::LineEnd;
use crate::engine::spider::expert::{self, Plan, SearchLimits};
use crate::rules::spider::{Move, Visible};
use crate::text::{counted, listed};

const MAX_PLANS: usize = 5;
/// A plan is not offered if its chance is this far behind the first. A review would call that a mistake.
const MUCH_WORSE: f64 = 0.04;
/// A longer plan is clearly better if its chance is this far ahead of the first.
const CLEARLY_BETTER: f64 = 0.015;

/// The expert's plan, then a longer one if that is clearly better, then close ones that each turn a
/// card in another column or deal. Never empty: with nothing useful left, the one piece of advice says so.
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
        first.reason += " No move would gain enough to be made first.";
    }
    let ending = |advice: &Advice| {
        let end = LineEnd::of(visible, &advice.moves);
        (end.position.turning_column(), end.is_deal)
    };
    let mut all = vec![first];
    for mut other in plans {
        let lead = other.chance.unwrap_or_default() - all[0].chance.unwrap_or_default();
        let is_new = all.iter().all(|offered| ending(offered) != ending(&other));
        if all.len() == 1 && lead >= CLEARLY_BETTER && other.moves.len() > all[0].moves.len() {
            other.reason =
                format!("{} {}", what_it_adds(visible, &other, &all[0], lead), other.reason);
            all.push(other);
        } else if is_new && lead > -MUCH_WORSE {
            all.push(other);
        }
    }
    all
}

/// What the further moves of a `longer` plan buy, in wins and on the table.
fn what_it_adds(start: &Visible, longer: &Advice, first: &Advice, lead: f64) -> String {
    let [ours, theirs] = [longer, first].map(|advice| start.preview_end(&advice.moves));
    let runs = |end: &Visible| end.removed().len();
    let empty_columns = |end: &Visible| end.empty_columns().count();
    let gains = [
        (runs(&ours), runs(&theirs), "more finished run"),
        (empty_columns(&ours), empty_columns(&theirs), "more empty column"),
        (joins_beyond(&ours, &theirs).len(), joins_beyond(&theirs, &ours).len(), "more join"),
    ];
    let gains = gains.into_iter().filter(|(ours, theirs, _)| ours > theirs);
    let gains = gains.map(|(ours, theirs, noun)| counted(ours - theirs, noun));
    let wins = format!("about {} in 100", counted((100.0 * lead).round() as usize, "more win"));
    format!(
        "For {} than the first hint, you get {}.",
        counted(longer.moves.len() - first.moves.len(), "more move"),
        listed(gains.chain([wins]), "and")
    )
}
