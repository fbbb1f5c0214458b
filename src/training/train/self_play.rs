//! Games that the expert plays against the cards, turned into lessons for its networks.
//!
//! A game that is nearly won teaches little, and is mostly cut short. Few games are still close at
//! their last deals, where the most is decided, so those that are go on with several rows.
//!
//! The luck of each new card is taken out of its lesson's target. Luck averages to zero whatever
//! the network thinks, so that adds no bias, and it removes much of the noise.

use super::lesson::{Decision, Episode};
use super::player::{Player, fraction};
use super::rehearsal::{Sequel, rehearse, rehearse_near_miss};
use crate::engine::spider::expert::network::probability;
use crate::engine::spider::expert::search::{End, Ending};
use crate::engine::spider::expert::trial::befalling;
use crate::engine::spider::expert::worth::{reward, stake};
use crate::rules::spider::{Card, Visible};

/// In a game with whims, the share of plans that are one, and how far they typically lag.
const WHIMS: f32 = 0.12;
const WHIM_SPREAD: f32 = 0.05;
/// The share of plans whose start is a lesson too.
const START_SHARE: f32 = 0.5;
/// A stage may be cut short once its chance of being lost is below this share of the opening's.
const DOUBT: f32 = 0.35;
/// The share of stages that go on however sure the win, and of those that begin with it all but sure.
const PLAYED_OUT: f32 = 0.08;
const SURE_PLAYED_OUT: f32 = 0.45;
/// For each number of deals left, how many branches a game as close as its opening has after a
/// deal, and how often that deal is rehearsed.
const BRANCHES: [f32; 6] = [0.0, 2.5, 1.6, 1.2, 1.0, 1.0];
const REHEARSALS: [f32; 6] = [0.0, 20.0, 10.0, 6.0, 4.0, 3.0];
/// Keeps an opening that looks decided from branching without end.
const MIN_STAKE: f32 = 0.15;

/// The play from one deal to the next.
struct Stage {
    table: Visible,
    /// The chance that the last plan promised, with the luck since then.
    expected: f32,
    /// The share of the game's score that rests on it.
    share: f32,
}

/// A game and all its branches.
pub struct Game<'m> {
    player: Player<'m>,
    has_whims: bool,
    /// The network's log-odds at the start.
    opening: f32,
    stages: Vec<Stage>,
    pub episodes: Vec<Episode>,
    /// The first estimate of the reward, plus each later surprise with the luck taken out. Whims
    /// make it too high.
    pub score: f32,
}

impl<'m> Game<'m> {
    pub fn play(mut player: Player<'m>, table: Visible, has_whims: bool) -> Self {
        let opening = player.glance(&table);
        let score = probability(opening);
        let stages = vec![Stage { table, expected: score, share: 1.0 }];
        let mut game = Self { player, has_whims, opening, stages, episodes: Vec::new(), score };
        while let Some(stage) = game.stages.pop() {
            game.play_stage(stage);
        }
        game
    }

    fn play_stage(&mut self, Stage { mut table, mut expected, share }: Stage) {
        let (sure, mut decisions) = (self.sure_enough(expected), Vec::new());
        while let Some(best) = self.player.choose(&table) {
            self.score += share * (probability(best.value) - expected);
            let mut decision = self.player.decision(best, START_SHARE);
            let is_settled = probability(best.value) > sure;
            let end = self.whim().unwrap_or(best);
            // Earlier plans learn from the best end, not from a whim or from one row's luck.
            if is_settled || end != best || end.ending == Ending::Deal {
                decision.on_the_way.extend(self.player.fillings(best));
                decisions.push(decision);
                self.keep(std::mem::take(&mut decisions), None);
                if is_settled {
                    return;
                } else if end.ending == Ending::Deal {
                    return self.deal(&table, end, share);
                }
                decision = self.player.decision(end, 0.0);
            }
            let (next, luck) = self.advance(&table, end);
            // A rehearsal overwrites the search, so it must follow `advance`.
            self.episodes.extend(rehearse_near_miss(&mut self.player, &table, best));
            (table, decision.luck) = (next, luck);
            expected = probability(end.value) + decision.luck;
            decisions.push(decision);
        }
        self.score += share * (reward(&table) - expected);
        self.keep(decisions, Some(reward(&table)));
    }

    fn keep(&mut self, decisions: Vec<Decision>, reward: Option<f32>) {
        if !decisions.is_empty() {
            self.episodes.push(Episode { decisions, reward });
        }
    }

    /// The chance above which a stage that begins with `expected` is cut short.
    fn sure_enough(&mut self, expected: f32) -> f32 {
        let doubt = DOUBT * (1.0 - probability(self.opening));
        let played_out = if 1.0 - expected < doubt / 2.0 { SURE_PLAYED_OUT } else { PLAYED_OUT };
        1.0 - doubt * (fraction(&mut self.player.rng) - played_out)
    }

    fn whim(&mut self) -> Option<End> {
        let is_due = self.has_whims && fraction(&mut self.player.rng) < WHIMS;
        if is_due { self.player.whim(WHIM_SPREAD, |_| true) } else { None }
    }

    /// The table after `end` of the last search, and how lucky the card was if one turned.
    fn advance(&mut self, start: &Visible, end: End) -> (Visible, f32) {
        let reached = self.player.search.table_at(start, end.node);
        let unseen: Vec<Card> = reached.unseen().cards().collect();
        let mut future = unseen.clone();
        self.player.rng.shuffle(&mut future);
        let next = befalling(reached, end.ending, &mut &future[..]);
        let Ending::Turn(column) = end.ending else { return (next, 0.0) };
        let mut value = self.player.search.glance_after_turning(end.node, column);
        let total: f32 =
            unseen.chunk_by(Card::eq).map(|copies| value(copies[0]) * copies.len() as f32).sum();
        let usual = total / unseen.len() as f32;
        let luck = next.pile(column).top().map_or(0.0, |turned| value(turned) - usual);
        (next, luck)
    }

    /// Rehearses a deal and branches at it, both as often as it deserves.
    fn deal(&mut self, start: &Visible, end: End, share: f32) {
        let closeness = stake(end.value) / stake(self.opening).max(MIN_STAKE);
        let branches = (share * closeness * BRANCHES[start.deals_left()]).round().max(1.0);
        let rehearsals = share.sqrt() * closeness * REHEARSALS[start.deals_left()];
        let rehearsals = (rehearsals + fraction(&mut self.player.rng)) as usize;
        let (episodes, sequels) =
            rehearse(&mut self.player, start, end, rehearsals, branches as usize);
        self.episodes.extend(episodes);
        self.stages.extend(sequels.into_iter().map(|Sequel { table, luck }| Stage {
            table,
            expected: probability(end.value) + luck,
            share: share / branches,
        }));
    }
}
