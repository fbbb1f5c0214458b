//! Games that the expert plays against the cards, turned into lessons for its network.
//!
//! A game that is nearly won teaches little, and is mostly cut short. Few games are still close at
//! their last deals, where the most is decided, so those that are get dealt several ways.

use super::MARGIN;
use super::lesson::{Decision, Episode, Lesson};
use super::luck;
use crate::engine::spider::expert::network::{Network, Question, probability};
use crate::engine::spider::expert::search::{End, Ending, NodeId, ROOT, Search};
use crate::engine::spider::expert::tactics::{Breadth, Tactics};
use crate::engine::spider::expert::trial::befalling;
use crate::engine::spider::expert::worth::{consolation, stake};
use crate::rules::chance::Chance;
use crate::rules::spider::{Card, Visible};

/// With no end in sight, the search goes on this many times longer before it gives up.
const PERSISTENCE: usize = 3;
/// The share of branches that go on to the end however sure the win.
const PLAYED_OUT: f32 = 0.15;
/// The rest may be cut short once their chance of being lost is below this share of the start's.
const DOUBT: f32 = 0.2;
/// For each number of deals left, how many branches a game as close as its start has after a deal.
const BRANCHES: [f32; 6] = [0.0, 2.0, 1.4, 1.0, 1.0, 1.0];
/// Keeps a start that looks decided from branching without end.
const LEAST_STAKE: f32 = 0.15;

/// A deal that is yet to be tried with another row.
#[derive(Clone)]
struct Fork {
    table: Visible,
    lesson: Lesson,
    end: End,
    /// The share of the game's score that rests on it.
    share: f32,
}

/// A game and all its branches.
pub struct Game<'n> {
    search: Search<'n>,
    positions: usize,
    chance: Chance,
    /// The network's log-odds at the start.
    opening: f32,
    forks: Vec<Fork>,
    /// The first estimate of the reward, plus each later surprise with the luck taken out.
    score: f32,
}

impl<'n> Game<'n> {
    /// Plays from `start`, judging `positions` for each plan. Returns the score and the branches.
    pub fn play(
        network: &'n Network,
        start: Visible,
        positions: usize,
        chance: Chance,
    ) -> (f32, Vec<Episode>) {
        let mut search = Search::new(network, Tactics::ALL);
        search.start(&start, Breadth::Sensible);
        let (opening, score) = (search.glance(), probability(search.glance()));
        let mut game = Self { search, positions, chance, opening, forks: Vec::new(), score };
        let mut episodes = vec![game.play_on(Vec::new(), start, score, 1.0)];
        while let Some(Fork { table, lesson, end, share }) = game.forks.pop() {
            let (next, luck) = game.draw_cards(table, end);
            let deal = Decision { end: lesson, on_the_way: Vec::new(), luck };
            episodes.push(game.play_on(vec![deal], next, probability(end.value) + luck, share));
        }
        (game.score, episodes)
    }

    fn play_on(
        &mut self,
        mut decisions: Vec<Decision>,
        mut table: Visible,
        mut expected: f32,
        mut share: f32,
    ) -> Episode {
        let doubt = DOUBT * (1.0 - probability(self.opening));
        let settled = (self.chance.below(1000) as f32 / 1000.0 - PLAYED_OUT) * doubt;
        while let Some(end) = self.choose(&table) {
            let found = probability(end.value);
            self.score += share * (found - expected);
            let (question, mut on_the_way) = match end.ending {
                Ending::Deal => (Question::Deal, self.lessons_of_filling(end.node)),
                _ => (Question::PlayOn, Vec::new()),
            };
            let lesson = Lesson::of(&mut self.search, end.node, question);
            if 1.0 - found < settled {
                decisions.push(Decision { end: lesson, on_the_way, luck: 0.0 });
                return Episode { decisions, reward: None };
            }
            on_the_way.push(Lesson::of(&mut self.search, ROOT, Question::PlayOn));
            let reached = self.search.table_at(&table, end.node);
            if end.ending == Ending::Deal {
                share =
                    self.fork(Fork { table: reached.clone(), lesson: lesson.clone(), end, share });
            }
            let (next, luck) = self.draw_cards(reached, end);
            decisions.push(Decision { end: lesson, on_the_way, luck });
            (table, expected) = (next, found + luck);
        }
        let reward = if table.is_won() { 1.0 } else { consolation(&table) };
        self.score += share * (reward - expected);
        Episode { decisions, reward: Some(reward) }
    }

    /// Sets aside as many more tries of a deal as it deserves, and returns the share of each.
    fn fork(&mut self, deal: Fork) -> f32 {
        let closeness = stake(deal.end.value) / stake(self.opening).max(LEAST_STAKE);
        let deserved = deal.share * closeness * BRANCHES[deal.table.deals_left()];
        let tries = (deserved.round() as usize).max(1);
        let share = deal.share / tries as f32;
        self.forks.extend(std::iter::repeat_n(Fork { share, ..deal }, tries - 1));
        share
    }

    fn choose(&mut self, table: &Visible) -> Option<End> {
        self.search.start(table, Breadth::Sensible);
        self.search.run(self.positions, MARGIN);
        if self.search.ends.is_empty() {
            self.search.run(self.positions * PERSISTENCE, MARGIN);
        }
        self.search.best()
    }

    /// The table once the next cards have come to the one `reached`, and how lucky they were. The
    /// luck of a turn is read from the search that found `end`.
    fn draw_cards(&mut self, reached: Visible, end: End) -> (Visible, f32) {
        let unseen = reached.unseen();
        let mut future: Vec<Card> = unseen.cards().collect();
        self.chance.shuffle(&mut future);
        let next = befalling(reached.clone(), end.ending, &mut &future[..]);
        let luck = match end.ending {
            Ending::Deal => {
                luck::of_deal(&mut self.search, &reached, &future, self.positions, &mut self.chance)
            }
            Ending::Turn(column) => next.pile(column).top().map_or(0.0, |card| {
                luck::of_turn(&mut self.search, end.node, column, unseen, card)
            }),
            Ending::Removal => 0.0,
        };
        (next, luck)
    }

    /// The positions that led to a deal while its holes were being filled.
    fn lessons_of_filling(&mut self, end: NodeId) -> Vec<Lesson> {
        let search = &mut self.search;
        let before_fill = |&id: &NodeId| {
            let node = &search.nodes[id as usize];
            (search.nodes[node.parent as usize].holes > node.holes).then_some(node.parent)
        };
        let unfilled: Vec<NodeId> = std::iter::successors(Some(end), before_fill).skip(1).collect();
        unfilled.into_iter().map(|id| Lesson::of(search, id, Question::Deal)).collect()
    }
}
