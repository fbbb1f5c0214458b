//! Looking for a line that achieves the goal that the player asks about.

use super::chance::chance;
use super::decision::grade_line;
use super::explain::{Advice, achieves};
use super::goal::Goal;
use crate::engine::spider::expert::eval::network::Head;
use crate::engine::spider::expert::eval::networks::Networks;
use crate::engine::spider::expert::search::{EndKind, Node, NodeId, Search};
use crate::engine::spider::expert::tactics::{Breadth, Tactics};
use crate::engine::spider::shorten::shorten_plan;
use crate::rules::spider::{Card, CardCounts, Visible};
use crate::text::{counted, listed};

const POSITIONS: usize = 60_000;
/// Someone who asks for one thing wants a short way to it, so each step costs this much in
/// log-odds.
const STEP_COST: f32 = 0.1;
const MAX_LINES_TRIED: usize = 200;

/// Finds a line that achieves `goal`. If there is none, the reason says whether the goal is proven
/// impossible or the search only gave up.
pub fn pursue(visible: &Visible, goal: Goal) -> Advice {
    with_chance(visible, search_for(visible, goal))
}

/// Adds the chance to win after following `advice`, which may come from any player.
pub fn with_chance(visible: &Visible, advice: Advice) -> Advice {
    let chance = match advice.moves.as_slice() {
        [] => chance(visible),
        moves => grade_line(visible, moves, &[]).chance_after(),
    };
    Advice { chance: Some(chance), ..advice }
}

fn search_for(visible: &Visible, goal: Goal) -> Advice {
    if let Some(obstacle) = obstacle(visible, goal) {
        return Advice::bare(Vec::new(), format!("No: {obstacle}."));
    }
    let mut search = Search::new(Networks::trained_for(visible), Tactics::ALL);
    search.is_wanted =
        if goal == Goal::PrepareDeal { |ending| ending == EndKind::Deal } else { |_| false };
    for breadth in [Breadth::Basic, Breadth::Splits] {
        search.start(visible, breadth);
        search.run(POSITIONS, f32::INFINITY);
        let ending = (goal == Goal::PrepareDeal).then_some(EndKind::Deal);
        let lines = candidates(&search, goal).into_iter().take(MAX_LINES_TRIED);
        let mut lines =
            lines.map(|id| shorten_plan(visible, &search.line_to(visible, id, ending).0));
        if let Some(line) = lines.find(|line| achieves(visible, line, goal)) {
            return Advice { goal: Some(goal), ..Advice::explaining(visible, line) };
        }
    }
    Advice::bare(
        Vec::new(),
        if search.is_exhausted() && candidates(&search, goal).is_empty() {
            format!(
                "No: you cannot {goal} without first turning a card, finishing a run or dealing."
            )
        } else {
            format!(
                "No way to {goal} was found in {}, though there may be one.",
                counted(search.nodes.len(), "position")
            )
        },
    )
}

/// Why the goal is impossible, if that is plain without a search.
fn obstacle(visible: &Visible, goal: Goal) -> Option<String> {
    if visible.is_won() {
        return Some("the game is won".into());
    }
    match goal {
        Goal::PrepareDeal if visible.deals_left() == 0 => Some("the stock is used up".into()),
        Goal::TurnCard if visible.face_down() == 0 => {
            Some("every card on the table is face up".into())
        }
        Goal::CompleteSuit => missing_ranks(visible),
        _ => None,
    }
}

/// Says which ranks are not yet face up in the suit that is nearest to complete. Returns `None` if
/// some suit has all thirteen.
fn missing_ranks(visible: &Visible) -> Option<String> {
    let in_sight: CardCounts = visible.face_up_cards().collect();
    let unseen = visible.unseen();
    let missing = |suit| Card::of_suit(suit).filter(|&card| in_sight.of(card) == 0).collect();
    let is_in_play = |cards: &Vec<Card>| cards.iter().all(|&card| unseen.of(card) > 0);
    let suits = visible.variant().suits.runs();
    let nearest = suits.map(missing).filter(is_in_play).min_by_key(Vec::len)?;
    Some(format!(
        "no suit has all thirteen ranks face up. The nearest, {}, lacks the {}",
        nearest.first()?.suit.name(),
        listed(nearest.iter().rev().map(|card| card.rank.name()), "and")
    ))
}

/// The positions found that meet the goal, best first.
fn candidates(search: &Search, goal: Goal) -> Vec<NodeId> {
    let root = &search.nodes[0];
    let runs = |node: &Node| {
        node.columns.values().map(|&id| search.stacks.runs(id).count()).sum::<usize>()
    };
    let meets_goal = |node: &Node| match goal {
        Goal::CompleteSuit => node.removed != root.removed,
        Goal::EmptyColumn => node.empties > root.empties,
        Goal::TurnCard => node.columns.values().any(|&id| search.stacks[id].is_about_to_turn()),
        Goal::JoinRuns => runs(node) < runs(root),
        Goal::PrepareDeal => false,
    };
    let deals =
        search.ends.iter().filter(|end| goal == Goal::PrepareDeal && end.ending == EndKind::Deal);
    let others = (0..).zip(&search.nodes).filter(|(_, node)| meets_goal(node));
    let others =
        others.map(|(id, node)| (id, node.value(Head::PlayOn) - STEP_COST * f32::from(node.depth)));
    let mut found: Vec<(NodeId, f32)> =
        deals.map(|end| (end.node, end.value)).chain(others).collect();
    found.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    found.into_iter().map(|(id, _)| id).collect()
}
