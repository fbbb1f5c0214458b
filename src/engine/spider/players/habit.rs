//! Playing by habit: one move at a time, by a rule of thumb, with no looking ahead.

use std::collections::HashSet;

use crate::engine::spider::shorten::shorten_plan;
use crate::rules::rng::splitmix64;
use crate::rules::spider::{Move, Visible};

/// A habit that has got nowhere in this many moves gives up on them.
const MAX_MOVES: usize = 60;

/// What a player can tell about a move at a glance.
pub struct Glance {
    pub turns_a_card: bool,
    pub empties_a_column: bool,
    pub fills_a_hole: bool,
    pub splits_a_run: bool,
    /// The cards lie on one that they fit already.
    pub leaves_a_fit: bool,
    /// The length of the run that the move makes, or 0 if the cards do not land on their suit.
    pub joined_run: i32,
    /// The rank of the first card moved.
    pub rank: i32,
    /// How many cards stay in the column, face down or up.
    pub cards_left: i32,
    /// A number that is unrelated to everything else, yet always the same for this move here.
    pub dice: i32,
}

impl Glance {
    /// Whether the move does more than shuffle cards between places as good as each other.
    pub fn is_useful(&self) -> bool {
        let is_idle = self.splits_a_run || (self.fills_a_hole && self.empties_a_column);
        !is_idle && (self.joined_run > 0 || !self.leaves_a_fit)
    }

    fn at(visible: &Visible, candidate: Move) -> Option<Self> {
        let Move::Shift { from, to, count } = candidate else { return None };
        let (source, target) = (visible.pile(from), visible.pile(to));
        let head = *source.last(count).first()?;
        let joins = target.top().is_some_and(|top| head.continues(top));
        let lengths = visible.piles().values().map(|pile| pile.len());
        let dice = lengths
            .chain([from.index(), to.index(), count, head.rank.index()])
            .fold(0, |mixed, n| splitmix64(mixed ^ n as u64));
        Some(Self {
            turns_a_card: count == source.face_up().len() && source.face_down() > 0,
            empties_a_column: count == source.len(),
            fills_a_hole: target.is_empty(),
            splits_a_run: count < source.run().len(),
            leaves_a_fit: count < source.sequence().len(),
            joined_run: if joins { (count + target.run().len()) as i32 } else { 0 },
            rank: head.rank.number().into(),
            cards_left: (source.len() - count) as i32,
            dice: dice as i32,
        })
    }
}

/// How much a player likes a move, or `None` if it would rather deal.
pub type Rating = fn(&Glance) -> Option<i32>;

/// Plays the best-liked move until something happens; failing that, fills the holes and deals.
pub fn follow(start: &Visible, rate: Rating) -> Vec<Move> {
    let mut seen = HashSet::from([start.clone()]);
    let (mut line, mut visible) = (Vec::new(), start.clone());
    while !visible.has_advanced_from(start) {
        let liked =
            best_move(&visible, rate, |after| line.len() < MAX_MOVES && !seen.contains(after));
        let Some((next, after)) = liked else { return deal_from(start, visible, line) };
        seen.insert(after.clone());
        line.push(next);
        visible = after;
    }
    let mut plan = shorten_plan(start, &line);
    // A finished run shows no new card, so the plan goes on.
    if visible.turning_column().is_none() {
        plan.extend(follow(&visible, rate));
    }
    plan
}

fn deal_from(start: &Visible, mut visible: Visible, mut line: Vec<Move>) -> Vec<Move> {
    let rate_filler: Rating = |glance| {
        (glance.fills_a_hole && !glance.empties_a_column)
            .then_some(glance.rank - 20 * i32::from(glance.splits_a_run))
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
    rate: Rating,
    is_allowed: impl Fn(&Visible) -> bool,
) -> Option<(Move, Visible)> {
    let rated = |candidate| Some((rate(&Glance::at(visible, candidate)?)?, candidate));
    let mut liked: Vec<(i32, Move)> = visible.legal_moves().into_iter().filter_map(rated).collect();
    liked.sort_by_key(|&(rating, _)| std::cmp::Reverse(rating));
    liked.into_iter().find_map(|(_, candidate)| {
        Some((candidate, visible.preview(candidate).ok().filter(&is_allowed)?))
    })
}
