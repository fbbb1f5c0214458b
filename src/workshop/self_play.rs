//! Games that the expert plays against the cards, turned into lessons for its network.

use super::learner::{Decision, Episode, Lesson};
use super::luck;
use crate::engine::spider::expert::MARGIN;
use crate::engine::spider::expert::network::{Network, Question};
use crate::engine::spider::expert::outline::{Outline, Outlines};
use crate::engine::spider::expert::search::{Ending, NodeId, ROOT, Search};
use crate::engine::spider::expert::tactics::{Breadth, Tactics};
use crate::rules::chance::Chance;
use crate::rules::spider::{Board, CARDS, Move, PerColumn, RUN_LENGTH, Visible};

/// With no end in sight, the search goes on this many times longer before it gives up.
const PERSISTENCE: usize = 3;
const OPENING_FACE_DOWN: f32 = 44.0;

#[derive(Clone, Copy, clap::Args)]
pub struct Practice {
    /// The most positions judged for each plan; early games get fewer
    #[arg(long, default_value_t = 1000)]
    pub positions: usize,
    /// What a lost game that got nearly to the end is worth, a win being 1
    #[arg(long, default_value_t = 0.3)]
    pub credit: f32,
}

/// Plays one game, and says whether it was won.
pub fn play(
    network: &Network,
    mut board: Board,
    practice: Practice,
    chance: &mut Chance,
) -> (bool, Episode) {
    let mut search = Search::new(network, Tactics::ALL, board.visible());
    let (mut decisions, mut last_deals_left) = (Vec::new(), 0);
    while !board.visible().is_won() {
        search.start(board.visible(), Breadth::Sensible);
        search.run(practice.positions, MARGIN);
        if search.ends.is_empty() {
            search.run(practice.positions * PERSISTENCE, MARGIN);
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
            if last == Move::Deal { lessons_of_filling(&search, end.node) } else { Vec::new() };
        let start = (decisions.len() % 2 == 1 || board.visible().deals_left() < last_deals_left)
            .then(|| lesson(&search, ROOT, Question::PlayOn));
        on_the_way.extend(start);
        let end_lesson = lesson(&search, end.node, question);
        let luck = match (end.ending, outcome.turned.first()) {
            _ if last == Move::Deal => luck::of_deal(&mut search, &reached, &outcome.moved, chance),
            (Ending::Turn(column), Some(&(_, card))) => {
                luck::of_turn(&mut search, end.node, column, board.visible().unseen(), card)
            }
            _ => 0.0,
        };
        decisions.push(Decision { end: end_lesson, on_the_way, luck });
        last_deals_left = board.visible().deals_left();
        board = next;
    }
    let is_won = board.visible().is_won();
    let reward = if is_won { 1.0 } else { practice.credit * progress(board.visible()) };
    (is_won, Episode { decisions, reward })
}

/// The positions that led to a deal while its holes were being filled.
fn lessons_of_filling(search: &Search, end: NodeId) -> Vec<Lesson> {
    let before_fill = |&id: &NodeId| {
        let node = &search.nodes[id as usize];
        (search.nodes[node.parent as usize].holes > node.holes).then_some(node.parent)
    };
    std::iter::successors(Some(end), before_fill)
        .skip(1)
        .map(|id| lesson(search, id, Question::Deal))
        .collect()
}

fn lesson(search: &Search, id: NodeId, question: Question) -> Lesson {
    let (node, context) = (&search.nodes[id as usize], &search.judge.context);
    let (mut features, mut outlines) = (Vec::with_capacity(512), Outlines::default());
    let column_ends = PerColumn::from_fn(|column| {
        let stack = node.columns[column];
        let outline = Outline::of(&search.stacks, stack);
        outlines.set(column, &outline);
        context.column_features(&search.stacks, stack, &outline, &mut features);
        features.len() as u16
    });
    features.extend(
        context.steady_features().chain(context.changing_features(&outlines, node.removed.into())),
    );
    Lesson { features: features.into(), column_ends, question }
}

/// From 0 to 1: half for cards turned, half for cards joined in suit.
fn progress(visible: &Visible) -> f32 {
    let joined: usize =
        visible.piles().values().flat_map(|pile| pile.runs()).map(|run| run.len() - 1).sum();
    let joined = (joined + visible.removed().len() * RUN_LENGTH) as f32 / CARDS as f32;
    (1.0 - visible.face_down() as f32 / OPENING_FACE_DOWN + joined) / 2.0
}
