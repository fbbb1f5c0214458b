//! A player's level, in the ladder's terms, from how often they miss a better plan.

use serde::{Deserialize, Serialize};

use super::alternatives::Alternatives;
use super::mistake::Habits;
use crate::engine::spider::expert::{self, SearchLimits};
use crate::rules::spider::{Move, Suits, Visible};
use crate::text::counted;

/// Before the first deal every rung plays alike, so those decisions are no evidence.
const OPENING_DEALS_LEFT: usize = 5;
/// A short plan is missed if its score is this much higher: less than one join in suit.
const SHORT_MARGIN: f32 = 0.15;
/// The quick expert's plan is missed if its log-odds are this much higher.
const LONG_MARGIN: f32 = 0.1;
/// How many standard errors a rating's range covers. The decisions of a game are not independent,
/// so this makes about a 90% interval.
const STANDARD_ERRORS: f64 = 2.1;
/// Fewer decisions may all have been forced, so they never make a rating sure.
const MIN_DECISIONS: u32 = 30;
/// A rating rests on the latest games with evidence, up to this many.
pub const RECENT_GAMES: usize = 20;
/// An expert misses the long plan at less than this share of decisions.
const EXPERT_SHARE: f64 = 0.17;

/// The least share of short plans missed at each level below `Advanced`. Each lies between the
/// shares that `training levels` prints for two rungs. Rungs that play alike are one level.
fn thresholds(suits: Suits) -> &'static [(f64, Skill)] {
    match suits {
        Suits::One => &[(0.13, Skill::Beginner)],
        Suits::Two => &[(0.2, Skill::Beginner), (0.09, Skill::Casual)],
        Suits::Four => {
            &[(0.2, Skill::Beginner), (0.07, Skill::Casual), (0.03, Skill::Intermediate)]
        }
    }
}

/// What one game says about its player. It is small enough to store with the result.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Evidence {
    pub misses: Misses,
    pub habits: Habits,
}

/// Of some decisions, how many missed a better short plan, and how many the expert's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Misses {
    pub decisions: u32,
    pub short: u32,
    pub long: u32,
}

impl Misses {
    #[cfg(any(test, feature = "training"))]
    pub fn of(position: &Visible, line: &[Move]) -> Self {
        Self::among(position, line, &Alternatives::to(position, line))
    }

    /// The count for one decision.
    pub(super) fn among(position: &Visible, line: &[Move], others: &Alternatives) -> Self {
        let (_, shows_card) = position.first_decision(line);
        if !shows_card || position.deals_left() >= OPENING_DEALS_LEFT {
            return Self::default();
        }
        let best = expert::value(position, SearchLimits::QUICK);
        if best.is_infinite() {
            return Self::default();
        }
        let tidiest = others.tidiest_score().unwrap_or(others.played.score);
        Self {
            decisions: 1,
            short: (tidiest > others.played.score + SHORT_MARGIN).into(),
            long: (best > others.played.log_odds + LONG_MARGIN).into(),
        }
    }
}

impl std::ops::Add for Misses {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            decisions: self.decisions.saturating_add(other.decisions),
            short: self.short.saturating_add(other.short),
            long: self.long.saturating_add(other.long),
        }
    }
}

/// A level of play. It prints as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Skill {
    Beginner,
    Casual,
    Intermediate,
    Advanced,
    Expert,
}

/// A level, and the range that the evidence allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Rating {
    pub level: Skill,
    pub lowest: Skill,
    pub highest: Skill,
    pub decisions: u32,
    #[serde(skip)]
    suits: Suits,
}

/// The rating from a player's games with one number of suits, oldest first. `None` if none of them
/// holds any evidence.
pub fn rating(suits: Suits, games: &[Evidence]) -> Option<Rating> {
    Rating::of(suits, recent(games).fold(Misses::default(), |sum, game| sum + game.misses))
}

/// The mistakes of the games that [`rating`] reads.
pub fn habits(games: &[Evidence]) -> Habits {
    recent(games).flat_map(|game| game.habits.costliest()).collect()
}

fn recent(games: &[Evidence]) -> impl Iterator<Item = &Evidence> {
    games.iter().rev().filter(|&game| *game != Evidence::default()).take(RECENT_GAMES)
}

impl Rating {
    pub(super) fn of(suits: Suits, Misses { decisions, short, long }: Misses) -> Option<Self> {
        let level = |errors: f64| {
            // The square root of a count has a standard error of about a half.
            let share = |count| {
                (f64::from(count).sqrt() + errors / 2.0).max(0.0).powi(2) / f64::from(decisions)
            };
            match thresholds(suits).iter().find(|&&(least, _)| share(short) >= least) {
                Some(&(_, level)) if level == Skill::Beginner => level,
                _ if share(long) < EXPERT_SHARE => Skill::Expert,
                found => found.map_or(Skill::Advanced, |&(_, level)| level),
            }
        };
        (decisions > 0).then(|| {
            let [lowest, level, highest] = [STANDARD_ERRORS, 0.0, -STANDARD_ERRORS].map(level);
            Self { level, lowest, highest, decisions, suits }
        })
    }

    pub fn is_sure(&self) -> bool {
        self.lowest == self.highest && self.decisions >= MIN_DECISIONS
    }

    /// "You find about what a player who sees three moves ahead finds."
    pub fn sentence(&self) -> String {
        let sight = match self.level {
            Skill::Beginner => "one move",
            Skill::Casual => "two moves",
            Skill::Intermediate => "three moves",
            Skill::Advanced => match self.suits {
                Suits::One => "two or more moves",
                Suits::Two => "three or more moves",
                Suits::Four => "four or more moves",
            },
            Skill::Expert => return "You find about what the expert finds.".into(),
        };
        format!("You find about what a player who sees {sight} ahead finds.")
    }

    /// "From 85 decisions, your level lies between casual and advanced."
    pub fn certainty(&self) -> String {
        let (Self { lowest, highest, .. }, count) =
            (self, counted(self.decisions as usize, "decision"));
        if self.decisions < MIN_DECISIONS {
            format!("That is a first guess, from only {count}.")
        } else if self.is_sure() {
            format!("From {count}, your level is {lowest}, with little doubt.")
        } else {
            format!("From {count}, your level lies between {lowest} and {highest}.")
        }
    }
}
