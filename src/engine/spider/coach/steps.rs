//! Grouping a line's moves into steps, so that a relay or a swap reads as one thing.

use crate::rules::spider::{Card, Column, Move, Visible};

/// The numbers of moves to try for a relay or a swap. It takes at least three, and very long ones
/// are not looked for.
const LENGTHS: std::ops::RangeInclusive<usize> = 3..=15;

/// One move, or several that only move cards between two columns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlanStep {
    pub kind: StepKind,
    /// The step's effect, as if it took one move.
    pub effect: Move,
    /// The cards that `effect` moves. There are none for a deal, or after a new card has shown.
    pub cards: Vec<Card>,
    /// How many real moves it takes.
    pub moves: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepKind {
    Single,
    /// A sequence of mixed suits is moved run by run.
    Relay,
    /// The cards change places with the tail of the other column.
    Swap,
}

/// Groups `line` into steps, which together hold every move.
pub fn steps(start: &Visible, line: &[Move]) -> Vec<PlanStep> {
    let positions = start.positions_along(line);
    let (mut steps, mut done) = (Vec::new(), 0);
    while let Some(&next) = line.get(done) {
        let before = positions.get(done);
        let longest_exchange = LENGTHS
            .rev()
            .find_map(|moves| exchange(before?, positions.get(done + moves)?, next, moves));
        let step = longest_exchange.unwrap_or_else(|| single(before, next));
        done += step.moves;
        steps.push(step);
    }
    steps
}

fn single(before: Option<&Visible>, effect: Move) -> PlanStep {
    let cards = match (before, effect) {
        (Some(before), Move::Shift { from, count, .. }) => before.pile(from).last(count).to_vec(),
        _ => Vec::new(),
    };
    PlanStep { kind: StepKind::Single, effect, cards, moves: 1 }
}

/// The relay or swap that `first` begins, if that is the whole difference between two positions.
fn exchange(before: &Visible, after: &Visible, first: Move, moves: usize) -> Option<PlanStep> {
    let Move::Shift { from, .. } = first else { return None };
    let mut others =
        Column::all().filter(|&other| other != from && before.pile(other) != after.pile(other));
    let to = others.next().filter(|_| others.next().is_none())?;
    let ((cards, taken), (given, received)) =
        (tails(before, after, from), tails(before, after, to));
    let is_sequence = |cards: &[Card], column| cards.len() <= before.pile(column).sequence().len();
    let is_exchange = !cards.is_empty() && cards == received && given == taken;
    (is_exchange && is_sequence(cards, from) && is_sequence(given, to)).then(|| PlanStep {
        kind: if given.is_empty() { StepKind::Relay } else { StepKind::Swap },
        effect: Move::Shift { from, to, count: cards.len() },
        cards: cards.to_vec(),
        moves,
    })
}

/// The cards that a column has lost from its end, and those that it has gained.
fn tails<'a>(before: &'a Visible, after: &'a Visible, column: Column) -> (&'a [Card], &'a [Card]) {
    let (old, new) = (before.pile(column).face_up(), after.pile(column).face_up());
    let kept = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    (&old[kept..], &new[kept..])
}

#[cfg(test)]
mod tests {
    use super::StepKind::{Relay, Single, Swap};
    use super::*;
    use crate::rules::spider::testing::{line, sketch};

    fn grouped(columns: &[&str], moves: &str) -> Vec<(StepKind, String, usize)> {
        let steps = steps(sketch(columns, 1).visible(), &line(moves));
        steps.into_iter().map(|step| (step.kind, step.effect.to_string(), step.moves)).collect()
    }

    #[test]
    fn a_relay_is_one_step_however_many_runs_it_carries() {
        let columns = ["KS 9S 8H 7C", "KD TD", "", "KC 8D"];
        assert_eq!(
            grouped(&columns, "1-4x1 1-3x1 1-2x1 3-2x1 4-2x1 1-3x1"),
            [(Relay, "1-2x3".into(), 5), (Single, "1-3x1".into(), 1)]
        );
    }

    #[test]
    fn a_swap_is_one_step() {
        let columns = ["KS 9S 8H 7H", "KH 9H 8S", ""];
        assert_eq!(grouped(&columns, "1-3x2 2-1x1 3-2x2"), [(Swap, "1-2x2".into(), 3)]);
    }

    #[test]
    fn moves_that_only_share_their_columns_stay_apart() {
        let steps = grouped(&["KS 4C 5D 6H", "KD 7S", "9S"], "1-2x1 1-2x1 1-2x1 deal");
        assert_eq!(steps.iter().map(|step| step.0).collect::<Vec<_>>(), [Single; 4]);
    }
}
