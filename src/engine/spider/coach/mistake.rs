//! The kinds of mistake that the coach can name, and how often a player makes each.

use std::collections::BTreeMap;

use serde::de::IntoDeserializer;
use serde::{Deserialize, Deserializer, Serialize};

use crate::rules::spider::Suits;

/// A kind of mistake. The kinds that are easiest to see come first. `Display` gives the words for a
/// player, and the serde name is stored with past games.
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
    #[strum(to_string = "leaving a run unfinished")]
    MissedRun,
    #[strum(to_string = "dealing too early")]
    EarlyDeal,
    #[strum(to_string = "giving up an empty column")]
    EmptyColumn,
    #[strum(to_string = "missing a join in suit")]
    MissedJoin,
    #[strum(to_string = "leaving no column to empty")]
    NextEmpty,
    /// Older records have two other names for this kind.
    #[serde(alias = "next-move", alias = "blocked-card")]
    #[strum(to_string = "leaving few cards to turn next")]
    NextTurn,
}

impl Mistake {
    /// The id of the lesson about this kind of mistake.
    pub fn lesson(self) -> &'static str {
        match self {
            Self::MissedRun => "finishing-a-run",
            Self::EarlyDeal => "before-a-deal",
            Self::EmptyColumn => "spending-a-space",
            Self::MissedJoin => "joining-first",
            Self::NextEmpty => "toward-a-space",
            Self::NextTurn => "which-card",
        }
    }

    /// How many of these mistakes an ordinary player makes in `decisions` decisions, as measured by
    /// `training habits`.
    pub fn usual(self, suits: Suits, decisions: u32) -> f64 {
        let in_a_hundred = match suits {
            Suits::One => [1.7, 0.7, 3.2, 6.7, 0.6, 3.6],
            Suits::Two => [0.8, 1.3, 2.8, 6.7, 2.3, 6.7],
            Suits::Four => [0.1, 1.5, 0.9, 3.4, 3.0, 8.7],
        };
        in_a_hundred[self as usize] * f64::from(decisions) / 100.0
    }

    /// How much this kind's count varies among players who lack the habit, as a share of the usual
    /// count. A player who sees only one move ahead makes all the simple mistakes more often, and
    /// that should not hide a real habit.
    fn variation(self) -> f64 {
        match self {
            Self::MissedRun => 1.0,
            Self::EarlyDeal => 3.0,
            Self::EmptyColumn => 0.6,
            Self::MissedJoin => 0.4,
            Self::NextEmpty | Self::NextTurn => 0.2,
        }
    }
}

/// How often one kind of mistake was made, and the wins in 100 that the marked ones cost in all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Habit {
    pub count: u32,
    pub points: u32,
}

/// The mistakes of one game or many, by kind. Collecting adds them up.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Habits(BTreeMap<Mistake, Habit>);

impl Habits {
    pub fn iter(&self) -> impl Iterator<Item = (Mistake, Habit)> {
        self.0.iter().map(|(&kind, &habit)| (kind, habit))
    }

    /// The kinds of mistake that were made, starting with the one that is furthest above its usual
    /// count for `decisions` decisions.
    pub fn ranked(&self, suits: Suits, decisions: u32) -> Vec<(Mistake, Habit)> {
        // The excess is measured in standard deviations. Adding 2 to the variance keeps a single
        // slip of a rare kind from coming first.
        let excess = |&(kind, habit): &(Mistake, Habit)| {
            let usual = kind.usual(suits, decisions);
            let variance = usual + (kind.variation() * usual).powi(2) + 2.0;
            (f64::from(habit.count) - usual) / variance.sqrt()
        };
        let mut all = Vec::from_iter(self.iter());
        all.sort_by(|one, other| excess(other).total_cmp(&excess(one)));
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

/// An older record can have two names for one kind, and a plain map would keep only one of them.
impl<'de> Deserialize<'de> for Habits {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let named = BTreeMap::<String, Habit>::deserialize(deserializer)?.into_iter();
        named
            .map(|(name, habit)| Ok((Mistake::deserialize(name.into_deserializer())?, habit)))
            .collect()
    }
}
