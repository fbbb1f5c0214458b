//! Self-play: the expert plays games, which become samples for its networks.
//!
//! A game that is nearly won teaches little, and is usually cut short. The last deals decide the
//! most, but few games are still close by then, so a close game branches with several rows.
//!
//! The luck of each new card is taken out of its sample's target. Luck averages to zero whatever
//! the network thinks, so that adds no bias, and it removes much of the noise.

use super::actor::Actor;
use super::resample::{Branch, resample_deal, resample_near_miss};
use super::sample::{Episode, Transition};
use crate::engine::spider::expert::eval::network::probability;
use crate::engine::spider::expert::eval::networks::{reward, uncertainty};
use crate::engine::spider::expert::rollout::reveal_cards;
use crate::engine::spider::expert::search::{End, EndKind};
use crate::rules::spider::{Card, Visible};
use crate::training::nn::fraction;

/// In a game that explores, the share of plans that are drawn at random, and the temperature.
const EXPLORATION_RATE: f32 = 0.12;
const EXPLORATION_TEMPERATURE: f32 = 0.05;
/// The share of plans whose start is a sample too.
const START_SHARE: f32 = 0.5;
/// A segment may be cut short once its chance of being lost is below this share of the opening's.
const CUTOFF_RISK: f32 = 0.35;
/// The share of segments that are never cut short. `SURE_PLAYED_OUT` applies instead to segments
/// that begin nearly won.
const PLAYED_OUT: f32 = 0.08;
const SURE_PLAYED_OUT: f32 = 0.45;
/// For each number of deals left, how many branches follow a deal, and how often the deal is
/// resampled. These apply to a game that is as close as it was at its opening.
const BRANCHES: [f32; 6] = [0.0, 2.5, 1.6, 1.2, 1.0, 1.0];
const RESAMPLES: [f32; 6] = [0.0, 20.0, 10.0, 6.0, 4.0, 3.0];
/// A floor for the opening's uncertainty, or a game whose opening looks decided would branch
/// without end.
const MIN_UNCERTAINTY: f32 = 0.15;

/// The play from one deal to the next.
struct Segment {
    position: Visible,
    /// The last plan's value, plus the luck since then.
    expected: f32,
    /// The segment's weight in the game's score.
    share: f32,
}

/// A game and all its branches.
pub struct SelfPlay<'m> {
    actor: Actor<'m>,
    is_exploring: bool,
    /// The network's log-odds at the start.
    opening: f32,
    segments: Vec<Segment>,
    pub episodes: Vec<Episode>,
    /// The first estimate of the reward, plus each later residual with the luck taken out.
    /// Exploration makes it too high.
    pub score: f32,
}

impl<'m> SelfPlay<'m> {
    pub fn play(mut actor: Actor<'m>, position: Visible, is_exploring: bool) -> Self {
        let opening = actor.static_value(&position);
        let score = probability(opening);
        let segments = vec![Segment { position, expected: score, share: 1.0 }];
        let mut game = Self { actor, is_exploring, opening, segments, episodes: Vec::new(), score };
        while let Some(segment) = game.segments.pop() {
            game.play_segment(segment);
        }
        game
    }

    fn play_segment(&mut self, Segment { mut position, mut expected, share }: Segment) {
        let (cutoff, mut transitions) = (self.cutoff(expected), Vec::new());
        while let Some(best) = self.actor.choose(&position) {
            self.score += share * (probability(best.value) - expected);
            let mut transition = self.actor.transition(best, START_SHARE);
            let is_settled = probability(best.value) > cutoff;
            let end = self.explore().unwrap_or(best);
            // Earlier plans learn from the best end, not from an exploratory one or from one row's
            // luck.
            if is_settled || end != best || end.ending == EndKind::Deal {
                transition.earlier.extend(self.actor.fillings(best));
                transitions.push(transition);
                self.push(std::mem::take(&mut transitions), None);
                if is_settled {
                    return;
                } else if end.ending == EndKind::Deal {
                    return self.deal(&position, end, share);
                }
                transition = self.actor.transition(end, 0.0);
            }
            let (next, luck) = self.advance(&position, end);
            // A resampling overwrites the search, so it must follow `advance`.
            self.episodes.extend(resample_near_miss(&mut self.actor, &position, best));
            (position, transition.luck) = (next, luck);
            expected = probability(end.value) + transition.luck;
            transitions.push(transition);
        }
        self.score += share * (reward(&position) - expected);
        self.push(transitions, Some(reward(&position)));
    }

    fn push(&mut self, transitions: Vec<Transition>, reward: Option<f32>) {
        if !transitions.is_empty() {
            self.episodes.push(Episode { transitions, reward });
        }
    }

    /// The chance above which a segment that begins with `expected` is cut short.
    fn cutoff(&mut self, expected: f32) -> f32 {
        let risk = CUTOFF_RISK * (1.0 - probability(self.opening));
        let played_out = if 1.0 - expected < risk / 2.0 { SURE_PLAYED_OUT } else { PLAYED_OUT };
        1.0 - risk * (fraction(&mut self.actor.rng) - played_out)
    }

    fn explore(&mut self) -> Option<End> {
        let is_due = self.is_exploring && fraction(&mut self.actor.rng) < EXPLORATION_RATE;
        if is_due { self.actor.explore(EXPLORATION_TEMPERATURE, |_| true) } else { None }
    }

    /// The position after `end` of the last search, and how lucky the card was if one turned.
    fn advance(&mut self, start: &Visible, end: End) -> (Visible, f32) {
        let reached = self.actor.search.position_at(start, end.node);
        let unseen: Vec<Card> = reached.unseen().cards().collect();
        let mut order = unseen.clone();
        self.actor.rng.shuffle(&mut order);
        let next = reveal_cards(reached, end.ending, &mut &order[..]);
        let EndKind::Turn(column) = end.ending else { return (next, 0.0) };
        let mut value = self.actor.search.value_after_turning(end.node, column);
        let total: f32 =
            unseen.chunk_by(Card::eq).map(|copies| value(copies[0]) * copies.len() as f32).sum();
        let mean_value = total / unseen.len() as f32;
        let luck = next.pile(column).top().map_or(0.0, |turned| value(turned) - mean_value);
        (next, luck)
    }

    /// Resamples a deal and branches at it. The closer the game, the more it does of both.
    fn deal(&mut self, start: &Visible, end: End, share: f32) {
        let closeness = uncertainty(end.value) / uncertainty(self.opening).max(MIN_UNCERTAINTY);
        let branches = (share * closeness * BRANCHES[start.deals_left()]).round().max(1.0);
        let resamples = share.sqrt() * closeness * RESAMPLES[start.deals_left()];
        let resamples = (resamples + fraction(&mut self.actor.rng)) as usize;
        let (episodes, kept) =
            resample_deal(&mut self.actor, start, end, resamples, branches as usize);
        self.episodes.extend(episodes);
        self.segments.extend(kept.into_iter().map(|Branch { position, luck }| Segment {
            position,
            expected: probability(end.value) + luck,
            share: share / branches,
        }));
    }
}
