//! Rollouts: playing on from the end of a plan, against sampled cards.
//!
//! A rollout reports *residuals*: how much higher each plan's value was than the one before, with
//! the luck of the cards subtracted as a control variate.

pub mod compare;
pub mod lookahead;
pub(super) mod shortlist;

use rustc_hash::FxHashMap;

use crate::engine::spider::expert::eval::network::{Head, probability};
use crate::engine::spider::expert::eval::networks::{reward, uncertainty};
use crate::engine::spider::expert::params::PLANS_AHEAD;
use crate::engine::spider::expert::search::{End, EndKind, ROOT, Search};
use crate::engine::spider::expert::tactics::Breadth;
use crate::rules::rng::SeededRng;
use crate::rules::spider::{COLUMNS, Card, RUN_LENGTH, Visible};

const MARGIN: f32 = 0.5;
/// A search that was cut short may have missed something, so this share of its shortfall from the
/// static value is ignored.
const SHORTFALL_DISCOUNT: f32 = 0.5;
/// A rollout stops once the uncertainty of a game that is being won falls below this. Such
/// positions have the most moves to search and the least to show.
const SETTLED: f32 = 0.25;
/// However one-sided the game, a rollout's search gets at least this share of its budget.
const MIN_EFFORT: f32 = 0.2;
/// Setting a search up costs about as much as evaluating this many positions.
const COST_OF_A_START: usize = 20;

/// Sampled orders of the unseen cards. They are shuffles of a sorted set with a fixed seed, so they
/// cannot depend on the true order.
pub struct Determinizations {
    by_rank: Vec<Card>,
    rng: SeededRng,
}

impl Determinizations {
    pub fn after(start: &Visible, seed: u64) -> Self {
        let mut by_rank: Vec<Card> = start.unseen().cards().collect();
        by_rank.sort_by_key(|card| card.rank);
        Self { by_rank, rng: SeededRng::new(seed) }
    }

    /// One order for each rank that could turn up next, with the chance of that rank. Cards turn
    /// from the end of an order, and rows are dealt from its start.
    pub fn draw_round(&mut self) -> Vec<(f32, Vec<Card>)> {
        let (mut round, mut first) = (Vec::new(), 0);
        for cards in self.by_rank.chunk_by(|a, b| a.rank == b.rank) {
            let mut order = self.by_rank.clone();
            let next = order.swap_remove(first + self.rng.below(cards.len()));
            self.rng.shuffle(&mut order);
            order.push(next);
            round.push((cards.len() as f32 / self.by_rank.len() as f32, order));
            first += cards.len();
        }
        if round.is_empty() { vec![(1.0, Vec::new())] } else { round }
    }
}

/// The result of a short search.
#[derive(Clone)]
struct Probe {
    /// The chance of winning before the search. `found` is the chance after it.
    static_value: f32,
    found: f32,
    /// The best end and the position that it leaves, unless the game is over or settled.
    next: Option<(End, Visible)>,
}

pub struct Rollouts<'n> {
    search: Search<'n>,
    positions: usize,
    /// Earlier results. About one position in five comes up again, in another round or after
    /// another plan.
    cache: FxHashMap<Visible, Probe>,
    /// Positions evaluated so far.
    pub spent: usize,
}

impl<'n> Rollouts<'n> {
    /// Each search in these rollouts evaluates up to `positions` positions.
    pub fn new(search: Search<'n>, positions: usize) -> Self {
        Self { search, positions, cache: FxHashMap::default(), spent: 0 }
    }

    /// Plays up to `plans` plans from `position`, which is where `end` leads, and returns the
    /// residual of each. Rollouts that deal the same row share `row_luck`, so that an error in it
    /// cannot favour one of them.
    pub fn run(
        &mut self,
        mut end: End,
        position: &Visible,
        mut order: &[Card],
        plans: usize,
        row_luck: &mut Option<f32>,
    ) -> [f32; PLANS_AHEAD] {
        let (mut residuals, mut position, mut luck) = ([0.0; PLANS_AHEAD], position.clone(), 0.0);
        for (ahead, residual) in residuals.iter_mut().enumerate().take(plans) {
            let Probe { static_value, found, next } =
                self.probe(reveal_cards(position, end.ending, &mut order));
            let expected = probability(end.value);
            if end.ending == EndKind::Deal {
                let own = static_value - expected;
                luck = if ahead == 0 { *row_luck.get_or_insert(own) } else { own };
            }
            *residual = found - expected - luck;
            let Some(next) = next.filter(|_| ahead + 1 < plans) else { break };
            (end, position) = next;
            luck = self.luck_of_turn(end, &position, order);
        }
        residuals
    }

    fn static_value(&mut self, position: &Visible, head: Head) -> f32 {
        self.search.start(position, Breadth::Basic);
        probability(self.search.nodes[ROOT as usize].logits[head as usize])
    }

    fn probe(&mut self, position: Visible) -> Probe {
        // Even a cache hit is charged for, so that rollouts with nothing new to try still end.
        self.spent += COST_OF_A_START;
        if let Some(known) = self.cache.get(&position) {
            return known.clone();
        }
        self.search.start(&position, Breadth::Splits);
        let static_value = probability(self.search.static_value());
        let effort = uncertainty(self.search.static_value()).max(MIN_EFFORT);
        let is_finished = self.search.run((self.positions as f32 * effort) as usize, MARGIN);
        self.spent += self.search.nodes.len();

        let best = self.search.best();
        let found = match best.map(|end| probability(end.value)) {
            Some(found) if is_finished => found,
            Some(found) => found + SHORTFALL_DISCOUNT * (static_value - found).max(0.0),
            None if is_finished || position.is_won() => reward(&position),
            None => static_value,
        };
        let open = best.filter(|end| end.value < 0.0 || uncertainty(end.value) >= SETTLED);
        let next = open.map(|end| (end, self.search.position_at(&position, end.node)));
        self.cache.entry(position).or_insert(Probe { static_value, found, next }).clone()
    }

    /// How much better than average the next card of `order` is in `position`, by static values. To
    /// save time, each rank is tried only in the suit that would come first.
    fn luck_of_turn(&mut self, end: End, position: &Visible, order: &[Card]) -> f32 {
        let (EndKind::Turn(column), Some(next)) = (end.ending, order.last()) else { return 0.0 };
        self.search.start(position, Breadth::Basic);
        let mut value_with = self.search.value_after_turning(ROOT, column);
        let mut by_rank = [None; RUN_LENGTH];
        let mut static_value =
            |&card: &Card| *by_rank[card.rank.index()].get_or_insert_with(|| value_with(card));
        static_value(next) - order.iter().rev().map(static_value).sum::<f32>() / order.len() as f32
    }
}

/// Deals a row if `ending` is a deal, and turns any uncovered cards. The cards are removed from
/// `order`.
pub fn reveal_cards(mut position: Visible, ending: EndKind, order: &mut &[Card]) -> Visible {
    if ending == EndKind::Deal
        && let Some(row) = order.split_off(..COLUMNS)
    {
        position = position.with_dealt(row);
    }
    while let Some(column) = position.turning_column()
        && let Some(&card) = order.split_off_last()
    {
        position = position.with_turned(column, card);
    }
    position
}
