//! A count-based novelty penalty.
//!
//! Independent moves multiply into thousands of positions that are all about as good as the best,
//! while the way forward often starts with a move that looks bad. So a position is penalised for
//! being like those already expanded.
//!
//! A long combination may begin with many steps that only change which ranks are *on offer* (at the
//! ends of the columns), and leave the situation as it was. That looks like repetition, so a long
//! search also tells positions apart by their offers.

use rustc_hash::FxHashMap;

use super::node::{Node, SituationId};
use crate::engine::spider::expert::eval::network::Head;
use crate::engine::spider::expert::stacks::Stacks;

/// Each penalty is in log-odds, and is multiplied by the square root of a count of expansions.
const COLUMN_COST: f32 = 0.14;
const SITUATION_COST: f32 = 0.13;
const PREPARATION_COST: f32 = 0.07;
/// In a long search, `COLUMN_COST` and `SITUATION_COST` are cut to this share, and `OFFER_COST` is
/// added for positions with the same ranks on offer.
const LONG_SHARE: f32 = 0.55;
const OFFER_COST: f32 = 0.1;

/// How many positions with some stack, or in some situation, have been reached and expanded.
#[derive(Clone, Copy, Default)]
struct Visits {
    reached: u32,
    expanded: u32,
}

/// How often the search had seen positions like a new one, at the time that it reached it.
#[derive(Clone, Copy)]
pub struct Novelty {
    /// The counts for the two stacks that the step made.
    pub stacks_reached: [u32; 2],
    pub situation_reached: u32,
    pub situation_expanded: u32,
}

#[derive(Default)]
pub struct NoveltyTracker {
    stacks: Vec<Visits>,
    situations: Vec<Visits>,
    ids: FxHashMap<u64, SituationId>,
    /// Once the search is long, how often each [`Offer`] has been expanded.
    offers: Option<FxHashMap<Offer, u32>>,
}

impl NoveltyTracker {
    pub fn clear(&mut self) {
        self.stacks.clear();
        self.situations.clear();
        self.ids.clear();
        self.offers = None;
    }

    pub fn has_offers(&self) -> bool {
        self.offers.is_some()
    }

    pub fn count_offers(&mut self) {
        self.offers = Some(FxHashMap::default());
    }

    /// Sets a new node's situation, and counts the node as reached.
    pub fn count_reached(&mut self, stacks: &Stacks, node: &mut Node) -> Novelty {
        let hashes = node.columns.values().map(|&id| stacks[id].situation_hash);
        let key = hashes.fold(node.empties.into(), u64::wrapping_add);
        node.situation = *self.ids.entry(key).or_insert_with(|| {
            self.situations.push(Visits::default());
            self.situations.len() as SituationId - 1
        });
        if self.stacks.len() < stacks.len() {
            self.stacks.resize(stacks.len().next_multiple_of(256), Visits::default());
        }
        let count = |visits: &mut Visits| {
            visits.reached += 1;
            visits.reached - 1
        };
        let (step, situation) = (node.step, &mut self.situations[node.situation as usize]);
        Novelty {
            stacks_reached: [step.from, step.to]
                .map(|column| count(&mut self.stacks[node.columns[column] as usize])),
            situation_reached: count(situation),
            situation_expanded: situation.expanded,
        }
    }

    /// The penalty for a node's least expanded column and for its situation. The situation is left
    /// out when preparing a deal, because that is a search among the variations of one situation.
    pub fn cost(&self, stacks: &Stacks, node: &Node, head: Head) -> f32 {
        let visits = node.columns.values().map(|&id| self.stacks[id as usize].expanded);
        let least_expanded = (visits.min().unwrap_or(0) as f32).sqrt();
        let repeats = (self.situations[node.situation as usize].expanded as f32).sqrt();
        let cost = COLUMN_COST * least_expanded + SITUATION_COST * repeats;
        match (head, &self.offers) {
            (Head::Deal, _) => PREPARATION_COST * least_expanded,
            (Head::PlayOn, None) => cost,
            (Head::PlayOn, Some(offers)) => {
                let repeats = offers.get(&offer(stacks, node)).copied().unwrap_or(0);
                LONG_SHARE * cost + OFFER_COST * (repeats as f32).sqrt()
            }
        }
    }

    pub fn count_expanded(&mut self, stacks: &Stacks, node: &Node, head: Head) {
        node.columns.values().for_each(|&id| self.stacks[id as usize].expanded += 1);
        self.situations[node.situation as usize].expanded += u32::from(head == Head::PlayOn);
        if let Some(offers) = self.offers.as_mut().filter(|_| head == Head::PlayOn) {
            *offers.entry(offer(stacks, node)).or_default() += 1;
        }
    }
}

/// A situation, and how many columns end in each rank: four bits for each.
type Offer = (SituationId, u64);

fn offer(stacks: &Stacks, node: &Node) -> Offer {
    let ends = node.columns.values().filter_map(|&id| stacks[id].run);
    (node.situation, ends.map(|run| 1 << (4 * run.low)).sum())
}
