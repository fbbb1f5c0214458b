//! Trying one deal with many rows.
//!
//! A game has only five deals, and each is far noisier than a turned card, yet every other plan
//! learns its worth from them. So a deal is rehearsed: a row is dealt, one plan is found, and that
//! is a lesson. Half the rehearsals go to other ways of preparing the deal.

use super::lesson::{Decision, Episode, Lesson};
use super::player::{Player, fraction};
use crate::engine::spider::expert::network::probability;
use crate::engine::spider::expert::search::{End, Ending};
use crate::engine::spider::expert::trial::befalling;
use crate::engine::spider::expert::worth::{reward, stake};
use crate::rules::rng::SeededRng;
use crate::rules::spider::{COLUMNS, Card, Visible};

/// The luck of a row is measured against at least this many.
const FEWEST_ROWS: usize = 14;
/// How far, in log-odds, the other ways of preparing typically lag.
const SPREAD: f32 = 0.08;
/// Tables just dealt are the hardest to judge, and would swamp the lessons of all other starts.
const START_SHARE: f32 = 0.1;
/// A deal that loses to another plan by less than this, in log-odds, is a near miss. With the game
/// in the balance, this share of them are rehearsed, each with this many rows.
const NEAR_MISS: f32 = 0.3;
const NEAR_MISS_SHARE: f32 = 0.6;
const NEAR_MISS_ROWS: usize = 3;

/// A table that the game may go on from, and how lucky its row was.
pub struct Sequel {
    pub table: Visible,
    pub luck: f32,
}

/// Rehearses the deal at `end` of the last search, from `start`, at least `count` times. Returns
/// an episode for each, and `sequels` of the rows for the game to go on with.
pub fn rehearse(
    player: &mut Player,
    start: &Visible,
    end: End,
    count: usize,
    sequels: usize,
) -> (Vec<Episode>, Vec<Sequel>) {
    let chosen = (player.search.table_at(start, end.node), player.lesson(end));
    let faithful = (count / 2).max(sequels + 1);
    let mut setups = vec![chosen.clone(); faithful];
    for _ in faithful..count {
        let other = player.whim(SPREAD, |end| end.ending == Ending::Deal).unwrap_or(end);
        setups.push((player.search.table_at(start, other.node), player.lesson(other)));
    }
    let futures = futures(&chosen.0, setups.len().max(FEWEST_ROWS), &mut player.rng);
    let dealt = |table, future: &Vec<Card>| befalling(table, Ending::Deal, &mut &future[..]);

    let mut outcomes: Vec<Outcome> = Vec::new();
    for ((table, lesson), future) in setups.into_iter().zip(&futures) {
        outcomes.push(Outcome::of(player, lesson, dealt(table, future)));
    }
    // A row's luck is always read from the chosen table, so that all rows share one average.
    let mut glances: Vec<f32> = outcomes[..faithful].iter().map(|it| it.glance).collect();
    for future in &futures[faithful..] {
        glances.push(probability(player.glance(&dealt(chosen.0.clone(), future))));
    }
    let usual_glance = mean(glances.iter().copied());
    let usual_surprise = mean(outcomes[..faithful].iter().map(|it| it.found - it.glance));

    let sequel = |outcome: &Outcome| Sequel {
        table: outcome.table.clone(),
        luck: outcome.found - usual_glance - usual_surprise,
    };
    let sequels = outcomes[..sequels].iter().map(sequel).collect();
    let episode = |(Outcome { mut episode, .. }, glance): (Outcome, f32)| {
        episode.decisions[0].luck = glance - usual_glance;
        episode
    };
    (outcomes.into_iter().zip(glances).map(episode).collect(), sequels)
}

/// Sometimes rehearses a deal that came close to the `best` end of the last search. Otherwise the
/// network would learn only from deals that were due, and have to guess at the early ones.
pub fn rehearse_near_miss(player: &mut Player, start: &Visible, best: End) -> Vec<Episode> {
    let is_near = |end: &End| end.ending == Ending::Deal && end.value > best.value - NEAR_MISS;
    match player.search.best_of_each().into_iter().find(is_near) {
        Some(deal) if fraction(&mut player.rng) < NEAR_MISS_SHARE * stake(best.value) => {
            rehearse(player, start, deal, NEAR_MISS_ROWS, 0).0
        }
        _ => Vec::new(),
    }
}

/// What came of one row: the table, and its chance at a glance and after a search.
struct Outcome {
    table: Visible,
    glance: f32,
    found: f32,
    episode: Episode,
}

impl Outcome {
    fn of(player: &mut Player, deal: Lesson, table: Visible) -> Self {
        let best = player.choose(&table);
        let found = best.map_or_else(|| reward(&table), |end| probability(end.value));
        let mut decisions = vec![Decision { end: deal, on_the_way: Vec::new(), luck: 0.0 }];
        decisions.extend(best.map(|end| player.decision(end, START_SHARE)));
        let episode = Episode { decisions, reward: best.is_none().then_some(found) };
        Self { table, glance: probability(player.search.glance()), found, episode }
    }
}

/// Orders of the unseen cards. Those from one shuffle share no card in their first row, so their
/// luck evens out sooner.
fn futures(table: &Visible, count: usize, rng: &mut SeededRng) -> Vec<Vec<Card>> {
    let mut unseen: Vec<Card> = table.unseen().cards().collect();
    let rows_per_shuffle = unseen.len() / COLUMNS;
    let future = |row| {
        if row % rows_per_shuffle == 0 {
            rng.shuffle(&mut unseen);
        }
        unseen.rotate_left(COLUMNS);
        unseen.clone()
    };
    (0..count).map(future).collect()
}

fn mean(values: impl ExactSizeIterator<Item = f32>) -> f32 {
    let count = values.len() as f32;
    values.sum::<f32>() / count
}
