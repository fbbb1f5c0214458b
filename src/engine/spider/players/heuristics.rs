//! Heuristic players, which choose one move at a time by a rule of thumb and do not search.

use std::collections::HashSet;

use super::plan_through_runs;
use crate::engine::spider::shorten::shorten_plan;
use crate::rules::rng::splitmix64;
use crate::rules::spider::{Move, Visible};

/// A player that has made no progress in this many moves deals instead.
const MAX_MOVES: usize = 60;

/// What the ratings know about a move.
pub struct MoveFeatures {
    pub turns_a_card: bool,
    pub empties_a_column: bool,
    pub fills_an_empty_column: bool,
    pub splits_a_run: bool,
    /// Whether the cards already lie on the next rank up.
    pub leaves_a_fit: bool,
    /// The length of the run that the move makes, or 0 if the cards do not land on their suit.
    pub joined_run: i32,
    /// The rank of the first card moved.
    pub rank: i32,
    /// How many cards stay in the column, face down or up.
    pub cards_left: i32,
    /// A hash of the move and the position, for choosing at random.
    pub noise: i32,
}

impl MoveFeatures {
    /// Whether the move gains anything, and does not just shift cards between equally good places.
    pub fn is_useful(&self) -> bool {
        let is_idle = self.splits_a_run || (self.fills_an_empty_column && self.empties_a_column);
        !is_idle && (self.joined_run > 0 || !self.leaves_a_fit)
    }

    fn at(visible: &Visible, candidate: Move) -> Option<Self> {
        let Move::Shift { from, to, count } = candidate else { return None };
        let (source, target) = (visible.pile(from), visible.pile(to));
        let head = *source.last(count).first()?;
        let joins = target.top().is_some_and(|top| head.continues(top));
        let lengths = visible.piles().values().map(|pile| pile.len());
        let noise = lengths
            .chain([from.index(), to.index(), count, head.rank.index()])
            .fold(0, |mixed, n| splitmix64(mixed ^ n as u64));
        Some(Self {
            turns_a_card: count == source.face_up().len() && source.face_down() > 0,
            empties_a_column: count == source.len(),
            fills_an_empty_column: target.is_empty(),
            splits_a_run: count < source.run().len(),
            leaves_a_fit: count < source.sequence().len(),
            joined_run: if joins { (count + target.run().len()) as i32 } else { 0 },
            rank: head.rank.number().into(),
            cards_left: (source.len() - count) as i32,
            noise: noise as i32,
        })
    }
}

/// How much a player likes a move, or `None` if it would rather deal.
pub type RatingFn = fn(&MoveFeatures) -> Option<i32>;

/// Prefers the best-looking single move, as the hints of desktop games do.
pub fn greedy(features: &MoveFeatures) -> Option<i32> {
    let in_suit = 40 * i32::from(features.joined_run > 0) + features.joined_run;
    let uncovers = 30 * i32::from(features.turns_a_card || features.empties_a_column);
    features.is_useful().then_some(
        in_suit + uncovers - 60 * i32::from(features.fills_an_empty_column) + features.rank,
    )
}

/// Picks any legal move.
pub fn random(features: &MoveFeatures) -> Option<i32> {
    Some(features.noise)
}

/// Turns cards first, even at the price of an empty column.
pub fn reveal(features: &MoveFeatures) -> Option<i32> {
    let otherwise = 20 * i32::from(features.joined_run > 0)
        - 40 * i32::from(features.fills_an_empty_column)
        + features.rank;
    features.is_useful().then_some(1000 * i32::from(features.turns_a_card) + otherwise)
}

/// Aims for empty columns: works on the shortest column, and fills an empty one only as a last
/// resort.
pub fn space(features: &MoveFeatures) -> Option<i32> {
    let rating =
        -20 * features.cards_left + 15 * i32::from(features.joined_run > 0) + features.rank;
    features.is_useful().then_some(rating - 10_000 * i32::from(features.fills_an_empty_column))
}

/// Builds in suit first, and builds on another suit only to turn a card or empty a column.
pub fn suits(features: &MoveFeatures) -> Option<i32> {
    let gains_something =
        features.joined_run > 0 || features.turns_a_card || features.empties_a_column;
    let rating =
        100 * features.joined_run - 40 * i32::from(features.fills_an_empty_column) + features.rank;
    (features.is_useful() && gains_something).then_some(rating)
}

/// Plays the best-rated move until a card turns. If the moves run out first, it fills the empty
/// columns and deals.
pub fn follow(start: &Visible, rate: RatingFn) -> Vec<Move> {
    plan_through_runs(start, &|start| {
        let mut seen = HashSet::from([start.clone()]);
        let (mut line, mut visible) = (Vec::new(), start.clone());
        while !visible.has_advanced_from(start) {
            let best =
                best_move(&visible, rate, |after| line.len() < MAX_MOVES && !seen.contains(after));
            let Some((next, after)) = best else { return deal_from(start, visible, line) };
            seen.insert(after.clone());
            line.push(next);
            visible = after;
        }
        shorten_plan(start, &line)
    })
}

/// Extends `line`, which led from `start` to `visible`, by filling the empty columns and dealing.
/// Returns no moves if a deal is impossible.
pub fn deal_from(start: &Visible, mut visible: Visible, mut line: Vec<Move>) -> Vec<Move> {
    let rate_filler: RatingFn = |features| {
        (features.fills_an_empty_column && !features.empties_a_column)
            .then_some(features.rank - 20 * i32::from(features.splits_a_run))
    };
    while !visible.has_advanced_from(start) {
        if visible.check(Move::Deal).is_ok() {
            line.push(Move::Deal);
            break;
        }
        let Some((filler, after)) =
            best_move(&visible, rate_filler, |after| after.deals_left() > 0)
        else {
            return Vec::new();
        };
        line.push(filler);
        visible = after;
    }
    shorten_plan(start, &line)
}

fn best_move(
    visible: &Visible,
    rate: RatingFn,
    is_allowed: impl Fn(&Visible) -> bool,
) -> Option<(Move, Visible)> {
    let rated = |candidate| Some((rate(&MoveFeatures::at(visible, candidate)?)?, candidate));
    let mut rated_moves: Vec<(i32, Move)> =
        visible.legal_moves().into_iter().filter_map(rated).collect();
    rated_moves.sort_by_key(|&(rating, _)| std::cmp::Reverse(rating));
    rated_moves.into_iter().find_map(|(_, candidate)| {
        Some((candidate, visible.preview(candidate).ok().filter(&is_allowed)?))
    })
}
