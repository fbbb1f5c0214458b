//! The settings by name. The settings file, the menu and the flags all read and change them through
//! this one table, so they cannot disagree about a name or a value.

use std::error::Error;
use std::fmt::{self, Display};
use std::str::FromStr;

use strum::VariantArray;

use super::path_text;
use super::settings::{HELP_LEVELS, Level, Picture, Settings, ThemeName, Toggle};
use crate::engine::spider::difficulty::Difficulty;
use crate::rules::hangman::{Dealer, Lives, MAX_WORD_LENGTH};
use crate::rules::spider::{Dealing, Suits};
use crate::text::{listed, quoted};

/// One line of the settings file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Toggle(Toggle),
    Theme,
    Ascii,
    Suits,
    Rules,
    Difficulty,
    Help,
    SolverMemory,
    Length,
    Dealer,
    Lives,
    Picture,
    Level,
    Dictionary,
    Column,
}

/// Every setting, by its name in the file.
pub const SETTINGS: &[(&str, Setting)] = &[
    ("theme", Setting::Theme),
    ("ascii", Setting::Ascii),
    ("animations", Setting::Toggle(Toggle::Animations)),
    ("mouse", Setting::Toggle(Toggle::Mouse)),
    ("side_by_side", Setting::Toggle(Toggle::SideBySide)),
    ("azerty", Setting::Toggle(Toggle::Azerty)),
    ("spider.suits", Setting::Suits),
    ("spider.rules", Setting::Rules),
    ("spider.winnable", Setting::Toggle(Toggle::Winnable)),
    ("spider.difficulty", Setting::Difficulty),
    ("spider.help", Setting::Help),
    ("spider.clock_and_score", Setting::Toggle(Toggle::ClockAndScore)),
    ("spider.seen_cards", Setting::Toggle(Toggle::SeenCards)),
    ("spider.solver_memory", Setting::SolverMemory),
    ("hangman.length", Setting::Length),
    ("hangman.dealer", Setting::Dealer),
    ("hangman.lives", Setting::Lives),
    ("hangman.mystery", Setting::Toggle(Toggle::Mystery)),
    ("hangman.picture", Setting::Picture),
    ("hangman.level", Setting::Level),
    ("hangman.dictionary", Setting::Dictionary),
    ("hangman.column", Setting::Column),
    ("hangman.keep_names", Setting::Toggle(Toggle::KeepNames)),
    ("hangman.distinct_accents", Setting::Toggle(Toggle::DistinctAccents)),
];

impl Setting {
    pub fn name(self) -> &'static str {
        SETTINGS
            .iter()
            .find(|(_, setting)| *setting == self)
            .expect("every setting is in the table")
            .0
    }
}

/// A setting's value, as the menu shows it and the file stores it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Toggle(bool),
    Number(usize),
    Text(String),
}

impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Toggle(is_on) => f.pad(if *is_on { "on" } else { "off" }),
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => f.pad(text),
        }
    }
}

impl FromStr for ThemeName {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
        let spelling =
            text.trim().to_lowercase().replace("color", "colour").replace(['_', ' '], "-");
        let theme = Self::VARIANTS.iter().find(|theme| theme.to_string() == spelling);
        theme.copied().ok_or_else(|| not_among(text, "theme", Self::VARIANTS))
    }
}

impl Settings {
    /// Applies the flags that were remembered from the last run, except where the file has changed
    /// since.
    pub fn with_carried(self) -> Self {
        SETTINGS.iter().fold(self, |settings, &(name, setting)| {
            match settings.lists.carried.get(name).cloned() {
                Some([flag, was]) if was == settings.get(setting).to_string() => {
                    settings.clone().with(setting, &flag).unwrap_or(settings)
                }
                _ => settings,
            }
        })
    }

    /// Remembers every setting that differs from the `file` as a flag for later runs.
    pub fn carrying_over(mut self, file: &Self) -> Self {
        let values = SETTINGS.iter().map(|&(name, setting)| {
            (name.to_owned(), [&self, file].map(|settings| settings.get(setting).to_string()))
        });
        self.lists.carried = values.filter(|(_, [flag, was])| flag != was).collect();
        self
    }

    pub fn get(&self, setting: Setting) -> Value {
        let text = |value: &dyn Display| Value::Text(value.to_string());
        match setting {
            Setting::Toggle(toggle) => Value::Toggle(self[toggle]),
            Setting::Theme => text(&self.theme),
            Setting::Ascii => self.ascii.map_or(text(&"auto"), Value::Toggle),
            Setting::Suits => Value::Number(self.variant.suits.count()),
            Setting::Rules => text(&self.variant.dealing),
            Setting::Difficulty => {
                self.difficulty.map_or(text(&"any"), |difficulty| text(&difficulty))
            }
            Setting::Help => text(&self.help_level().map_or("mixed", |level| HELP_LEVELS[level].0)),
            Setting::SolverMemory => Value::Number(self.solver_megabytes),
            Setting::Length => self.length.map_or(text(&"random"), Value::Number),
            Setting::Dealer => text(&self.dealer),
            Setting::Lives => match self.lives {
                Lives::Exactly(lives) => Value::Number(lives),
                lives => text(&lives),
            },
            Setting::Picture => text(&self.picture),
            Setting::Level => text(&self.level),
            Setting::Dictionary => {
                text(&self.dictionary.as_deref().map(path_text::of).unwrap_or_default())
            }
            Setting::Column => text(&self.column),
        }
    }

    /// Changes a setting to a value that is spelt as in the settings file. The error lists the
    /// valid choices.
    pub fn with(mut self, setting: Setting, text: &str) -> Result<Self, SettingError> {
        let text = text.trim();
        match setting {
            Setting::Toggle(toggle) => self[toggle] = switch(text)?,
            Setting::Theme => self.theme = text.parse()?,
            Setting::Ascii if text.eq_ignore_ascii_case("auto") => self.ascii = None,
            Setting::Ascii => {
                let error = |_| not_among(text, "choice", &["auto", "true", "false"]);
                self.ascii = Some(switch(text).map_err(error)?)
            }
            Setting::Suits => self = self.with_suits(text.parse()?),
            Setting::Difficulty if text.eq_ignore_ascii_case("any") => self.difficulty = None,
            Setting::Difficulty => {
                let error = |_| not_among(text, "difficulty", &["any", "easy", "medium", "hard"]);
                self.difficulty = Some(text.parse().map_err(error)?)
            }
            Setting::Help => {
                let names = HELP_LEVELS.map(|(name, _)| name);
                let level = names.iter().position(|name| name.eq_ignore_ascii_case(text));
                self =
                    self.with_help(level.ok_or_else(|| not_among(text, "level of help", &names))?)
            }
            Setting::Rules => self.variant.dealing = text.parse()?,
            Setting::SolverMemory => self.solver_megabytes = number(text, 1 << 20, "megabytes")?,
            Setting::Length if text.eq_ignore_ascii_case("random") => self.length = None,
            Setting::Length => {
                self.length = Some(number(text, MAX_WORD_LENGTH, "letters, or random")?)
            }
            Setting::Dealer => self.dealer = text.parse()?,
            Setting::Lives => self.lives = text.parse()?,
            Setting::Picture => self.picture = one_of(text, "picture")?,
            Setting::Level => self.level = one_of(text, "level")?,
            Setting::Dictionary => {
                self.dictionary = (!text.is_empty()).then(|| path_text::parse(text))
            }
            Setting::Column => self.column = text.parse()?,
        }
        Ok(self)
    }

    /// Moves a setting forward or back through the menu's choices for it.
    pub fn stepped(mut self, setting: Setting, by: isize) -> Self {
        let lengths: Vec<_> = [None].into_iter().chain((3..=18).map(Some)).collect();
        let numbers = (1..=20).map(Lives::Exactly);
        let lives: Vec<_> =
            [Lives::Auto].into_iter().chain(numbers).chain([Lives::Unlimited]).collect();
        if matches!(setting, Setting::Level | Setting::Length) {
            self.adjusted_level = Level::Custom;
        }
        match setting {
            Setting::Toggle(toggle) => self[toggle] = !self[toggle],
            Setting::Theme => self.theme = step(&ThemeName::ALL, self.theme, by),
            Setting::Ascii => self.ascii = step(&[None, Some(false), Some(true)], self.ascii, by),
            Setting::Suits => {
                let suits = step(&Suits::ALL, self.variant.suits, by);
                self = self.with_suits(suits)
            }
            Setting::Difficulty => {
                let all = Vec::from_iter(
                    [None].into_iter().chain(Difficulty::VARIANTS.iter().copied().map(Some)),
                );
                self.difficulty = step(&all, self.difficulty, by)
            }
            Setting::Help => {
                let level = step(&[0, 1, 2, 3], self.help_level().unwrap_or_default(), by);
                self = self.with_help(level)
            }
            Setting::Rules => self.variant.dealing = step(&Dealing::ALL, self.variant.dealing, by),
            Setting::Length => self.length = step(&lengths, self.length, by),
            Setting::Dealer => self.dealer = step(&Dealer::ALL, self.dealer, by),
            Setting::Lives => self.lives = step(&lives, self.lives, by),
            Setting::Picture => self.picture = step(Picture::VARIANTS, self.picture, by),
            Setting::Level => self.level = step(Level::VARIANTS, self.level, by),
            Setting::SolverMemory | Setting::Dictionary | Setting::Column => {}
        }
        self
    }
}

/// The choice that is `by` places after the current one, wrapping round at the ends.
pub fn step<T: Copy + PartialEq>(choices: &[T], current: T, by: isize) -> T {
    let place = choices.iter().position(|&choice| choice == current).unwrap_or(0);
    choices[(place + choices.len()).saturating_add_signed(by) % choices.len()]
}

/// The reason that a setting cannot take a value. It is only ever shown, so it needs no type of its
/// own.
type SettingError = Box<dyn Error + Send + Sync>;

fn not_among(text: &str, kind: &str, choices: &[impl Display]) -> SettingError {
    format!("{} is not a {kind} (choose {})", quoted(text), listed(choices, "or")).into()
}

fn one_of<T: FromStr + VariantArray + Display>(text: &str, kind: &str) -> Result<T, SettingError> {
    text.parse().map_err(|_| not_among(text, kind, T::VARIANTS))
}

fn switch(text: &str) -> Result<bool, SettingError> {
    match text.to_ascii_lowercase().as_str() {
        "true" | "on" | "yes" => Ok(true),
        "false" | "off" | "no" => Ok(false),
        _ => Err(not_among(text, "switch", &[true, false])),
    }
}

fn number(text: &str, max: usize, unit: &str) -> Result<usize, SettingError> {
    let number = text.parse().ok().filter(|number| (1..=max).contains(number));
    Ok(number.ok_or(format!("{} is out of range (choose 1 to {max} {unit})", quoted(text)))?)
}
