//! Games that the expert plays against the cards, turned into lessons for its network.

use super::lesson::{Decision, Episode, Lesson};
use super::luck;
use crate::engine::spider::expert::MARGIN;
use crate::engine::spider::expert::network::{Network, Question, probability};
use crate::engine::spider::expert::search::{Ending, NodeId, ROOT, Search};
use crate::engine::spider::expert::tactics::{Breadth, Tactics};
use crate::engine::spider::expert::worth::consolation;
use crate::rules::chance::Chance;
use crate::rules::spider::{Board, Move};

/// With no end in sight, the search goes on this many times longer before it gives up.
const PERSISTENCE: usize = 3;
/// The share of games that go on to the end however sure the win.
const PLAYED_OUT: f32 = 0.15;
/// The rest may be cut short once their chance of being lost is below this.
const DOUBT: f32 = 0.06;

/// Plays one game, and scores it: its reward or its last estimate, less its luck.
pub fn play(
    network: &Network,
    mut board: Board,
    positions: usize,
    chance: &mut Chance,
) -> (f32, Episode) {
    let mut search = Search::new(network, Tactics::ALL);
    let mut decisions = Vec::new();
    // The surer a win, the less it teaches, so the fewer games are played on that far.
    let settled = (chance.below(1000) as f32 / 1000.0 - PLAYED_OUT) * DOUBT;
    while !board.visible().is_won() {
        search.start(board.visible(), Breadth::Sensible);
        search.run(positions, MARGIN);
        if search.ends.is_empty() {
            search.run(positions * PERSISTENCE, MARGIN);
        }
        let Some(end) = search.best() else { break };
        let (line, reached) = search.line_to(board.visible(), end.node, Some(end.ending));
        let Some((&last, quiet)) = line.split_last() else { break };
        let Some((next, outcome)) =
            board.play_all(quiet).ok().and_then(|board| board.play(last).ok())
        else {
            break;
        };
        let question = if last == Move::Deal { Question::Deal } else { Question::PlayOn };
        let mut on_the_way =
            if last == Move::Deal { lessons_of_filling(&mut search, end.node) } else { Vec::new() };
        on_the_way.push(Lesson::of(&mut search, ROOT, Question::PlayOn));
        let end_lesson = Lesson::of(&mut search, end.node, question);
        let luck = match (end.ending, outcome.turned.first()) {
            _ if last == Move::Deal => {
                luck::of_deal(&mut search, &reached, &outcome.moved, positions, chance)
            }
            (Ending::Turn(column), Some(&(_, card))) => {
                luck::of_turn(&mut search, end.node, column, board.visible().unseen(), card)
            }
            _ => 0.0,
        };
        decisions.push(Decision { end: end_lesson, on_the_way, luck });
        if 1.0 - probability(end.value) < settled {
            let score = probability(end.value) + luck - total_luck(&decisions);
            return (score, Episode { decisions, reward: None });
        }
        board = next;
    }
    let is_won = board.visible().is_won();
    let reward = if is_won { 1.0 } else { consolation(board.visible()) };
    (reward - total_luck(&decisions), Episode { decisions, reward: Some(reward) })
}

fn total_luck(decisions: &[Decision]) -> f32 {
    decisions.iter().map(|decision| decision.luck).sum()
}

/// The positions that led to a deal while its holes were being filled.
fn lessons_of_filling(search: &mut Search, end: NodeId) -> Vec<Lesson> {
    let before_fill = |&id: &NodeId| {
        let node = &search.nodes[id as usize];
        (search.nodes[node.parent as usize].holes > node.holes).then_some(node.parent)
    };
    let unfilled: Vec<NodeId> = std::iter::successors(Some(end), before_fill).skip(1).collect();
    unfilled.into_iter().map(|id| Lesson::of(search, id, Question::Deal)).collect()
}
