//! The kinds of mistake, which can be read off the cards.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// It prints as words. Its serde name is stored with past games.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
pub enum Mistake {
    #[strum(to_string = "dealing too early")]
    EarlyDeal,
    #[strum(to_string = "leaving a run unfinished")]
    MissedRun,
    #[strum(to_string = "giving up an empty column")]
    EmptyColumn,
    #[strum(to_string = "missing a join in suit")]
    MissedJoin,
    #[strum(to_string = "leaving the next card no place")]
    BlockedCard,
    /// Older records have one kind for everything about the next card.
    #[serde(alias = "next-move")]
    #[strum(to_string = "leaving no second card to turn")]
    NextTurn,
    #[strum(to_string = "leaving no column to empty")]
    NextEmpty,
}

impl Mistake {
    /// The id of the lesson that teaches it.
    pub fn lesson(self) -> &'static str {
        match self {
            Self::EarlyDeal => "preparing-a-deal",
            Self::MissedRun => "splitting",
            Self::EmptyColumn | Self::NextEmpty => "empty-columns",
            Self::MissedJoin => "swapping-tails",
            Self::BlockedCard => "relaying",
            Self::NextTurn => "parking",
        }
    }
}

/// How often one kind of mistake was made, and the wins in 100 that it cost in all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Habit {
    pub count: u32,
    pub points: u32,
}

/// The mistakes of one game or many, by kind. Collecting adds them up.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Habits(BTreeMap<Mistake, Habit>);

impl Habits {
    /// Every kind that was made, the costliest first.
    pub fn costliest(&self) -> Vec<(Mistake, Habit)> {
        let mut all = Vec::from_iter(self.0.clone());
        all.sort_by_key(|(_, habit)| Reverse(habit.points));
        all
    }
}

impl FromIterator<(Mistake, Habit)> for Habits {
    fn from_iter<I: IntoIterator<Item = (Mistake, Habit)>>(habits: I) -> Self {
        let mut totals = BTreeMap::<Mistake, Habit>::new();
        for (kind, Habit { count, points }) in habits {
            let total = totals.entry(kind).or_default();
            total.count = total.count.saturating_add(count);
            total.points = total.points.saturating_add(points);
        }
        Self(totals)
    }
}
