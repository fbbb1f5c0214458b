//! Reviewing the games of a survey, to see where each player gives its chance away.
//!
//! A game's result is only one bit, and is mostly luck. The chance lost at each decision leaves the
//! luck out, so it tells players apart in far fewer games.

use std::collections::BTreeMap;

use rayon::prelude::*;
use serde::Serialize;

use super::deal::DealId;
use super::record::{GameId, Record, RecordError, ReplayedGame, SOLVER};
use super::statistics::Estimate;
use crate::engine::budget::Cancel;
use crate::engine::spider::coach::{Decision, Review, grade_line, review};
use crate::rules::spider::{Move, Variant};

const WORST_KEPT: usize = 5;
/// A stage is the play between two deals. A custom position may have more than five rows to deal,
/// and its extra stages count as the first.
const STAGES: usize = 6;

/// The games that are waiting to be reviewed. A game that is added twice is kept once.
#[derive(Default)]
pub struct ReviewQueue(BTreeMap<GameId, ReplayedGame>);

/// The reviewed games of each player.
#[derive(Default)]
pub struct ReviewedGames(BTreeMap<(Variant, String), BTreeMap<DealId, GameLosses>>);

struct GameLosses {
    /// The chance lost in each stage, indexed by the number of deals left.
    by_stage: [f64; STAGES],
    error_rate: Option<f64>,
    worst: Vec<BadDecision>,
}

/// What the review of one player's games found.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ReviewStats {
    /// The chance to win that the player gave away in an average game, from 0 to 1.
    pub loss: Estimate,
    /// The points of chance that the player gave away in an average decision, until the game was as
    /// good as lost. It is `None` if there was no such decision.
    ///
    /// The rate ranks versions of one player, but not players of different styles.
    pub error_rate: Option<Estimate>,
    /// The mean loss split by stage, from the opening to the end.
    pub stages: Vec<StageLoss>,
    /// The player's costliest decisions, the worst first.
    pub worst: Vec<BadDecision>,
}

/// The loss in one stage, which is the play between two deals.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct StageLoss {
    /// The number of rows in the stock during this stage.
    pub deals_left: usize,
    /// The mean chance given away in this stage of a game.
    pub loss: f64,
}

/// One costly decision in a survey.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct BadDecision {
    /// The deal's name, such as `17` or `shuffle 3 of seed 1`.
    pub deal: String,
    /// The number of the decision's first move, counting from 1.
    #[serde(rename = "move")]
    pub first_move: usize,
    /// The chance to win that the decision gave away.
    pub loss: f64,
    /// The moves played.
    #[serde(serialize_with = "as_texts")]
    pub played: Vec<Move>,
    /// A line that wins back most of the loss.
    #[serde(serialize_with = "as_texts")]
    pub better: Vec<Move>,
    /// Why the better line is better, in a player's words.
    pub reason: String,
}

fn as_texts<S: serde::Serializer>(moves: &[Move], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(moves.iter().map(Move::to_string))
}

impl ReviewQueue {
    /// Queues a game. The solver's games are left out, because a review judges from what was
    /// visible.
    pub fn add(&mut self, record: &Record) -> Result<(), RecordError> {
        let id = record.id()?;
        if id.player != SOLVER && !self.0.contains_key(&id) {
            self.0.insert(id, record.replay()?);
        }
        Ok(())
    }

    pub fn games(&self) -> u64 {
        self.0.len() as u64
    }

    /// Reviews every game, and calls `progress` after each. If `threads` is zero, every core is
    /// used.
    pub fn review(
        self,
        threads: usize,
        progress: impl Fn() + Sync,
    ) -> Result<ReviewedGames, rayon::ThreadPoolBuildError> {
        let review_one = |(id, replay): (GameId, ReplayedGame)| {
            let losses = GameLosses::of(id.deal, &replay);
            progress();
            (id, losses)
        };
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
        let games: Vec<_> =
            pool.install(|| self.0.into_iter().par_bridge().map(review_one).collect());
        let mut reviews = ReviewedGames::default();
        for (id, losses) in games {
            reviews.0.entry((id.variant, id.player)).or_default().insert(id.deal, losses);
        }
        Ok(reviews)
    }
}

/// Reviews a game, and charges the player for stopping. A survey's game is over, so whatever chance
/// was left at its end has been given away too.
fn review_to_the_end(replay: &ReplayedGame) -> Review {
    let mut review = review(&replay.game().as_seen(), &Cancel::default(), |_, _| ())
        .expect("nothing cancels it");
    let position = replay.end.visible();
    if !position.is_won() && review.end > 0.0 {
        review.steps.push(Decision {
            first: replay.moves.len() + 1,
            chance: review.end,
            loss: review.end,
            reason: "It stopped with the game still open.".into(),
            ..grade_line(position, &[], &[])
        });
    }
    review
}

impl GameLosses {
    fn of(deal: DealId, replay: &ReplayedGame) -> Self {
        let review = review_to_the_end(replay);
        let mut by_stage = [0.0; STAGES];
        for step in &review.steps {
            by_stage[step.position.deals_left().min(STAGES - 1)] += step.loss;
        }
        let error_rate = review.error_rate();
        let costly = review.steps.into_iter().filter(|step| step.loss > 0.0);
        let worst = worst_of(costly.map(|step| BadDecision {
            deal: deal.to_string(),
            first_move: step.first,
            loss: step.loss,
            better: step.better(),
            played: step.played,
            reason: step.reason,
        }));
        Self { by_stage, error_rate, worst }
    }
}

fn worst_of(decisions: impl Iterator<Item = BadDecision>) -> Vec<BadDecision> {
    let mut worst: Vec<BadDecision> = decisions.collect();
    worst.sort_by(|a, b| b.loss.total_cmp(&a.loss));
    worst.truncate(WORST_KEPT);
    worst
}

impl ReviewedGames {
    pub(super) fn stats(&self, variant: Variant, player: &str) -> Option<ReviewStats> {
        let games = self.0.get(&(variant, player.into()))?;
        let stage = |deals_left: usize| {
            let total: f64 = games.values().map(|game| game.by_stage[deals_left]).sum();
            StageLoss { deals_left, loss: total / games.len() as f64 }
        };
        Some(ReviewStats {
            loss: Estimate::of(games.values().map(|game| game.by_stage.iter().sum()))?,
            error_rate: Estimate::of(games.values().filter_map(|game| game.error_rate)),
            stages: (0..STAGES).rev().map(stage).collect(),
            worst: worst_of(games.values().flat_map(|game| game.worst.iter().cloned())),
        })
    }

    /// The first player's error rate minus the second's, on the deals that both played.
    pub(super) fn difference(&self, variant: Variant, players: [&str; 2]) -> Option<Estimate> {
        let [first, second] = players.map(|player| self.0.get(&(variant, player.into())));
        let second = second?;
        Estimate::of(
            first?
                .iter()
                .filter_map(|(deal, ours)| Some(ours.error_rate? - second.get(deal)?.error_rate?)),
        )
    }
}
