//! Playing on from the end of a plan, against imagined cards.
//!
//! A trial reports *surprises*: how much better each plan turned out than the network expected of
//! the one before, with the luck of the cards taken out.

use rustc_hash::FxHashMap;

use super::mind::Mind;
use super::network::probability;
use super::search::{End, Ending, ROOT, Search};
use super::tactics::{Breadth, Tactics};
use super::worth::{reward, stake};
use crate::rules::rng::SeededRng;
use crate::rules::spider::{COLUMNS, Card, RUN_LENGTH, Visible};

pub const PLANS_AHEAD: usize = 3;
const MARGIN: f32 = 0.5;
/// A search that was cut short may have missed something, so this share of a letdown is excused.
const EXCUSE: f32 = 0.5;
/// A trial stops once less than this is at stake in a game that is being won. Such positions have
/// the most moves to search and the least to show.
const SETTLED: f32 = 0.25;
/// However little is at stake, a trial's search gets this share of its positions.
const MIN_EFFORT: f32 = 0.2;
/// Setting a search up costs about as much as judging this many positions.
const COST_OF_A_START: usize = 20;

/// Orders that the unseen cards might come in. They are shuffles of a sorted set with a fixed seed,
/// so nothing about the true order can reach them.
pub struct Futures {
    by_rank: Vec<Card>,
    rng: SeededRng,
}

impl Futures {
    pub fn after(start: &Visible) -> Self {
        let mut by_rank: Vec<Card> = start.unseen().cards().collect();
        by_rank.sort_by_key(|card| card.rank);
        Self { by_rank, rng: SeededRng::new(0) }
    }

    /// One future for each rank that could turn up next, with the chance of that rank. Cards turn
    /// from the end of a future, and rows are dealt from its start.
    pub fn draw_round(&mut self) -> Vec<(f32, Vec<Card>)> {
        let (mut round, mut first) = (Vec::new(), 0);
        for cards in self.by_rank.chunk_by(|a, b| a.rank == b.rank) {
            let mut future = self.by_rank.clone();
            let next = future.swap_remove(first + self.rng.below(cards.len()));
            self.rng.shuffle(&mut future);
            future.push(next);
            round.push((cards.len() as f32 / self.by_rank.len() as f32, future));
            first += cards.len();
        }
        if round.is_empty() { vec![(1.0, Vec::new())] } else { round }
    }
}

/// What a short search makes of a table.
#[derive(Clone)]
struct Reply {
    /// The chance at first sight, and after the search.
    glance: f32,
    found: f32,
    /// The best end and the table that it leaves, unless the game is over or settled.
    next: Option<(End, Visible)>,
}

pub struct Trials {
    search: Search<'static>,
    positions: usize,
    /// About one table in five comes up again, in another round or after another plan.
    replies: FxHashMap<Visible, Reply>,
    /// Positions judged so far.
    pub spent: usize,
}

impl Trials {
    /// Trials whose searches each judge up to `positions`.
    pub fn new(start: &Visible, tactics: Tactics, positions: usize) -> Self {
        let search = Search::new(Mind::trained_for(start), tactics);
        Self { search, positions, replies: FxHashMap::default(), spent: 0 }
    }

    /// The surprise of each plan after `end`, which leaves `table`. Trials that deal the same row
    /// share `row_luck`, so that its error cannot favour one of them.
    pub fn run(
        &mut self,
        mut end: End,
        table: &Visible,
        mut future: &[Card],
        plans: usize,
        row_luck: &mut Option<f32>,
    ) -> [f32; PLANS_AHEAD] {
        let (mut surprises, mut table, mut luck) = ([0.0; PLANS_AHEAD], table.clone(), 0.0);
        for (ahead, surprise) in surprises.iter_mut().enumerate().take(plans) {
            let Reply { glance, found, next } =
                self.reply(befalling(table, end.ending, &mut future));
            let expected = probability(end.value);
            if end.ending == Ending::Deal {
                let own = glance - expected;
                luck = if ahead == 0 { *row_luck.get_or_insert(own) } else { own };
            }
            *surprise = found - expected - luck;
            let Some(next) = next.filter(|_| ahead + 1 < plans) else { break };
            (end, table) = next;
            luck = self.luck_of_turn(end, &table, future);
        }
        surprises
    }

    fn reply(&mut self, table: Visible) -> Reply {
        // Even a known reply is charged for, so that trials with nothing new to try still end.
        self.spent += COST_OF_A_START;
        if let Some(known) = self.replies.get(&table) {
            return known.clone();
        }
        self.search.start(&table, Breadth::Splits);
        let glance = probability(self.search.glance());
        let effort = stake(self.search.glance()).max(MIN_EFFORT);
        let is_finished = self.search.run((self.positions as f32 * effort) as usize, MARGIN);
        self.spent += self.search.nodes.len();

        let best = self.search.best();
        let found = match best.map(|end| probability(end.value)) {
            Some(found) if is_finished => found,
            Some(found) => found + EXCUSE * (glance - found).max(0.0),
            None if is_finished || table.is_won() => reward(&table),
            None => glance,
        };
        let open = best.filter(|end| end.value < 0.0 || stake(end.value) >= SETTLED);
        let next = open.map(|end| (end, self.search.table_at(&table, end.node)));
        self.replies.entry(table).or_insert(Reply { glance, found, next }).clone()
    }

    /// How much better than average the next card of `future` would be for the `table` that `end`
    /// leaves, at a glance. To save time, each rank is tried only in the suit that would come first.
    fn luck_of_turn(&mut self, end: End, table: &Visible, future: &[Card]) -> f32 {
        let (Ending::Turn(column), Some(next)) = (end.ending, future.last()) else { return 0.0 };
        self.search.start(table, Breadth::Sensible);
        let mut glance_at = self.search.glance_after_turning(ROOT, column);
        let mut by_rank = [None; RUN_LENGTH];
        let mut glance =
            |&card: &Card| *by_rank[card.rank.index()].get_or_insert_with(|| glance_at(card));
        glance(next) - future.iter().rev().map(glance).sum::<f32>() / future.len() as f32
    }
}

/// The table once the next cards have come.
pub fn befalling(mut table: Visible, ending: Ending, future: &mut &[Card]) -> Visible {
    if ending == Ending::Deal
        && let Some(row) = future.split_off(..COLUMNS)
    {
        table = table.with_dealt(row);
    }
    while let Some(column) = table.turning_column()
        && let Some(&card) = future.split_off_last()
    {
        table = table.with_turned(column, card);
    }
    table
}
