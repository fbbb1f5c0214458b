//! Sampling many rows for one deal.
//!
//! A game has only five deals, and each is far noisier than a turned card, yet every other plan's
//! target depends on them. So a deal is resampled: a row is dealt, one plan is found, and that is
//! one episode. Half the episodes start from other ways of preparing the deal.

use super::actor::Actor;
use super::sample::{Episode, Sample, Transition};
use crate::engine::spider::expert::eval::network::probability;
use crate::engine::spider::expert::eval::networks::{reward, uncertainty};
use crate::engine::spider::expert::rollout::reveal_cards;
use crate::engine::spider::expert::search::{End, EndKind};
use crate::rules::rng::SeededRng;
use crate::rules::spider::{COLUMNS, Card, Visible};
use crate::training::nn::fraction;

/// A row's luck is measured against the mean of at least this many rows.
const MIN_ROWS: usize = 14;
/// The softmax temperature, in log-odds, for the other ways of preparing.
const TEMPERATURE: f32 = 0.08;
/// The share of positions just after a deal that become samples. They are the hardest to evaluate,
/// and would otherwise swamp the samples of all other starts.
const START_SHARE: f32 = 0.1;
/// A deal that loses to another plan by less than `NEAR_MISS` log-odds is a near miss. In a close
/// game, `NEAR_MISS_SHARE` of them are resampled, each with `NEAR_MISS_ROWS` rows.
const NEAR_MISS: f32 = 0.3;
const NEAR_MISS_SHARE: f32 = 0.6;
const NEAR_MISS_ROWS: usize = 3;

/// A position that the game may go on from, and how lucky its row was.
pub struct Branch {
    pub position: Visible,
    pub luck: f32,
}

/// Deals at least `count` different rows at `end`, which the last search found from `start`.
/// Returns an episode for each row, and `kept` branches for the game to go on with.
pub fn resample_deal(
    actor: &mut Actor,
    start: &Visible,
    end: End,
    count: usize,
    kept: usize,
) -> (Vec<Episode>, Vec<Branch>) {
    let chosen = (actor.search.position_at(start, end.node), actor.sample(end));
    let on_policy = (count / 2).max(kept + 1);
    let mut setups = vec![chosen.clone(); on_policy];
    for _ in on_policy..count {
        let other = actor.explore(TEMPERATURE, |end| end.ending == EndKind::Deal).unwrap_or(end);
        setups.push((actor.search.position_at(start, other.node), actor.sample(other)));
    }
    let determinizations = determinizations(&chosen.0, setups.len().max(MIN_ROWS), &mut actor.rng);
    let dealt =
        |position, order: &Vec<Card>| reveal_cards(position, EndKind::Deal, &mut &order[..]);

    let mut results: Vec<RowResult> = Vec::new();
    for ((position, sample), order) in setups.into_iter().zip(&determinizations) {
        results.push(RowResult::of(actor, sample, dealt(position, order)));
    }
    // A row's luck is always read from the chosen position, so that all rows share one average.
    let mut static_values: Vec<f32> =
        results[..on_policy].iter().map(|result| result.static_value).collect();
    for order in &determinizations[on_policy..] {
        static_values.push(probability(actor.static_value(&dealt(chosen.0.clone(), order))));
    }
    let mean_static_value = mean(static_values.iter().copied());
    let mean_residual =
        mean(results[..on_policy].iter().map(|result| result.found - result.static_value));

    let branch = |result: &RowResult| Branch {
        position: result.position.clone(),
        luck: result.found - mean_static_value - mean_residual,
    };
    let kept = results[..kept].iter().map(branch).collect();
    let episode = |(RowResult { mut episode, .. }, static_value): (RowResult, f32)| {
        episode.transitions[0].luck = static_value - mean_static_value;
        episode
    };
    (results.into_iter().zip(static_values).map(episode).collect(), kept)
}

/// Sometimes resamples a deal that came close to the `best` end of the last search. Otherwise the
/// network would learn only from the deals that it chose, and have to guess at earlier ones.
pub fn resample_near_miss(actor: &mut Actor, start: &Visible, best: End) -> Vec<Episode> {
    let is_near = |end: &End| end.ending == EndKind::Deal && end.value > best.value - NEAR_MISS;
    match actor.search.best_of_each().into_iter().find(is_near) {
        Some(deal) if fraction(&mut actor.rng) < NEAR_MISS_SHARE * uncertainty(best.value) => {
            resample_deal(actor, start, deal, NEAR_MISS_ROWS, 0).0
        }
        _ => Vec::new(),
    }
}

/// The result of one row: the position, and its value before and after a search.
struct RowResult {
    position: Visible,
    static_value: f32,
    found: f32,
    episode: Episode,
}

impl RowResult {
    fn of(actor: &mut Actor, deal: Sample, position: Visible) -> Self {
        let best = actor.choose(&position);
        let found = best.map_or_else(|| reward(&position), |end| probability(end.value));
        let mut transitions = vec![Transition { end: deal, earlier: Vec::new(), luck: 0.0 }];
        transitions.extend(best.map(|end| actor.transition(end, START_SHARE)));
        let episode = Episode { transitions, reward: best.is_none().then_some(found) };
        Self { position, static_value: probability(actor.search.static_value()), found, episode }
    }
}

/// Returns `count` orders of the unseen cards. Orders that come from the same shuffle share no card
/// in their first row, so their luck evens out sooner.
fn determinizations(position: &Visible, count: usize, rng: &mut SeededRng) -> Vec<Vec<Card>> {
    let mut unseen: Vec<Card> = position.unseen().cards().collect();
    let rows_per_shuffle = unseen.len() / COLUMNS;
    let order = |row| {
        if row % rows_per_shuffle == 0 {
            rng.shuffle(&mut unseen);
        }
        unseen.rotate_left(COLUMNS);
        unseen.clone()
    };
    (0..count).map(order).collect()
}

fn mean(values: impl ExactSizeIterator<Item = f32>) -> f32 {
    let count = values.len() as f32;
    values.sum::<f32>() / count
}
