//! Picking the ends to roll out.

use crate::engine::spider::expert::search::{End, Search};

/// Each listed end lowers the score of others that end the same way by this share of the margin, so
/// that variations on one plan leave room for other plans.
const DUPLICATE_PENALTY: f32 = 0.07;

/// Returns up to `max_count` of the best ends within `margin` log-odds of `best`. Any two differ in
/// how they end, or in the ranks that their last sequences offer and need.
pub fn shortlist(search: &Search, best: End, margin: f32, max_count: usize) -> Vec<End> {
    let threshold = best.score - margin;
    let mut close: Vec<End> =
        search.ends.iter().copied().filter(|end| end.score > threshold).collect();
    close.sort_by(|a, b| b.score.total_cmp(&a.score));
    let mut distinct: Vec<(End, Signature, f32)> = Vec::new();
    for end in close {
        let alike = || distinct.iter().filter(|(other, ..)| other.ending == end.ending);
        let score = end.score - DUPLICATE_PENALTY * margin * alike().count() as f32;
        if score > threshold {
            let signature = Signature::of(search, end);
            if alike().all(|(_, other, _)| *other != signature) {
                distinct.push((end, signature, score));
            }
        }
    }
    distinct.sort_by(|(.., a), (.., b)| b.total_cmp(a));
    distinct.into_iter().take(max_count).map(|(end, ..)| end).collect()
}

/// For each rank, how many of the columns' last sequences end there and how many start there, in
/// four bits each.
#[derive(Default, PartialEq)]
struct Signature {
    lows: u64,
    highs: u64,
}

impl Signature {
    fn of(search: &Search, end: End) -> Self {
        let mut signature = Self::default();
        for &id in search.nodes[end.node as usize].columns.values() {
            let stack = &search.stacks[id];
            if let Some(run) = stack.run {
                signature.lows += 1 << (4 * run.low);
                signature.highs += 1 << (4 * stack.sequence_high);
            }
        }
        signature
    }
}
