//! The description of a new round, which comes from the settings, a level or the date.

use std::ops::RangeInclusive;

use jiff::civil::Date;

use crate::data::{Level, Settings, Toggle};
use crate::rules::hangman::{Dealer, Lexicon, Lives, RoundConfig, WordSource};
use crate::rules::rng::{SeededRng, splitmix64};

const DAILY_LENGTHS: [usize; 5] = [7, 9, 6, 8, 10];
/// `classic` and `greedy` are left out because they are predictable: the same guesses would end on
/// the same word each time that the dealer and the length came round again.
const DAILY_DEALERS: [Dealer; 4] = [Dealer::Sly, Dealer::Honest, Dealer::Perfect, Dealer::Sly];
const DAILY_LIVES: usize = 15;
/// The word lengths that the everyday list has.
const EVERYDAY_LENGTHS: RangeInclusive<usize> = 4..=10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NewRound {
    pub length: Length,
    pub lives: Lives,
    pub config: RoundConfig,
    /// Whether the words of recent rounds are left out. If not, the seed alone decides the round.
    pub avoids_recent_words: bool,
    /// Whether a finished pass through a short list is followed by only its missed words.
    pub wants_missed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Length {
    Exactly(usize),
    /// A length in this range if the list has one, and otherwise any length.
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
    /// A summary of what was read, if the list is the player's own.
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
    /// Describes the round that the settings ask for.
    ///
    /// A round with clues always has the honest dealer, since no other dealer has a word to give a
    /// clue to. A mystery round secretly tosses a coin between the honest dealer and a cheating
    /// one.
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
        // On the everyday words, the sly dealer's random choices give enough variety by themselves.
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

    /// Describes the daily round. It must be the same for everyone, so it depends on no setting and
    /// no record.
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

    /// Filters a list's `lengths`, given as (length, number of words), down to those that the round
    /// may have.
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
