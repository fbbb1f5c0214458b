//! The short plans that a player could have made instead of the one played.

use super::benchmark::Worth;
use crate::engine::spider::expert::rollout::compare::LineEnd;
use crate::engine::spider::expert::search::shallow::{ShallowValue, Tree};
use crate::rules::spider::{Move, Visible};

/// A person can be asked to see this many moves ahead, and then a deal.
const HORIZON: usize = 5;

/// The plans within the horizon of a decision's start, or of its last move.
pub struct Alternatives {
    pub played: ShallowValue,
    /// Each search, with the moves played before it.
    trees: Vec<(Vec<Move>, Tree)>,
}

impl Alternatives {
    /// Searches for alternatives to the first decision of `line`.
    pub fn to(position: &Visible, line: &[Move]) -> Self {
        let (played, _) = position.first_decision(line);
        let mut trees = vec![(Vec::new(), Tree::grow(position, HORIZON))];
        // A long decision is often right except for something left undone at its end.
        if let [prefix @ .., _] = played
            && !prefix.is_empty()
        {
            trees.push((prefix.to_vec(), Tree::grow(&position.preview_end(prefix), HORIZON - 1)));
        }
        Self { played: ShallowValue::of(&LineEnd::of(position, played)), trees }
    }

    /// How far the best plan is ahead of the line played, by some measure. It is 0 if none is
    /// ahead.
    pub fn best_gain(&self, measure: fn(ShallowValue) -> f32) -> f32 {
        let plans =
            self.trees.iter().flat_map(|(_, tree)| tree.lines()).filter(|line| line.is_plan);
        plans.map(|line| measure(line.value) - measure(self.played)).fold(0.0, f32::max)
    }

    /// Up to `count` plans that an ordinary player would do better with. First come the plans that
    /// beat every shorter one, and then the best of the rest.
    pub fn best_for_a_person(&self, count: usize) -> Vec<(Vec<Move>, Worth)> {
        let worth = |value: ShallowValue| Worth::new(value.log_odds, value.pieces);
        let mut plans = Vec::new();
        for (prefix, tree) in &self.trees {
            let better =
                tree.lines().filter(|line| line.is_plan && worth(line.value) > worth(self.played));
            plans.extend(better.map(|line| {
                (line.length, [&prefix[..], &tree.moves(line)].concat(), worth(line.value))
            }));
        }
        plans.sort_by(|(length, _, Worth(worth)), (other_length, _, Worth(other_worth))| {
            other_worth.total_cmp(worth).then(length.cmp(other_length))
        });
        plans.dedup_by_key(|&mut (_, _, worth)| worth);
        let mut shortest = usize::MAX;
        let (records, rest): (Vec<_>, Vec<_>) = plans.into_iter().partition(|&(length, ..)| {
            let is_record = length < shortest;
            shortest = shortest.min(length);
            is_record
        });
        records
            .into_iter()
            .chain(rest)
            .take(count)
            .map(|(_, moves, worth)| (moves, worth))
            .collect()
    }
}
