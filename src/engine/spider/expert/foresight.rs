//! Looking past the end of a plan.
//!
//! The network judges an end at a glance, and misses tactics. So the best few ends are each tried
//! against cards that might come next, with a short search after each. All face the same cards,
//! and those that fall behind drop out, which leaves the budget to the close decisions.

use super::Style;
use super::network::{Network, Question, probability};
use super::search::{End, Ending, Search};
use super::tactics::Breadth;
use crate::rules::chance::Chance;
use crate::rules::spider::{Card, Visible};

/// Ends this much worse than the best, in log-odds, are not tried.
const SHORTLIST_MARGIN: f32 = 0.4;
const MOST_CANDIDATES: usize = 6;
const MOST_ALIKE: usize = 3;
const REPLY_POSITIONS: usize = 60;
const REPLY_MARGIN: f32 = 0.4;
/// The weight of the samples against the network's first judgement.
const TRUST: f32 = 0.8;
/// After one round, an end this far behind in its chance of winning drops out.
const HOPELESS_LAG: f32 = 0.015;
const SAMPLES_PER_ROUND: usize = 13;
const MOST_ROUNDS: usize = 4;
/// Setting a search up costs about as much as judging this many positions.
const COST_OF_A_START: usize = 12;
/// What a position with no way on is worth, at most.
const DEAD_END: f32 = 0.15;

/// An end, the table that it leaves, and its total over the samples so far.
struct Candidate {
    end: End,
    table: Visible,
    total: f32,
}

/// The end to play for.
pub fn choose(search: &Search, start: &Visible, style: Style) -> Option<End> {
    if style.foresight == 0 {
        return search.best();
    }
    let candidate =
        |end: End| Candidate { end, table: search.table_at(start, end.node), total: 0.0 };
    let mut candidates: Vec<Candidate> = shortlist(search).into_iter().map(candidate).collect();
    let mut future = Future::after(start);
    let mut reply = Search::new(Network::trained(), style.tactics, start);
    let mut spent = 0;
    for round in 1..=MOST_ROUNDS {
        if candidates.len() < 2 || spent >= style.foresight {
            break;
        }
        for sample in 0..SAMPLES_PER_ROUND {
            future.draw(round, sample);
            for candidate in &mut candidates {
                reply.start(&future.befalling(candidate), Breadth::Sensible);
                reply.run(REPLY_POSITIONS, REPLY_MARGIN);
                spent += reply.nodes.len() + COST_OF_A_START;
                candidate.total += worth(&reply, candidate.end);
            }
        }
        candidates.sort_by(|a, b| b.total.total_cmp(&a.total));
        let bar = candidates[0].total - HOPELESS_LAG * SAMPLES_PER_ROUND as f32;
        candidates.retain(|candidate| candidate.total >= bar);
    }
    candidates.first().map(|candidate| candidate.end)
}

/// The best ends that differ in how they end, or in what they leave at the ends of the columns.
fn shortlist(search: &Search) -> Vec<End> {
    let Some(best) = search.best() else { return Vec::new() };
    let mut close: Vec<End> = search
        .ends
        .iter()
        .copied()
        .filter(|end| end.value > best.value - SHORTLIST_MARGIN)
        .collect();
    close.sort_by(|a, b| b.value.total_cmp(&a.value));
    let offers = |end: &End| {
        let stacks = search.nodes[end.node as usize].columns.values().map(|&id| &search.stacks[id]);
        stacks.map(|stack| 1_u64 << (4 * stack.run.map_or(13, |run| run.low))).sum::<u64>()
    };
    let mut chosen: Vec<End> = Vec::new();
    for end in close {
        let alike = || chosen.iter().filter(|other| other.ending == end.ending);
        if chosen.len() < MOST_CANDIDATES
            && alike().count() < MOST_ALIKE
            && alike().all(|other| offers(other) != offers(&end))
        {
            chosen.push(end);
        }
    }
    chosen
}

/// One sample's verdict on `end`, blended with the network's own.
fn worth(reply: &Search, end: End) -> f32 {
    let (prior, glance) =
        (probability(end.value), probability(reply.nodes[0].value(Question::PlayOn)));
    let searched = match reply.best() {
        Some(next) => probability(next.value),
        None if reply.is_exhausted() => glance.min(DEAD_END),
        None => glance,
    };
    // A few rows cannot stand for all deals, so only what the search adds to the glance is trusted.
    prior + TRUST * (searched - if end.ending == Ending::Deal { glance } else { prior })
}

/// Cards that might come next. They are drawn from a sorted set with a fixed seed, so nothing about
/// the true order can reach them.
struct Future {
    by_rank: Vec<Card>,
    shuffled: Vec<Card>,
    turned: Option<Card>,
    chance: Chance,
}

impl Future {
    fn after(start: &Visible) -> Self {
        let mut by_rank: Vec<Card> = start.unseen().cards().collect();
        by_rank.sort_by_key(|card| card.rank);
        Self { shuffled: by_rank.clone(), by_rank, turned: None, chance: Chance::new(0) }
    }

    /// A round steps evenly through the ranks, so that its few cards stand for them all.
    fn draw(&mut self, round: usize, sample: usize) {
        let eighths = 8 * sample + [3, 7, 1, 5][round % MOST_ROUNDS];
        self.turned =
            self.by_rank.get(eighths * self.by_rank.len() / (8 * SAMPLES_PER_ROUND)).copied();
        self.chance.shuffle(&mut self.shuffled);
    }

    fn befalling(&self, Candidate { end, table, .. }: &Candidate) -> Visible {
        match table.turning_column().zip(self.turned) {
            Some((column, card)) => table.clone().supposing_turned(column, card),
            None if end.ending == Ending::Deal => table.supposing_dealt(&self.shuffled),
            None => table.clone(),
        }
    }
}
