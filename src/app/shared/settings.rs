//! The settings, and the one table that the file, the menu and the flags all go through.

use std::error::Error;
use std::path::PathBuf;
use std::str::FromStr;

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::keys::KeyMap;
use super::setting_error::SettingError;
use crate::engine::budget::DEFAULT_MEGABYTES;
use crate::rules::hangman::{Accents, Column, Dealer, Lives, MAX_WORD_LENGTH, WordOptions};
use crate::rules::spider::{Dealing, Suits, Variant};
use crate::text::quoted;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, VariantArray)]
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

impl FromStr for ThemeName {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
        let spelling =
            text.trim().to_lowercase().replace("color", "colour").replace(['_', ' '], "-");
        let theme = Self::VARIANTS.iter().find(|theme| theme.to_string() == spelling);
        theme.copied().ok_or_else(|| SettingError::not_among(text, "theme", Self::VARIANTS))
    }
}

/// A preset of Hangman's dealer, length and lives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Level {
    /// The three are set one by one.
    #[default]
    Custom,
    Easy,
    Normal,
    Hard,
}

/// What Hangman draws as the lives go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Picture {
    #[default]
    Gallows,
    /// For children.
    Gentle,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub theme: ThemeName,
    pub ascii: bool,
    /// From the environment, not the file.
    pub true_colour: bool,
    pub animations: bool,
    pub mouse: bool,
    pub side_by_side: bool,
    pub variant: Variant,
    pub winnable: bool,
    pub indicator: bool,
    pub chance: bool,
    pub tutor: bool,
    pub solver_megabytes: usize,
    /// `None` is a random length.
    pub length: Option<usize>,
    pub dealer: Dealer,
    pub lives: Lives,
    pub mystery: bool,
    pub picture: Picture,
    pub level: Level,
    pub dictionary: Option<PathBuf>,
    pub column: Column,
    pub words: WordOptions,
    pub keys: KeyMap,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: ThemeName::default(),
            ascii: false,
            true_colour: false,
            animations: true,
            mouse: true,
            side_by_side: true,
            variant: Variant::default(),
            winnable: false,
            indicator: false,
            chance: false,
            tutor: false,
            solver_megabytes: DEFAULT_MEGABYTES,
            length: None,
            dealer: Dealer::default(),
            lives: Lives::default(),
            mystery: false,
            picture: Picture::default(),
            level: Level::default(),
            dictionary: None,
            column: Column::default(),
            words: WordOptions::default(),
            keys: KeyMap::default(),
        }
    }
}

/// One line of the settings file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Setting {
    Theme,
    Ascii,
    Animations,
    Mouse,
    SideBySide,
    Azerty,
    #[strum(serialize = "spider.suits")]
    Suits,
    #[strum(serialize = "spider.rules")]
    Rules,
    #[strum(serialize = "spider.winnable")]
    Winnable,
    #[strum(serialize = "spider.indicator")]
    Indicator,
    #[strum(serialize = "spider.chance")]
    Chance,
    #[strum(serialize = "spider.tutor")]
    Tutor,
    #[strum(serialize = "spider.solver_memory")]
    SolverMemory,
    #[strum(serialize = "hangman.length")]
    Length,
    #[strum(serialize = "hangman.dealer")]
    Dealer,
    #[strum(serialize = "hangman.lives")]
    Lives,
    #[strum(serialize = "hangman.mystery")]
    Mystery,
    #[strum(serialize = "hangman.picture")]
    Picture,
    #[strum(serialize = "hangman.level")]
    Level,
    #[strum(serialize = "hangman.dictionary")]
    Dictionary,
    #[strum(serialize = "hangman.column")]
    Column,
    #[strum(serialize = "hangman.keep_names")]
    KeepNames,
    #[strum(serialize = "hangman.distinct_accents")]
    DistinctAccents,
}

impl Setting {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The values that the menu steps through.
    pub fn choices(self) -> Vec<String> {
        fn words(items: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
            items.into_iter().map(|item| item.to_string()).collect()
        }
        match self {
            Self::Theme => words(ThemeName::ALL),
            Self::Picture => words(Picture::VARIANTS),
            Self::Level => words(Level::VARIANTS),
            Self::Suits => words(Suits::ALL),
            Self::Rules => words(Dealing::ALL),
            Self::Dealer => words(Dealer::ALL),
            Self::Length => [words(["random"]), words(3..=18)].concat(),
            Self::Lives => [words(["auto"]), words(1..=20), words(["unlimited"])].concat(),
            Self::SolverMemory | Self::Dictionary | Self::Column => Vec::new(),
            _ => words([false, true]),
        }
    }
}

impl Settings {
    /// A setting as the file spells it.
    pub fn get(&self, setting: Setting) -> String {
        match setting {
            Setting::Theme => self.theme.to_string(),
            Setting::Azerty => self.keys.is_azerty.to_string(),
            Setting::Picture => self.picture.to_string(),
            Setting::Level => self.level.to_string(),
            Setting::Ascii => self.ascii.to_string(),
            Setting::Animations => self.animations.to_string(),
            Setting::Mouse => self.mouse.to_string(),
            Setting::SideBySide => self.side_by_side.to_string(),
            Setting::Suits => self.variant.suits.to_string(),
            Setting::Rules => self.variant.dealing.to_string(),
            Setting::Winnable => self.winnable.to_string(),
            Setting::Indicator => self.indicator.to_string(),
            Setting::Chance => self.chance.to_string(),
            Setting::Tutor => self.tutor.to_string(),
            Setting::SolverMemory => self.solver_megabytes.to_string(),
            Setting::Length => self.length.map_or("random".into(), |length| length.to_string()),
            Setting::Dealer => self.dealer.to_string(),
            Setting::Lives => self.lives.to_string(),
            Setting::Mystery => self.mystery.to_string(),
            Setting::Dictionary => {
                self.dictionary.as_ref().map(|path| path.display().to_string()).unwrap_or_default()
            }
            Setting::Column => self.column.to_string(),
            Setting::KeepNames => self.words.keep_names.to_string(),
            Setting::DistinctAccents => (self.words.accents == Accents::Distinct).to_string(),
        }
    }

    /// Changes a setting, or says what the choices are.
    pub fn set(&mut self, setting: Setting, text: &str) -> Result<(), SettingError> {
        let text = text.trim();
        match setting {
            Setting::Theme => self.theme = text.parse()?,
            Setting::Ascii => self.ascii = switch(text)?,
            Setting::Animations => self.animations = switch(text)?,
            Setting::Mouse => self.mouse = switch(text)?,
            Setting::SideBySide => self.side_by_side = switch(text)?,
            Setting::Azerty => self.keys.is_azerty = switch(text)?,
            Setting::Picture => self.picture = one_of(text, "picture")?,
            Setting::Level => self.level = one_of(text, "level")?,
            Setting::Suits => self.variant.suits = parsed(text)?,
            Setting::Rules => self.variant.dealing = parsed(text)?,
            Setting::Winnable => self.winnable = switch(text)?,
            Setting::Indicator => self.indicator = switch(text)?,
            Setting::Chance => self.chance = switch(text)?,
            Setting::Tutor => self.tutor = switch(text)?,
            Setting::SolverMemory => self.solver_megabytes = number(text, 1 << 20, "megabytes")?,
            Setting::Length if text.eq_ignore_ascii_case("random") => self.length = None,
            Setting::Length => {
                self.length = Some(number(text, MAX_WORD_LENGTH, "letters, or random")?)
            }
            Setting::Dealer => self.dealer = parsed(text)?,
            Setting::Lives => self.lives = parsed(text)?,
            Setting::Mystery => self.mystery = switch(text)?,
            Setting::Dictionary => self.dictionary = (!text.is_empty()).then(|| text.into()),
            Setting::Column => self.column = parsed(text)?,
            Setting::KeepNames => self.words.keep_names = switch(text)?,
            Setting::DistinctAccents => self.words.accents = Accents::distinct_if(switch(text)?),
        }
        Ok(())
    }
}

fn parsed<T: FromStr<Err: Into<Box<dyn Error + Send + Sync>>>>(
    text: &str,
) -> Result<T, SettingError> {
    text.parse().map_err(|error: T::Err| SettingError::Unreadable(error.into()))
}

fn one_of<T: FromStr + VariantArray + std::fmt::Display>(
    text: &str,
    kind: &'static str,
) -> Result<T, SettingError> {
    text.parse().map_err(|_| SettingError::not_among(text, kind, T::VARIANTS))
}

fn switch(text: &str) -> Result<bool, SettingError> {
    match text.to_ascii_lowercase().as_str() {
        "true" | "on" | "yes" => Ok(true),
        "false" | "off" | "no" => Ok(false),
        _ => Err(SettingError::not_among(text, "switch", &[true, false])),
    }
}

fn number(text: &str, max: usize, unit: &'static str) -> Result<usize, SettingError> {
    let number = text.parse().ok().filter(|number| (1..=max).contains(number));
    number.ok_or_else(|| SettingError::OutOfRange { found: quoted(text), max, unit })
}
