//! Picking the ends that deserve a closer look.

use super::search::{End, Search};

/// Each end costs those that end the same way this share of the margin, so that variations on one
/// plan leave room for others.
const CROWDING: f32 = 0.07;

/// Up to `most` of the best ends within `margin` log-odds of `best`. They differ in how they end, or
/// in what their last sequences offer and need.
pub fn shortlist(search: &Search, best: End, margin: f32, most: usize) -> Vec<End> {
    let bar = best.value - margin;
    let mut close: Vec<End> = search.ends.iter().copied().filter(|end| end.value > bar).collect();
    close.sort_by(|a, b| b.value.total_cmp(&a.value));
    let mut distinct: Vec<(End, Surface, f32)> = Vec::new();
    for end in close {
        let alike = || distinct.iter().filter(|(other, ..)| other.ending == end.ending);
        let appeal = end.value - CROWDING * margin * alike().count() as f32;
        if appeal > bar {
            let surface = Surface::of(search, end);
            if alike().all(|(_, other, _)| *other != surface) {
                distinct.push((end, surface, appeal));
            }
        }
    }
    distinct.sort_by(|(.., a), (.., b)| b.total_cmp(a));
    distinct.into_iter().take(most).map(|(end, ..)| end).collect()
}

/// How many last sequences end, and start, at each rank: four bits for each.
#[derive(Default, PartialEq)]
struct Surface {
    lows: u64,
    highs: u64,
}

impl Surface {
    fn of(search: &Search, end: End) -> Self {
        let mut surface = Self::default();
        for &id in search.nodes[end.node as usize].columns.values() {
            let stack = &search.stacks[id];
            if let Some(run) = stack.run {
                surface.lows += 1 << (4 * run.low);
                surface.highs += 1 << (4 * stack.sequence_high);
            }
        }
        surface
    }
}
