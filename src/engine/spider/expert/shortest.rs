//! Of plans that are about as good, the shorter: a person has to follow it.

use super::rollout::shortlist::Signature;
use super::search::{End, Search};
use crate::engine::spider::shortcut::shortcut;
use crate::engine::spider::shorten::shorten_plan;
use crate::rules::spider::{Column, Move, Visible};

/// A plan of up to this many moves is short enough.
const FREE_MOVES: usize = 6;
/// The log-odds worth giving up to save each move beyond those.
const MOVE_COST: f32 = 0.002;
/// Finding a line's real moves is slow, so only this many rivals are tried.
const MAX_RIVALS: usize = 12;

/// The moves to `end`, or to an end like it that is nearly as good and takes fewer, and the position
/// that they leave. Ends are alike if the rollouts would not have told them apart.
pub fn shortest_like(search: &Search, start: &Visible, end: End) -> (Vec<Move>, Visible) {
    let line_to = |end: End| {
        let (line, reached) = search.line_to(start, end.node, Some(end.ending));
        (shorten_plan(start, &line), reached)
    };
    let cost = |moves: usize| MOVE_COST * moves.saturating_sub(FREE_MOVES) as f32;
    let mut best = line_to(end);
    let mut best_score = end.value - cost(best.0.len());

    let depth = |end: &End| f32::from(search.nodes[end.node as usize].depth);
    let signature = Signature::of(search, end);
    let is_rival = |other: &End| {
        other.ending == end.ending
            && other.value > best_score
            && depth(other) < depth(&end)
            && Signature::of(search, *other) == signature
    };
    let mut rivals: Vec<End> = search.ends.iter().copied().filter(is_rival).collect();
    let moves_per_step = best.0.len() as f32 / depth(&end).max(1.0);
    let guess = |end: &End| end.value - cost((moves_per_step * depth(end)) as usize);
    rivals.sort_by(|a, b| guess(b).total_cmp(&guess(a)));
    for rival in rivals.into_iter().take(MAX_RIVALS) {
        if rival.value > best_score {
            let line = line_to(rival);
            let score = rival.value - cost(line.0.len());
            if score > best_score && line.0.len() < best.0.len() {
                best = line;
                best_score = score;
            }
        }
    }
    let (line, reached) = best;
    let mut line = shorten_plan(start, &shortcut(start, &line));
    if let Some((last, earlier)) = line.split_last_mut() {
        *last = turn_in_suit(&start.preview_end(earlier), *last).unwrap_or(*last);
    }
    (line, reached)
}

/// A move in suit that turns the same card as `played`, if that is not in suit. The run can still go
/// to the other place afterwards, so the two are worth the same, and the network may pick either.
fn turn_in_suit(before: &Visible, played: Move) -> Option<Move> {
    let Move::Shift { from, to, count } = played else { return None };
    let suit = |column| before.pile(column).top().map(|card| card.suit);
    let only_turns = |shift: &Move| {
        before.preview(*shift).is_ok_and(|after| {
            after.turning_column() == Some(from) && after.removed() == before.removed()
        })
    };
    let better = Column::all().filter(|&it| suit(it) == suit(from) && suit(to) != suit(from));
    better.map(|to| Move::Shift { from, to, count }).find(only_turns)
}
