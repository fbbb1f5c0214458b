//! What the player chooses before a round: the dealer, the lives and the word list.

use std::collections::BTreeSet;
use std::fmt;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray};

use super::{Accents, Language};
use crate::text::{listed, quoted, without_controls};

/// The largest number of lives that a player can ask for, short of `unlimited`.
const MAX_LIVES: usize = 99;

/// The error from parsing one of the settings in this module.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ChoiceError {
    #[error("{} is not a dealer: choose {}", quoted(.0), listed(Dealer::ALL, "or"))]
    Dealer(String),
    #[error("{} is not a number of lives: choose 1 to {MAX_LIVES}, auto or unlimited", quoted(.0))]
    Lives(String),
    #[error("{} is not a column: give its name, its number from 1, or all", quoted(.0))]
    Column(String),
    #[error("{} is not a language: choose {}", quoted(.0), listed(Language::VARIANTS, "or"))]
    Language(String),
}

/// How the dealer chooses the family to keep.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Dealer {
    #[default]
    Classic,
    Greedy,
    Perfect,
    Honest,
    Sly,
}

impl Dealer {
    pub const ALL: [Self; 5] =
        [Self::Sly, Self::Classic, Self::Greedy, Self::Perfect, Self::Honest];

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// A one-line description, for a menu.
    pub fn description(self) -> &'static str {
        match self {
            Self::Classic => "says no whenever it can",
            Self::Greedy => "keeps as many words as it can",
            Self::Perfect => "looks ahead to cost you the most misses",
            Self::Honest => "picks one word and sticks to it",
            Self::Sly => "keeps many words, but is hard to predict",
        }
    }
}

impl FromStr for Dealer {
    type Err = ChoiceError;

    fn from_str(text: &str) -> Result<Self, ChoiceError> {
        let is_named = |dealer: &Self| dealer.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(is_named).ok_or_else(|| ChoiceError::Dealer(text.into()))
    }
}

impl FromStr for Language {
    type Err = ChoiceError;

    fn from_str(text: &str) -> Result<Self, ChoiceError> {
        // These languages need no spelling rules of their own, but people will still ask for them.
        let name = match text.trim().to_ascii_lowercase().as_str() {
            "english" | "french" | "greek" | "italian" | "portuguese" | "russian" => "other".into(),
            name => name.to_owned(),
        };
        let named = Self::VARIANTS.iter().find(|language| language.to_string() == name);
        named.copied().ok_or_else(|| ChoiceError::Language(text.into()))
    }
}

/// How many misses lose the round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lives {
    /// Enough lives for a perfect guesser to win against any dealer.
    #[default]
    Auto,
    Exactly(usize),
    Unlimited,
}

impl fmt::Display for Lives {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Auto => formatter.pad("auto"),
            Self::Exactly(lives) => lives.fmt(formatter),
            Self::Unlimited => formatter.pad("unlimited"),
        }
    }
}

impl FromStr for Lives {
    type Err = ChoiceError;

    fn from_str(text: &str) -> Result<Self, ChoiceError> {
        let choice = text.trim().to_ascii_lowercase();
        match (choice.as_str(), choice.parse()) {
            ("auto", _) => Ok(Self::Auto),
            ("unlimited", _) => Ok(Self::Unlimited),
            (_, Ok(lives @ 1..=MAX_LIVES)) => Ok(Self::Exactly(lives)),
            _ => Err(ChoiceError::Lives(text.into())),
        }
    }
}

/// Where the words come from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum WordSource {
    /// The built-in English list.
    #[default]
    Embedded,
    /// The common words of the built-in list, in their base forms.
    Everyday,
    File(PathBuf),
}

impl WordSource {
    /// The path of the list's file, or `None` for a built-in list.
    pub fn path(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }

    /// The file's name without its folders, safe to print.
    pub fn file_name(&self) -> Option<String> {
        Some(without_controls(&self.path()?.file_name()?.to_string_lossy()))
    }
}

impl From<Option<PathBuf>> for WordSource {
    fn from(path: Option<PathBuf>) -> Self {
        path.map_or(Self::Embedded, Self::File)
    }
}

/// The user's instructions for reading a word list. Anything left unset is guessed from the file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choice {
    /// The sheet to read, if the file is a workbook.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sheet: Option<String>,
    /// The column of words.
    #[serde(skip_serializing_if = "ColumnChoice::is_auto")]
    pub column: ColumnChoice,
    /// The column of definitions or translations.
    #[serde(skip_serializing_if = "ColumnChoice::is_auto")]
    pub clue: ColumnChoice,
    /// Whether the list starts with a heading or a title.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub heading: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
    /// The encoding of a text file, by its name in the WHATWG Encoding Standard.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub encoding: Option<String>,
    /// The words to leave out, spelt as a round would show them.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub dropped: BTreeSet<String>,
}

impl Choice {
    /// Fills in whatever is unset here from `other`. The words that either one drops are dropped.
    pub fn or(self, other: Self) -> Self {
        let either = |one: ColumnChoice, other| if one.is_auto() { other } else { one };
        Self {
            sheet: self.sheet.or(other.sheet),
            column: either(self.column, other.column),
            clue: either(self.clue, other.clue),
            heading: self.heading.or(other.heading),
            language: self.language.or(other.language),
            encoding: self.encoding.or(other.encoding),
            dropped: &self.dropped | &other.dropped,
        }
    }
}

/// Which column of a table holds the words, or the clues.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum ColumnChoice {
    /// The column headed `word` or the like, or else the first column of words.
    #[default]
    Auto,
    /// The column with this heading, or with this key in JSON.
    Named(String),
    /// The column with this number, counting from 1.
    Number(NonZeroUsize),
    /// Every word in the file, in any column.
    All,
    /// No column, for a list that has no clues.
    None,
}

impl ColumnChoice {
    pub fn is_auto(&self) -> bool {
        *self == Self::Auto
    }
}

impl From<ColumnChoice> for String {
    fn from(column: ColumnChoice) -> Self {
        column.to_string()
    }
}

impl TryFrom<String> for ColumnChoice {
    type Error = ChoiceError;

    fn try_from(text: String) -> Result<Self, ChoiceError> {
        text.parse()
    }
}

impl fmt::Display for ColumnChoice {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Auto => formatter.pad("auto"),
            Self::Named(name) => formatter.pad(name),
            Self::Number(number) => number.fmt(formatter),
            Self::All => formatter.pad("all"),
            Self::None => formatter.pad("none"),
        }
    }
}

impl FromStr for ColumnChoice {
    type Err = ChoiceError;

    fn from_str(text: &str) -> Result<Self, ChoiceError> {
        let text = text.trim();
        if text.bytes().all(|byte| byte.is_ascii_digit()) {
            return text.parse().map(Self::Number).map_err(|_| ChoiceError::Column(text.into()));
        }
        Ok(match text.to_ascii_lowercase().as_str() {
            "auto" => Self::Auto,
            "all" => Self::All,
            "none" => Self::None,
            _ => Self::Named(text.into()),
        })
    }
}

/// How a word list is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WordOptions {
    /// Whether to keep a large dictionary's capitalised words, which are otherwise taken for names
    /// and skipped.
    pub keep_names: bool,
    pub accents: Accents,
}

/// The settings that stay fixed for a whole round.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RoundConfig {
    pub dealer: Dealer,
    /// Whether the choice of dealer is kept from the player until the round ends.
    pub mystery: bool,
    /// The seed for all the dealer's random choices.
    pub seed: u64,
    pub source: WordSource,
    pub options: WordOptions,
    pub choice: Choice,
    /// The date, if this is a daily round.
    pub daily: Option<Date>,
    pub pass: Option<Pass>,
}

/// The progress of a *pass*, which plays through a short list one word a round.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pass {
    /// This round's number within the pass, from 1.
    pub number: usize,
    /// The number of words in the pass.
    pub words: usize,
    /// The words of the earlier rounds that were won.
    pub found: Vec<String>,
    /// The words of the earlier rounds that were lost.
    pub missed: Vec<String>,
    /// Whether the pass has only the words that were missed in the previous pass.
    pub is_retry: bool,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn choices_are_read_as_they_are_written_in_any_case() {
        for dealer in Dealer::ALL {
            assert_eq!(dealer.to_string().to_uppercase().parse(), Ok(dealer));
        }
        for lives in [Lives::Auto, Lives::Exactly(7), Lives::Unlimited] {
            assert_eq!(lives.to_string().to_uppercase().parse(), Ok(lives));
        }
    }

    #[test]
    fn a_column_is_a_name_a_number_or_all() {
        assert_eq!(" ALL ".parse(), Ok(ColumnChoice::All));
        assert_eq!("1".parse(), Ok(ColumnChoice::Number(NonZeroUsize::MIN)));
        assert_eq!("Week 2".parse(), Ok(ColumnChoice::Named("Week 2".into())));
        assert!("0".parse::<ColumnChoice>().is_err() && "".parse::<ColumnChoice>().is_err());
    }

    #[test]
    fn a_choice_is_written_without_its_unset_fields() {
        let text = "column = \"2\"\nlanguage = \"turkish\"\n";
        let choice: Choice = toml::from_str(text).unwrap();
        assert_eq!((choice.heading, choice.language), (None, Some(Language::Turkish)));
        assert_eq!(toml::to_string(&choice).unwrap(), text);
    }

    #[test]
    fn a_wrong_choice_lists_the_right_ones() {
        let complaint = "`mean` is not a dealer: choose sly, classic, greedy, perfect or honest";
        assert_eq!("mean".parse::<Dealer>().unwrap_err().to_string(), complaint);
        for text in ["0", "100", "-1", "many"] {
            assert!(
                text.parse::<Lives>()
                    .unwrap_err()
                    .to_string()
                    .ends_with("1 to 99, auto or unlimited")
            );
        }
    }
}
