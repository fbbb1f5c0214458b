//! What a new round is to be like: by the settings, by a level, or today's.

use std::ops::RangeInclusive;

use jiff::civil::Date;

use crate::data::{Level, Settings, Toggle};
use crate::rules::hangman::{Dealer, Lexicon, Lives, RoundConfig, WordSource};
use crate::rules::rng::{SeededRng, splitmix64};

const DAILY_LENGTHS: [usize; 5] = [7, 9, 6, 8, 10];
/// `classic` and `greedy` are left out, because the same guesses would end on the same word whenever
/// their turn came round.
const DAILY_DEALERS: [Dealer; 4] = [Dealer::Sly, Dealer::Honest, Dealer::Perfect, Dealer::Sly];
const DAILY_LIVES: usize = 15;
/// The lengths of the everyday words.
const EVERYDAY_LENGTHS: RangeInclusive<usize> = 4..=10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NewRound {
    pub length: Length,
    pub lives: Lives,
    pub config: RoundConfig,
    /// Otherwise the seed alone decides the round.
    pub avoids_recent_words: bool,
    /// If a pass through a short list has ended, the next has only the words that it missed.
    pub wants_missed: bool,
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
        Self::of_level(settings.level).unwrap_or_else(|| {
            let lengths = Self::of_level(settings.adjusted_level).map(|preset| preset.length);
            let length = settings.length.map(Length::Exactly).or(lengths).unwrap_or(Length::Any);
            Self { dealer: settings.dealer, length, lives: settings.lives }
        })
    }

    fn of_level(level: Level) -> Option<Self> {
        let (dealer, lengths, lives) = match level {
            Level::Easy => (Dealer::Honest, 6..=9, Lives::Exactly(12)),
            Level::Normal => (Dealer::Sly, 7..=9, Lives::Exactly(14)),
            Level::Hard => (Dealer::Perfect, 4..=6, Lives::Auto),
            Level::Custom => return None,
        };
        Some(Self { dealer, length: Length::Preferably(lengths), lives })
    }
}

impl NewRound {
    /// Only the honest dealer has a word to give a clue to. A mystery is a secret toss between that
    /// dealer and a cheat.
    pub fn new(settings: &Settings, seed: u64) -> Self {
        let Preset { dealer, length, lives } = Preset::of(settings);
        let dealer = if dealer == Dealer::Sly && settings.plays_as_original {
            Dealer::Classic
        } else {
            dealer
        };
        let has_level = [settings.level, settings.adjusted_level] != [Level::Custom; 2]
            && !settings.plays_as_original;
        let is_everyday = (dealer == Dealer::Sly || has_level)
            && length.exactly().is_none_or(|letters| EVERYDAY_LENGTHS.contains(&letters));
        let source = match &settings.dictionary {
            Some(path) => WordSource::File(path.clone()),
            None if is_everyday => WordSource::Everyday,
            None => WordSource::Embedded,
        };
        // The sly dealer's rounds differ by themselves, so they need leave nothing out.
        let avoids_recent_words = dealer != Dealer::Sly || source != WordSource::Everyday;
        let mystery = settings[Toggle::Mystery] && !settings.plays_with_clues();
        let dealer = if settings.plays_with_clues() {
            Dealer::Honest
        } else if !mystery {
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
            mystery,
            seed,
            source,
            options: settings.word_options(),
            choice: settings.choice(),
            daily: None,
            pass: None,
        };
        Self { length, lives, config, avoids_recent_words, wants_missed: false }
    }

    /// The same for everyone, so it reads no setting and no record.
    pub fn daily(date: Date) -> Self {
        let day = date.duration_since(Date::MIN).as_hours() as usize / 24;
        let config = RoundConfig {
            dealer: DAILY_DEALERS[day % DAILY_DEALERS.len()],
            seed: splitmix64(day as u64),
            source: WordSource::Everyday,
            daily: Some(date),
            ..RoundConfig::default()
        };
        Self {
            length: Length::Exactly(DAILY_LENGTHS[day % DAILY_LENGTHS.len()]),
            lives: Lives::Exactly(DAILY_LIVES),
            config,
            avoids_recent_words: false,
            wants_missed: false,
        }
    }
}

impl Length {
    pub fn exactly(&self) -> Option<usize> {
        if let Self::Exactly(letters) = *self { Some(letters) } else { None }
    }

    /// Those of a list's lengths that a round may have. Each comes with its count of words.
    pub fn among(&self, mut lengths: Vec<(usize, usize)>) -> Vec<(usize, usize)> {
        match self {
            Self::Exactly(wanted) => lengths.retain(|(length, _)| length == wanted),
            Self::Preferably(range) if lengths.iter().any(|(length, _)| range.contains(length)) => {
                lengths.retain(|(length, _)| range.contains(length));
            }
            Self::Preferably(_) | Self::Any => {}
        }
        lengths
    }
}
