//! Recognising the same fault in several decisions, so that one oversight is charged once.

use std::ops::Range;

use super::changes::{CardPlace, origins};
use super::comparison::Comparison;
use super::decision::Decision;
use super::mistake::Mistake;
use crate::rules::spider::Card;

/// What a better line does that the line played leaves undone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Oversight {
    kind: Option<Mistake>,
    deals_left: usize,
    /// The runs that only the better line finishes, numbered in the order that they leave the
    /// table.
    unfinished_runs: Range<usize>,
    /// The cards that only the better line moves to another column, and where they still lie.
    unmoved: Vec<(CardPlace, Card)>,
}

impl Oversight {
    /// Returns `None` for a decision with no fault.
    pub fn of(decision: &Decision) -> Option<Self> {
        let (fault, comparison) = (decision.fault?, decision.comparison.as_ref()?);
        let [played, better] = &comparison.ends;
        let [ours, theirs] =
            comparison.lines.each_ref().map(|line| origins(&comparison.fork, line));
        let unmoved = ours.iter().flat_map(|(column, places)| {
            let cards = places.iter().copied().zip(played.pile(column).face_up().iter().copied());
            cards.filter(move |(place, _)| place.column == column)
        });
        let unmoved = unmoved.filter(|(place, _)| !theirs[place.column].contains(place)).collect();
        let unfinished_runs = played.removed().len()..better.removed().len();
        Some(Self { kind: fault.kind, deals_left: played.deals_left(), unfinished_runs, unmoved })
    }

    /// Whether both oversights leave the same run unfinished, or leave the same card unmoved. For a
    /// card, the kind of mistake must match too, and no row may have been dealt in between.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let is_same_run =
            self.unfinished_runs.clone().any(|run| other.unfinished_runs.contains(&run));
        is_same_run
            || ((self.kind, self.deals_left) == (other.kind, other.deals_left)
                && self.unmoved.iter().any(|card| other.unmoved.contains(card)))
    }
}

/// Keeps one fault for each oversight: the costliest that a person could have seen. The other
/// decisions lose their fault, and refer to that one.
pub(super) fn charge_once(decisions: &mut [Decision]) {
    let oversights = decisions
        .iter()
        .enumerate()
        .filter_map(|(index, decision)| Some((index, decision.fault?, Oversight::of(decision)?)));
    let mut oversights: Vec<_> = oversights.collect();
    oversights.sort_by(|(_, one, _), (_, other, _)| {
        other.grade.cmp(&one.grade).then(other.cost.total_cmp(&one.cost))
    });
    // Each oversight is listed with the decision that is charged for it, so a whole chain of
    // repeats refers to the same decision.
    let mut known: Vec<(Oversight, usize)> = Vec::new();
    for (index, _, oversight) in oversights {
        let same = known.iter().find(|(earlier, _)| earlier.is_same_as(&oversight));
        let charged = same.map_or(index, |&(_, charged)| charged);
        if charged != index {
            let number = decisions[charged].first;
            let repeat = &mut decisions[index];
            (repeat.fault, repeat.repeats) = (None, Some(number));
            let reason = repeat.comparison.as_ref().map(Comparison::reason).unwrap_or_default();
            repeat.reason = format!("The same oversight is counted at move {number}. {reason}");
        }
        known.push((oversight, charged));
    }
}
