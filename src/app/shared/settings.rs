//! The settings, and the one table that the file, the menu and the flags all go through.

use std::path::PathBuf;
use std::str::FromStr;

use super::keys::KeyMap;
use crate::engine::spider::solver::DEFAULT_MEGABYTES;
use crate::rules::hangman::{Accents, Dealer, Lives, MAX_WORD_LENGTH, WordOptions};
use crate::rules::spider::{Dealing, Suits, Variant};
use crate::text::{listed, quoted};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
    pub const ALL: [Self; 8] = [
        Self::Felt,
        Self::Night,
        Self::Paper,
        Self::Terminal,
        Self::TwoColour,
        Self::ColourBlind,
        Self::Mono,
        Self::Ascii,
    ];

    pub fn name(self) -> &'static str {
        ["felt", "night", "paper", "terminal", "two-colour", "colour-blind", "mono", "ascii"]
            [self as usize]
    }
}

impl FromStr for ThemeName {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let spelling =
            text.trim().to_lowercase().replace("color", "colour").replace(['_', ' '], "-");
        let theme = Self::ALL.into_iter().find(|theme| theme.name() == spelling);
        theme.ok_or_else(|| {
            format!(
                "{} is not a theme (choose {})",
                quoted(text),
                listed(Self::ALL.map(Self::name), "or")
            )
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub theme: ThemeName,
    pub ascii: bool,
    pub animations: bool,
    pub mouse: bool,
    pub side_by_side: bool,
    pub variant: Variant,
    pub winnable: bool,
    pub indicator: bool,
    pub solver_megabytes: usize,
    /// `None` is a random length.
    pub length: Option<usize>,
    pub dealer: Dealer,
    pub lives: Lives,
    pub mystery: bool,
    pub dictionary: Option<PathBuf>,
    pub words: WordOptions,
    pub keys: KeyMap,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: ThemeName::default(),
            ascii: false,
            animations: true,
            mouse: true,
            side_by_side: true,
            variant: Variant::default(),
            winnable: false,
            indicator: false,
            solver_megabytes: DEFAULT_MEGABYTES,
            length: None,
            dealer: Dealer::default(),
            lives: Lives::default(),
            mystery: false,
            dictionary: None,
            words: WordOptions::default(),
            keys: KeyMap::default(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Theme,
    Ascii,
    Animations,
    Mouse,
    SideBySide,
    Suits,
    Rules,
    Winnable,
    Indicator,
    SolverMemory,
    Length,
    Dealer,
    Lives,
    Mystery,
    Dictionary,
    KeepNames,
    DistinctAccents,
}

/// Each setting with its name in the file.
pub const SETTINGS: [(Setting, &str); 17] = [
    (Setting::Theme, "theme"),
    (Setting::Ascii, "ascii"),
    (Setting::Animations, "animations"),
    (Setting::Mouse, "mouse"),
    (Setting::SideBySide, "side_by_side"),
    (Setting::Suits, "spider.suits"),
    (Setting::Rules, "spider.rules"),
    (Setting::Winnable, "spider.winnable"),
    (Setting::Indicator, "spider.indicator"),
    (Setting::SolverMemory, "spider.solver_memory"),
    (Setting::Length, "hangman.length"),
    (Setting::Dealer, "hangman.dealer"),
    (Setting::Lives, "hangman.lives"),
    (Setting::Mystery, "hangman.mystery"),
    (Setting::Dictionary, "hangman.dictionary"),
    (Setting::KeepNames, "hangman.keep_names"),
    (Setting::DistinctAccents, "hangman.distinct_accents"),
];

impl Setting {
    pub fn name(self) -> &'static str {
        SETTINGS[self as usize].1
    }

    /// The values that the menu steps through.
    pub fn choices(self) -> Vec<String> {
        fn words(items: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
            items.into_iter().map(|item| item.to_string()).collect()
        }
        match self {
            Self::Theme => words(ThemeName::ALL.map(ThemeName::name)),
            Self::Suits => words(Suits::ALL),
            Self::Rules => words(Dealing::ALL),
            Self::Dealer => words(Dealer::ALL),
            Self::Length => [words(["random"]), words(3..=18)].concat(),
            Self::Lives => [words(["auto"]), words(1..=20), words(["unlimited"])].concat(),
            Self::SolverMemory | Self::Dictionary => Vec::new(),
            _ => words([false, true]),
        }
    }
}

impl Settings {
    /// A setting as the file spells it.
    pub fn get(&self, setting: Setting) -> String {
        match setting {
            Setting::Theme => self.theme.name().into(),
            Setting::Ascii => self.ascii.to_string(),
            Setting::Animations => self.animations.to_string(),
            Setting::Mouse => self.mouse.to_string(),
            Setting::SideBySide => self.side_by_side.to_string(),
            Setting::Suits => self.variant.suits.to_string(),
            Setting::Rules => self.variant.dealing.to_string(),
            Setting::Winnable => self.winnable.to_string(),
            Setting::Indicator => self.indicator.to_string(),
            Setting::SolverMemory => self.solver_megabytes.to_string(),
            Setting::Length => self.length.map_or("random".into(), |length| length.to_string()),
            Setting::Dealer => self.dealer.to_string(),
            Setting::Lives => self.lives.to_string(),
            Setting::Mystery => self.mystery.to_string(),
            Setting::Dictionary => {
                self.dictionary.as_ref().map(|path| path.display().to_string()).unwrap_or_default()
            }
            Setting::KeepNames => self.words.keep_names.to_string(),
            Setting::DistinctAccents => (self.words.accents == Accents::Distinct).to_string(),
        }
    }

    /// Changes a setting, or says what the choices are.
    pub fn set(&mut self, setting: Setting, text: &str) -> Result<(), String> {
        let text = text.trim();
        match setting {
            Setting::Theme => self.theme = text.parse()?,
            Setting::Ascii => self.ascii = switch(text)?,
            Setting::Animations => self.animations = switch(text)?,
            Setting::Mouse => self.mouse = switch(text)?,
            Setting::SideBySide => self.side_by_side = switch(text)?,
            Setting::Suits => {
                self.variant.suits = Suits::from_str(text).map_err(|error| error.to_string())?
            }
            Setting::Rules => {
                self.variant.dealing = Dealing::from_str(text).map_err(|error| error.to_string())?
            }
            Setting::Winnable => self.winnable = switch(text)?,
            Setting::Indicator => self.indicator = switch(text)?,
            Setting::SolverMemory => self.solver_megabytes = number(text, 1 << 20, "megabytes")?,
            Setting::Length if text.eq_ignore_ascii_case("random") => self.length = None,
            Setting::Length => {
                self.length = Some(number(text, MAX_WORD_LENGTH, "letters, or random")?)
            }
            Setting::Dealer => self.dealer = text.parse()?,
            Setting::Lives => self.lives = text.parse()?,
            Setting::Mystery => self.mystery = switch(text)?,
            Setting::Dictionary => self.dictionary = (!text.is_empty()).then(|| text.into()),
            Setting::KeepNames => self.words.keep_names = switch(text)?,
            Setting::DistinctAccents => self.words.accents = Accents::distinct_if(switch(text)?),
        }
        Ok(())
    }
}

fn switch(text: &str) -> Result<bool, String> {
    match text.to_ascii_lowercase().as_str() {
        "true" | "on" | "yes" => Ok(true),
        "false" | "off" | "no" => Ok(false),
        _ => Err(format!("{} is not a switch (choose true or false)", quoted(text))),
    }
}

fn number(text: &str, most: usize, unit: &str) -> Result<usize, String> {
    let number = text.parse().ok().filter(|number| (1..=most).contains(number));
    number.ok_or_else(|| format!("{} is out of range (choose 1 to {most} {unit})", quoted(text)))
}
