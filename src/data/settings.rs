//! The settings as typed values, with their defaults.

use std::ops::{Index, IndexMut};
use std::path::PathBuf;

use strum::{EnumString, VariantArray};

use super::actions::{Action, GameKind};
use super::capabilities::{Capabilities, Colours};
use super::keys::{Key, KeyMap};
use super::lists::Lists;
use crate::engine::budget::DEFAULT_MEGABYTES;
use crate::engine::spider::difficulty::Difficulty;
use crate::rules::hangman::{Accents, Choice, ColumnChoice, Dealer, Lives, WordOptions};
use crate::rules::spider::{Suits, Variant};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum ThemeName {
    #[default]
    Felt,
    Night,
    Paper,
    Terminal,
    TwoColour,
    ColourBlind,
    Mono,
    Ascii,
}

impl ThemeName {
    pub const ALL: [Self; 8] = *Self::VARIANTS.first_chunk().unwrap();
}

/// A preset of Hangman's dealer, length and lives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Level {
    /// The dealer, the length and the lives each come from their own setting.
    #[default]
    Custom,
    Easy,
    Normal,
    Hard,
}

/// The levels of help that Spider gives without being asked, each with its description. Every level
/// adds one helper to the level before.
pub const HELP_LEVELS: [(&str, &str); 4] = [
    ("none", "Hints only when you ask"),
    ("meter", "Shows the chance to win; counts as help"),
    ("tutor", "The meter, and stops you before a mistake"),
    ("full", "The tutor, and whether you can still win"),
];
/// The helpers, in the order that the levels add them. Each can also be set by name in the settings
/// file, which overrides the level.
pub const HELPERS: [(&str, Toggle); 3] = [
    ("spider.chance", Toggle::Chance),
    ("spider.tutor", Toggle::Tutor),
    ("spider.indicator", Toggle::Indicator),
];

/// What Hangman draws as lives are lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Picture {
    #[default]
    Gallows,
    /// Balloons instead of a gallows, for children.
    Gentle,
}

/// A setting that is on or off. `settings[Toggle::Mouse]` reads one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Toggle {
    Animations,
    Mouse,
    SideBySide,
    /// The top row of an AZERTY keyboard counts as its digits without Shift.
    Azerty,
    Winnable,
    Indicator,
    Chance,
    Tutor,
    SeenCards,
    ClockAndScore,
    Mystery,
    KeepNames,
    DistinctAccents,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub toggles: [bool; Toggle::VARIANTS.len()],
    pub theme: ThemeName,
    /// Whether to draw in ASCII only. `None` goes by what the terminal can show.
    pub ascii: Option<bool>,
    /// What the terminal can show. This comes from the environment, not from the settings file.
    pub terminal: Capabilities,
    pub variant: Variant,
    /// Whether the player has chosen a number of suits. If not, the first game asks.
    pub has_chosen_suits: bool,
    /// The difficulty of new deals, or `None` for any deal.
    pub difficulty: Option<Difficulty>,
    pub solver_megabytes: usize,
    /// The length of Hangman's word, or `None` for a random length.
    pub length: Option<usize>,
    pub dealer: Dealer,
    pub lives: Lives,
    pub picture: Picture,
    pub level: Level,
    /// The level that flags such as `--lives` turned into a custom round. The parts of it that they
    /// did not replace, its lengths and its words, still hold.
    pub adjusted_level: Level,
    pub dictionary: Option<PathBuf>,
    pub column: ColumnChoice,
    /// The remembered word lists and flags. These come from the data folder, not from the settings
    /// file.
    pub lists: Lists,
    /// Whether line mode or a seed was asked for without naming a dealer. Scripts rely on those
    /// rounds staying the same, so they use `classic` instead of `sly`, and the whole built-in list
    /// instead of the everyday words.
    pub plays_as_original: bool,
    pub keys: KeyMap,
}

impl Default for Settings {
    fn default() -> Self {
        let on = [Toggle::Animations, Toggle::Mouse, Toggle::SideBySide, Toggle::ClockAndScore];
        Self {
            toggles: std::array::from_fn(|index| on.contains(&Toggle::VARIANTS[index])),
            theme: ThemeName::default(),
            ascii: None,
            terminal: Capabilities { colours: Colours::Indexed, has_unicode: true },
            variant: Variant::default(),
            has_chosen_suits: false,
            difficulty: None,
            solver_megabytes: DEFAULT_MEGABYTES,
            length: None,
            dealer: Dealer::Sly,
            lives: Lives::default(),
            picture: Picture::default(),
            level: Level::default(),
            adjusted_level: Level::Custom,
            dictionary: None,
            column: ColumnChoice::default(),
            lists: Lists::default(),
            plays_as_original: false,
            keys: KeyMap::new(&[]),
        }
    }
}

impl Index<Toggle> for Settings {
    type Output = bool;

    fn index(&self, toggle: Toggle) -> &bool {
        &self.toggles[toggle as usize]
    }
}

impl IndexMut<Toggle> for Settings {
    fn index_mut(&mut self, toggle: Toggle) -> &mut bool {
        &mut self.toggles[toggle as usize]
    }
}

impl Settings {
    pub fn draws_in_ascii(&self) -> bool {
        self.ascii.unwrap_or(!self.terminal.has_unicode)
    }

    /// The action that a key is bound to. In Spider, an unbound Russian letter counts as the Latin
    /// letter on the same key.
    pub fn action(&self, focus: GameKind, key: Key) -> Option<Action> {
        let digit = key.azerty_digit().filter(|_| self[Toggle::Azerty]);
        let latin = key.latin().filter(|_| focus == GameKind::Spider);
        [digit, Some(key), latin].into_iter().flatten().find_map(|key| self.keys.action(focus, key))
    }

    /// How to read the word list. The flags come first, then the choices made in its preview, then
    /// the settings file.
    pub fn choice(&self) -> Choice {
        let earlier = self.dictionary.as_ref().and_then(|path| self.lists.find(path));
        let earlier = earlier.map(|list| list.choice.clone()).unwrap_or_default();
        let in_file = Choice { column: self.column.clone(), ..Choice::default() };
        self.lists.choice.clone().or(earlier).or(in_file)
    }

    /// Whether the player chose, in the list's preview, to be given its clues.
    pub fn plays_with_clues(&self) -> bool {
        let list = self.dictionary.as_ref().and_then(|path| self.lists.find(path));
        list.is_some_and(|list| list.with_clues) && !self.plays_as_original
    }

    pub fn word_options(&self) -> WordOptions {
        let accents = Accents::distinct_if(self[Toggle::DistinctAccents]);
        WordOptions { keep_names: self[Toggle::KeepNames], accents }
    }

    /// The index into [`HELP_LEVELS`], or `None` if the settings file has mixed the helpers in some
    /// other way.
    pub fn help_level(&self) -> Option<usize> {
        (0..HELP_LEVELS.len()).find(|&level| self.clone().with_help(level).toggles == self.toggles)
    }

    pub fn with_suits(self, suits: Suits) -> Self {
        Self { variant: Variant { suits, ..self.variant }, has_chosen_suits: true, ..self }
    }

    /// Switches to another word list. A length or a column that was chosen for the last list may
    /// not exist in this one, so both are forgotten.
    pub fn with_dictionary(self, dictionary: Option<PathBuf>) -> Self {
        Self { dictionary, length: None, column: ColumnChoice::default(), ..self }
    }

    pub(super) fn with_help(mut self, level: usize) -> Self {
        for (index, (_, helper)) in HELPERS.into_iter().enumerate() {
            self[helper] = index < level;
        }
        self
    }
}
