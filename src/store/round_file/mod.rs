//! A round of Hangman as TOML.
//!
//! The file holds the dealer's answers beside the guesses, so loading it needs no engine. It needs
//! no dictionary either: an export includes the round's words, and a save has them in a file beside
//! it, which is written only once.

mod restore;
#[cfg(test)]
mod tests;
mod words;

use std::collections::BTreeSet;
use std::path::Path;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

pub use self::restore::RoundError;
use super::document::Document;
use super::input::{FileError, read_text};
use super::lenient::{Lenient, as_text};
use super::paths::Paths;
use super::syntax::FileKind;
use super::{lines, word_list};
use crate::data::path_text;
use crate::rules::History;
use crate::rules::hangman::{
    Accents, Choice, ColumnChoice, Dealer, Game, Language, Letter, Lexicon, Pass, Pattern, Round,
    RoundConfig, WordOptions, WordSource,
};
use crate::text::without_controls;

/// The format of an exported round.
pub const FORMAT: u32 = 3;
/// The format of a save, which adds every line of play and the `[attempt]` table.
pub const SAVE_FORMAT: u32 = 4;
pub const GAME: &str = "hangman";
/// Room for the words of the largest list.
pub const MAX_MEGABYTES: u64 = word_list::MAX_MEGABYTES + 8;

/// Opens an exported round. If the file does not include its words, the word list is also looked
/// for in the same folder.
pub fn read(path: &Path, paths: &Paths) -> Result<Game, FileError> {
    let text = read_text(path, MAX_MEGABYTES)?;
    let document = Document::parse(path, &text, FileKind::Round)?;
    let game = RoundFile::from_document(&document)?.game_in(path.parent(), paths);
    game.map_err(|error| error.in_document(&document))
}

/// The keys of a saved round. Unknown keys are ignored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundFile {
    format: u32,
    game: String,
    length: usize,
    #[serde(with = "as_text")]
    dealer: Dealer,
    #[serde(default)]
    mystery: bool,
    /// The seed is written as text, because TOML's signed integers cannot hold the largest seeds.
    #[serde(with = "as_text")]
    seed: u64,
    /// The number of lives, or `None` if they are unlimited.
    lives: Option<usize>,
    /// The date, if this is a daily round.
    daily: Option<Lenient<Date>>,
    /// The path of the word list, or `None` for the built-in list.
    dictionary: Option<String>,
    /// Whether the round uses only the built-in list's everyday words.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    everyday: bool,
    /// In a pass through a short list, the number of this round and the number of words in the
    /// pass.
    pass: Option<[usize; 2]>,
    /// The words that were found and missed earlier in that pass. An export leaves them out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    found: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    missed: Vec<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    retry: bool,
    /// This key and the next six say how to read the list. Each is absent unless the player chose
    /// it.
    sheet: Option<String>,
    column: Option<Lenient<ColumnChoice>>,
    clue: Option<Lenient<ColumnChoice>>,
    heading: Option<bool>,
    language: Option<Language>,
    encoding: Option<String>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    dropped: BTreeSet<String>,
    /// The language whose spelling rules apply, whether chosen or guessed. It is absent for
    /// `Language::Other`.
    spelling: Option<Language>,
    /// The non-ASCII characters that can be guessed. The default is those in the round's words.
    keys: Option<String>,
    #[serde(default)]
    keep_names: bool,
    #[serde(default)]
    distinct_accents: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    folded_fully: bool,
    /// A hash, in hexadecimal, of all the list's entries of this shape, including the excluded
    /// ones.
    fingerprint: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    excluded: Vec<String>,
    /// The guesses, each as its letter, a space and the dealer's answer: `s s....s`.
    #[serde(default)]
    guesses: Vec<String>,
    /// The guesses that redo would play, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    undone: Vec<String>,
    /// The number of the line of play that `guesses` follows, counting from 1. This key and `lines`
    /// appear only in a save with more than one line.
    line: Option<usize>,
    lines: Option<String>,
    /// The round's words, one a line, unless they are in a file beside this one.
    words: Option<String>,
}

impl RoundFile {
    /// The whole of a round, with the guesses that were undone.
    pub fn of(history: &History<Round, Letter>, config: &RoundConfig) -> Self {
        let lexicon = history.start().lexicon();
        let Choice { sheet, column, clue, heading, language, encoding, dropped } =
            config.choice.clone();
        let Pass { found, missed, is_retry, .. } = config.pass.clone().unwrap_or_default();
        let spelling = lexicon.spelling_rules();
        let written = |answer| answer_text(answer, ' ', lexicon.length());
        Self {
            format: FORMAT,
            game: GAME.into(),
            length: lexicon.length(),
            dealer: config.dealer,
            mystery: config.mystery,
            seed: config.seed,
            lives: history.start().lives(),
            dictionary: config.source.path().map(path_text::of),
            everyday: config.source == WordSource::Everyday,
            daily: config.daily.map(Lenient),
            pass: config.pass.as_ref().map(|pass| [pass.number, pass.words]),
            found,
            missed,
            retry: is_retry,
            sheet,
            column: (!column.is_auto()).then_some(Lenient(column)),
            clue: (!clue.is_auto()).then_some(Lenient(clue)),
            heading,
            language,
            encoding,
            dropped,
            spelling: Some(spelling.language).filter(|&language| language != Language::Other),
            keys: Some(lexicon.keys().to_owned()).filter(|keys| !keys.is_empty()),
            keep_names: config.options.keep_names,
            distinct_accents: spelling.accents == Accents::Distinct,
            folded_fully: spelling.accents == Accents::FoldedFully,
            line: None,
            lines: None,
            words: None,
            fingerprint: fingerprint(lexicon),
            excluded: history.start().excluded().map(String::from).collect(),
            guesses: history.board().answers().iter().map(written).collect(),
            undone: history
                .future()
                .filter_map(|(_, round)| round.answers().last())
                .map(written)
                .collect(),
        }
    }

    /// The round with every line that has been tried.
    pub(super) fn saved(Game { history, config }: &Game, has_words: bool) -> Self {
        let lexicon = history.start().lexicon();
        let write_step = |text: &mut String, (_, round): &(Letter, Round)| {
            text.extend(
                round.answers().last().map(|last| answer_text(last, ':', lexicon.length())),
            );
        };
        let has_several = history.lines().len() > 1;
        Self {
            format: SAVE_FORMAT,
            line: has_several.then(|| history.here().line + 1),
            lines: has_several.then(|| lines::text(history, write_step)),
            words: has_words.then(|| lexicon.text().into()),
            ..Self::of(history, config)
        }
    }

    /// The round's start, its guesses up to the cursor, and its words. The list is named without
    /// its folders, because a full path could tell a stranger who the player is.
    pub fn exported(Game { history, config }: &Game) -> Self {
        let words = Some(history.start().lexicon().text().into());
        let whole = Self::of(history, config);
        let dictionary = config
            .source
            .path()
            .map(|path| without_controls(words::file_name(&path.to_string_lossy())));
        let (undone, found, missed, dropped) = Default::default();
        Self { undone, found, missed, dropped, words, dictionary, ..whole }
    }

    pub(super) fn from_document(document: &Document) -> Result<Self, FileError> {
        document.check_header(GAME, SAVE_FORMAT)?;
        document.read()
    }

    pub fn to_text(&self) -> String {
        toml::to_string(self).expect("numbers, text and lists of text are always valid TOML")
    }

    fn config(&self) -> RoundConfig {
        RoundConfig {
            dealer: self.dealer,
            mystery: self.mystery,
            seed: self.seed,
            source: match &self.dictionary {
                None if self.everyday => WordSource::Everyday,
                path => path.as_deref().map(path_text::parse).into(),
            },
            options: WordOptions { keep_names: self.keep_names, accents: self.accents() },
            choice: Choice {
                sheet: self.sheet.clone(),
                column: self.column.clone().unwrap_or_default().0,
                heading: self.heading,
                language: self.language,
                clue: self.clue.clone().unwrap_or_default().0,
                encoding: self.encoding.clone(),
                dropped: self.dropped.clone(),
            },
            daily: self.daily.map(|Lenient(date)| date),
            pass: self.pass.map(|[number, words]| Pass {
                number,
                words,
                found: self.found.clone(),
                missed: self.missed.clone(),
                is_retry: self.retry,
            }),
        }
    }

    fn accents(&self) -> Accents {
        Accents::distinct_if(self.distinct_accents)
    }
}

fn fingerprint(lexicon: &Lexicon) -> String {
    format!("{:016x}", lexicon.fingerprint())
}

pub(super) fn words_file_name(fingerprint: u64) -> String {
    format!("hangman-{fingerprint:016x}.words")
}

/// Writes a guess, the separator, and where the dealer put the letter: `s s....s`.
fn answer_text(&(letter, pattern): &(Letter, Pattern), separator: char, length: usize) -> String {
    format!("{letter}{separator}{}", pattern.text(letter, length))
}
