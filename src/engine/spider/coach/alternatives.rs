//! The short plans that a player could have made instead of the one played.

use crate::engine::spider::expert::rollout::compare::LineEnd;
use crate::engine::spider::expert::search::shallow::{Tree, Value};
use crate::rules::spider::{Move, Visible};

/// A person can be asked to see this many moves ahead, and then a deal.
pub const HORIZON: usize = 5;
/// The network must prefer a plan by this many log-odds for its tidiness to count. A strong
/// player's untidy table is safe in its hands.
const AGREEMENT: f32 = 0.1;

/// The plans within the horizon of a decision's start, or of its last move.
pub struct Alternatives {
    pub played: Value,
    /// Each search, with the moves played before it.
    trees: Vec<(Vec<Move>, Tree)>,
}

pub struct Alternative {
    pub moves: Vec<Move>,
    pub value: Value,
}

impl Alternatives {
    /// To the first decision of `line`.
    pub fn to(position: &Visible, line: &[Move]) -> Self {
        let (played, _) = position.first_decision(line);
        let mut trees = vec![(Vec::new(), Tree::grow(position, HORIZON))];
        // A long decision is often right but for something left undone at its end.
        if let [lead @ .., _] = played
            && !lead.is_empty()
        {
            trees.push((lead.to_vec(), Tree::grow(&position.preview_end(lead), HORIZON - 1)));
        }
        Self { played: Value::of(&LineEnd::of(position, played)), trees }
    }

    /// For the expert: the best of each length, if it beats all shorter ones. The shortest first.
    pub fn strongest(&self) -> Vec<Alternative> {
        self.records(|value| Some(value.log_odds))
    }

    /// The same for a player who sees less far, of the plans that the expert prefers too.
    pub fn tidiest(&self) -> Vec<Alternative> {
        self.records(|value| {
            let is_better = value.log_odds > self.played.log_odds + AGREEMENT;
            (is_better && value.score > self.played.score).then_some(value.score)
        })
    }

    fn records(&self, worth: impl Fn(Value) -> Option<f32>) -> Vec<Alternative> {
        let mut plans = Vec::new();
        for (lead, tree) in &self.trees {
            plans.extend(tree.lines().filter(|line| line.is_plan).filter_map(|line| {
                let length = lead.len() + line.length + usize::from(line.is_deal);
                Some((length, worth(line.value)?, (lead, tree, line)))
            }));
        }
        plans.sort_by(|a, b| a.0.cmp(&b.0).then(b.1.total_cmp(&a.1)));
        plans.dedup_by(|next, record| next.1 <= record.1);
        let whole = plans.into_iter().map(|(.., (lead, tree, line))| Alternative {
            moves: [&lead[..], &tree.moves(line)].concat(),
            value: line.value,
        });
        whole.collect()
    }
}
