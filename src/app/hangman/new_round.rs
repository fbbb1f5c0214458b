//! What a new round is to be like: by the settings, by a level, or today's.

use std::ops::RangeInclusive;

use jiff::civil::Date;

use crate::data::{Level, Settings, Toggle};
use crate::rules::hangman::{Dealer, Lexicon, Lives, RoundConfig};
use crate::rules::rng::{SeededRng, splitmix64};

const DAILY_LENGTHS: [usize; 5] = [7, 9, 6, 8, 10];
const DAILY_DEALERS: [Dealer; 4] =
    [Dealer::Classic, Dealer::Honest, Dealer::Perfect, Dealer::Greedy];
const DAILY_LIVES: usize = 15;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NewRound {
    pub length: Length,
    pub lives: Lives,
    pub config: RoundConfig,
    /// Otherwise the seed alone decides the round.
    pub avoids_recent_words: bool,
    /// Of the built-in list, only a share of the everyday base words is played.
    pub is_everyday: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Length {
    Exactly(usize),
    /// One of these if the list has any, and otherwise any.
    Preferably(RangeInclusive<usize>),
    Any,
}

/// A round whose words are chosen. Finding its lives may still take a search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub lexicon: Lexicon,
    pub excluded: Vec<String>,
    pub lives: Lives,
    pub config: RoundConfig,
    /// What was read, if the list is the user's.
    pub summary: Option<String>,
}

/// The dealer, the length and the lives that a level stands for.
pub struct Preset {
    pub dealer: Dealer,
    pub length: Length,
    pub lives: Lives,
}

impl Preset {
    pub fn of(settings: &Settings) -> Self {
        let (dealer, length, lives) = match settings.level {
            Level::Easy => (Dealer::Honest, Length::Preferably(6..=9), Lives::Exactly(12)),
            Level::Normal => (Dealer::Classic, Length::Preferably(7..=9), Lives::Exactly(14)),
            Level::Hard => (Dealer::Perfect, Length::Preferably(4..=6), Lives::Auto),
            Level::Custom => {
                let length = settings.length.map_or(Length::Any, Length::Exactly);
                (settings.dealer, length, settings.lives)
            }
        };
        Self { dealer, length, lives }
    }
}

impl NewRound {
    /// A mystery is a secret toss between the honest dealer and a cheat.
    pub fn new(settings: &Settings, seed: u64) -> Self {
        let Preset { dealer, length, lives } = Preset::of(settings);
        let dealer = if !settings[Toggle::Mystery] {
            dealer
        } else if SeededRng::branch(seed, 1).below(2) == 0 {
            Dealer::Honest
        } else if dealer == Dealer::Honest {
            Dealer::Classic
        } else {
            dealer
        };
        let config = RoundConfig {
            dealer,
            mystery: settings[Toggle::Mystery],
            seed,
            source: settings.dictionary.clone().into(),
            options: settings.word_options(),
            choice: settings.choice(),
            daily: None,
            pass: None,
        };
        let is_named = settings.dealer != Dealer::default() && settings.level == Level::Custom;
        let is_everyday = !is_named && !settings.keeps_whole_list;
        Self { length, lives, config, avoids_recent_words: true, is_everyday }
    }

    /// The same for everyone, so it reads no setting and no record.
    pub fn daily(date: Date) -> Self {
        let day = date.duration_since(Date::MIN).as_hours() as usize / 24;
        let config = RoundConfig {
            dealer: DAILY_DEALERS[day % DAILY_DEALERS.len()],
            seed: splitmix64(day as u64),
            daily: Some(date),
            ..RoundConfig::default()
        };
        Self {
            length: Length::Exactly(DAILY_LENGTHS[day % DAILY_LENGTHS.len()]),
            lives: Lives::Exactly(DAILY_LIVES),
            config,
            avoids_recent_words: false,
            is_everyday: true,
        }
    }
}

impl Length {
    /// Those of a list's lengths that a round may have. Each comes with its count of words.
    pub fn among(&self, mut lengths: Vec<(usize, usize)>) -> Vec<(usize, usize)> {
        match self {
            Self::Exactly(wanted) => lengths.retain(|(length, _)| length == wanted),
            Self::Preferably(range) if lengths.iter().any(|(it, _)| range.contains(it)) => {
                lengths.retain(|(length, _)| range.contains(length));
            }
            Self::Preferably(_) | Self::Any => {}
        }
        lengths
    }
}
