//! Running totals over survey records, in any order and with repeats.
//!
//! No record is kept but the unknowns. Which deals were won is a compressed set, about a bit a
//! deal, and times and lengths go into histograms.

use std::collections::BTreeMap;

use roaring::RoaringTreemap;

use super::histogram::Histogram;
use super::record::{Allowance, Checked, Entry, Record, Result, Series};
use crate::rules::spider::Variant;

const HARDEST_KEPT: usize = 10;

#[derive(Clone, Default)]
pub struct Tally {
    pub(super) groups: BTreeMap<(Variant, String), Group>,
    has_retries: bool,
}

/// One player's results in one variant.
#[derive(Clone, Default)]
pub(super) struct Group {
    pub series: BTreeMap<Series, Decided>,
    /// The best attempt at each deal that is still unknown.
    pub unknown: BTreeMap<Entry, Checked>,
    pub seconds: Histogram,
    pub winning_moves: Histogram,
    pub runs: usize,
    pub turned: usize,
    /// The decided games that took longest, longest first.
    pub slowest: Vec<Checked>,
}

#[derive(Clone, Default)]
pub(super) struct Decided {
    pub won: RoaringTreemap,
    pub lost: RoaringTreemap,
}

impl Tally {
    /// Counts a game unless it is a repeat. A result beats an unknown.
    pub fn add(&mut self, game: Checked) -> std::result::Result<(), String> {
        let entry = &game.entry;
        let earlier = self.result(entry);
        self.has_retries |= earlier.is_some();
        let group = self.groups.entry((entry.variant, entry.player.clone())).or_default();
        match (earlier, game.result) {
            (Some(Result::Won), Result::Lost) | (Some(Result::Lost), Result::Won) => {
                return Err(format!(
                    "deal {} is recorded as both won and lost by {}",
                    entry.deal_name(),
                    entry.player
                ));
            }
            (Some(Result::Won | Result::Lost), _) => {}
            (_, Result::Unknown) => {
                let is_better = |old: &Checked| {
                    game.budget.zip(old.budget).is_none_or(|(new, old)| new.exceeds(old))
                };
                if group.unknown.get(entry).is_none_or(is_better) {
                    group.unknown.insert(entry.clone(), game);
                }
            }
            _ => group.decide(game),
        }
        Ok(())
    }

    /// Whether a survey with this allowance has still to play `entry`.
    pub fn needs(&self, entry: &Entry, allowance: Allowance) -> bool {
        match self.unknown(entry) {
            Some(game) => game.is_worth_retrying(allowance),
            None => self.result(entry).is_none(),
        }
    }

    /// How many games a survey with this allowance need not play again.
    pub fn settled(&self, allowance: Allowance) -> u64 {
        let settled = |group: &Group| {
            group.won()
                + group.lost()
                + group.unknown.values().filter(|game| !game.is_worth_retrying(allowance)).count()
                    as u64
        };
        self.groups.values().map(settled).sum()
    }

    pub fn has_retries(&self) -> bool {
        self.has_retries
    }

    /// Whether no later attempt has replaced `record`.
    pub fn is_current(&self, entry: &Entry, record: &Record) -> bool {
        record.result != Result::Unknown
            || self.unknown(entry).is_some_and(|game| game.budget == record.budget)
    }

    fn group(&self, entry: &Entry) -> Option<&Group> {
        self.groups.get(&(entry.variant, entry.player.clone()))
    }

    fn unknown(&self, entry: &Entry) -> Option<&Checked> {
        self.group(entry)?.unknown.get(entry)
    }

    fn result(&self, entry: &Entry) -> Option<Result> {
        match self.group(entry)?.series.get(&entry.series) {
            Some(decided) if decided.won.contains(entry.number) => Some(Result::Won),
            Some(decided) if decided.lost.contains(entry.number) => Some(Result::Lost),
            _ => self.unknown(entry).map(|_| Result::Unknown),
        }
    }
}

impl Checked {
    fn is_worth_retrying(&self, allowance: Allowance) -> bool {
        self.budget.is_none_or(|spent| allowance.exceeds(spent))
    }
}

impl Group {
    pub fn won(&self) -> u64 {
        self.series.values().map(|decided| decided.won.len()).sum()
    }

    pub fn lost(&self) -> u64 {
        self.series.values().map(|decided| decided.lost.len()).sum()
    }

    fn decide(&mut self, game: Checked) {
        self.unknown.remove(&game.entry);
        let decided = self.series.entry(game.entry.series).or_default();
        if game.result == Result::Won {
            decided.won.insert(game.entry.number);
            self.winning_moves.add(game.moves as f64);
        } else {
            decided.lost.insert(game.entry.number);
        }
        self.seconds.add(game.seconds);
        (self.runs, self.turned) = (self.runs + game.runs, self.turned + game.turned);
        self.slowest.push(game);
        self.slowest
            .sort_by(|a, b| b.seconds.total_cmp(&a.seconds).then_with(|| a.entry.cmp(&b.entry)));
        self.slowest.truncate(HARDEST_KEPT);
    }
}
