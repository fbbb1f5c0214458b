//! Lapses: decisions that gave something up for nothing.
//!
//! Most lapses cost too little to be marked. A column that is filled for no reason, for example,
//! can often be emptied again. But a player who does that at every chance has a habit, and the
//! marks would not show it.

use std::ops::ControlFlow;

use strum::VariantArray;

use super::comparison::{Comparison, Sides};
use super::mistake::Mistake;
use crate::engine::spider::expert::rollout::compare::LineEnd;
use crate::engine::spider::expert::search::shallow::ShallowValue;
use crate::engine::spider::expert::tactics::Breadth;
use crate::engine::spider::players::points::{Counts, POINTS};
use crate::engine::spider::reach::explore;
use crate::rules::spider::{Move, Visible};

/// A better line branches off at one of the last `MAX_FORKS` moves played, and ends within
/// `LOOKAHEAD` more.
const MAX_FORKS: usize = 12;
const LOOKAHEAD: usize = 2;
/// The expert is asked about this many lines of each kind.
const MAX_CHECKED: usize = 4;
/// Nobody is expected to notice that a line is helped by fewer extra ranks than this.
const MIN_RANKS: i32 = 4;
/// Putting a join off is no lapse if it can just as well be made after the next card. So the expert
/// must see a gain of this many log-odds in making it at once.
const JOIN_MARGIN: f32 = 0.03;

#[derive(Clone, Debug, PartialEq)]
pub struct Lapse {
    pub kind: Mistake,
    /// The line played, compared with one that gains something and gives up nothing on the table.
    pub comparison: Comparison,
}

impl Lapse {
    /// Finds the simplest kind of lapse in a decision that shows a card. The expert must agree that
    /// the other line is better. A player who `has_peeked` is not judged by the odds of the next
    /// card.
    pub(super) fn of(start: &Visible, played: &[Move], has_peeked: bool) -> Option<Self> {
        let ours = Counts::after(start, played);
        let mut others = similar_lines(start, played);
        others.sort_by_key(|(counts, line)| (-counts.score(POINTS), line.len()));
        let log_odds = |line: &[Move]| ShallowValue::of(&LineEnd::of(start, line)).log_odds;
        let played_log_odds = log_odds(played);
        let compare = if has_peeked { Comparison::without_next_card } else { Comparison::new };
        Mistake::VARIANTS.iter().find_map(|&kind| {
            let least = match kind {
                // The expert may put off finishing a run that is safe, but a person should not.
                Mistake::MissedRun => played_log_odds - 1.0,
                Mistake::MissedJoin => played_log_odds + JOIN_MARGIN,
                _ => played_log_odds,
            };
            let of_kind = others.iter().filter(|(theirs, _)| given_up(ours, *theirs) == Some(kind));
            let (_, better) = of_kind.take(MAX_CHECKED).find(|(_, line)| log_odds(line) > least)?;
            let comparison =
                compare(Sides::PlayedAndBetter, start, [played, better]).explained_by_any_lead()?;
            let is_hasty = kind == Mistake::MissedJoin && comparison.deals_sooner();
            Some(Self { kind: if is_hasty { Mistake::EarlyDeal } else { kind }, comparison })
        })
    }
}

/// The whole decisions that differ little from `played`: by one move left out, or by another
/// ending.
fn similar_lines(start: &Visible, played: &[Move]) -> Vec<(Counts, Vec<Move>)> {
    let (mut lines, deals) = (Vec::new(), played.last() == Some(&Move::Deal));
    for fork in (0..played.len()).rev().take(MAX_FORKS) {
        let (prefix, rest) = (&played[..fork], &played[fork + 1..]);
        let without = [prefix, rest].concat();
        if start.first_decision(&without) == (&without, true) {
            lines.push((Counts::after(start, &without), without));
        }
        let _ = explore(&start.preview_end(prefix), LOOKAHEAD, &[Breadth::Basic], |table| {
            let counts = Counts::of(&table);
            if table.is_turning() {
                lines.push((counts, [prefix, &table.line()].concat()));
            } else if deals && counts.empty_columns == 0 {
                lines.push((counts, [prefix, &table.line(), &[Move::Deal]].concat()));
            }
            ControlFlow::Continue(true)
        });
    }
    lines
}

/// The kind of thing that a line with the counts `ours` gives up against one with `theirs`. Returns
/// `None` if it gives up nothing, or gets something on the table in return.
fn given_up(ours: Counts, theirs: Counts) -> Option<Mistake> {
    let more = |count: fn(Counts) -> i32| count(theirs) - count(ours);
    let on_table = [
        (Mistake::MissedRun, more(|counts| counts.finished_runs)),
        (Mistake::EarlyDeal, more(|counts| counts.turned_cards.min(1))),
        (Mistake::EmptyColumn, more(|counts| counts.empty_columns)),
        (Mistake::MissedJoin, more(|counts| counts.joins)),
    ];
    if on_table.iter().any(|&(_, more)| more < 0) {
        return None;
    } else if let Some(&(kind, _)) = on_table.iter().find(|&&(_, more)| more > 0) {
        return Some(kind);
    }
    let follow_ups = more(|counts| counts.next_round + counts.next_empty);
    if ours.turned_cards == 0 {
        None
    } else if more(|counts| counts.next_empty) >= MIN_RANKS {
        Some(Mistake::NextEmpty)
    } else {
        (follow_ups >= MIN_RANKS || more(|counts| counts.next_place) > 0)
            .then_some(Mistake::NextTurn)
    }
}
