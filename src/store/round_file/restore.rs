//! Rebuilding a round from its file: finding its words, then replaying its guesses.

use std::collections::HashSet;
use std::path::Path;

use super::words::{self, WordsError};
use super::{RoundFile, fingerprint, words_file_name};
use crate::rules::hangman::{
    Accents, Game, GuessRefusal, Letter, Lexicon, Pattern, Round, Spelling,
};
use crate::rules::{History, Place};
use crate::store::document::Document;
use crate::store::input::{FileError, read_text};
use crate::store::paths::Paths;
use crate::store::{lines, migrate, word_list};
use crate::text::quoted;

/// A longer `keys` value is ignored. No real list comes near this size.
const MAX_KEYS_BYTES: usize = 4096;

/// Why a saved round cannot be restored.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RoundError {
    #[error("the words that this round started with are not available: {0}")]
    WordsUnavailable(#[from] WordsError),
    #[error("they do not match the round's fingerprint")]
    WrongWords,
    #[error("{} is not one of the round's words", quoted(.0))]
    UnknownExcluded(String),
    #[error("no word is left to play")]
    AllExcluded,
    #[error("it must be {0}, the length of the round's words")]
    WrongLength(usize),
    #[error("it must be at least 1")]
    NoLives,
    #[error("guess {number}, {}: {cause}", quoted(text))]
    BadGuess { key: &'static str, number: usize, text: String, cause: GuessError },
    #[error("{0}")]
    BadLines(String),
    #[error("{0}")]
    Inconsistent(&'static str),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GuessError {
    #[error("expected a letter and its places, such as `s s....s`")]
    Malformed,
    #[error("{0}")]
    Refused(GuessRefusal),
}

impl RoundError {
    /// Adds the file's name to the error, and the key and line at fault where there is one.
    pub(in crate::store) fn in_document(&self, document: &Document) -> FileError {
        match self {
            Self::WrongLength(_) => document.error_in("length", self),
            Self::WrongWords => document.error_in("words", self),
            Self::NoLives => document.error_in("lives", self),
            Self::BadLines(_) => document.error_in("lines", self),
            Self::BadGuess { key, .. } => document.error_in(key, self),
            Self::UnknownExcluded(_) | Self::AllExcluded => document.error_in("excluded", self),
            Self::WordsUnavailable(_) | Self::Inconsistent(_) => document.error(self),
        }
    }
}

impl RoundFile {
    /// The name of the file that keeps the round's words.
    pub(super) fn words_file_name(&self) -> String {
        words_file_name(u64::from_str_radix(&self.fingerprint, 16).unwrap_or(0))
    }

    /// Restores the round. Its words come from the file itself, or else from a words file in the
    /// data folder, or else from the list that the round names.
    pub fn game(&self, paths: &Paths) -> Result<Game, RoundError> {
        self.game_in(None, paths)
    }

    /// Like [`Self::game`], but also looks for the word list in `folder`.
    pub(super) fn game_in(&self, folder: Option<&Path>, paths: &Paths) -> Result<Game, RoundError> {
        if let Some(words) = &self.words {
            return self.restore(&self.lexicon_of(words).ok_or(RoundError::WrongWords)?);
        }
        let kept_in = |folder: &Path| {
            let text = read_text(&folder.join(self.words_file_name()), word_list::MAX_MEGABYTES);
            self.lexicon_of(&text.ok()?)
        };
        let lexicon = match kept_in(&paths.games()).or_else(|| kept_in(&paths.data)) {
            Some(lexicon) => lexicon,
            None => words::find(&self.config(), self.length, folder, |text| self.lexicon_of(text))?,
        };
        self.restore(&lexicon)
    }

    /// Builds a lexicon from the words in `text`, if they match the round's fingerprint.
    pub(super) fn lexicon_of(&self, text: &str) -> Option<Lexicon> {
        let accents = match self.accents() {
            Accents::Folded if self.folded_fully => Accents::FoldedFully,
            written => migrate::accents(self.format, written, text),
        };
        let spelling = Spelling { accents, language: self.spelling.unwrap_or_default() };
        let entries = text.lines().map(str::trim).filter(|entry| !entry.is_empty());
        let lexicon = Lexicon::new(entries, spelling).ok()?;
        let keys = self.keys.as_deref().filter(|keys| keys.len() <= MAX_KEYS_BYTES);
        let lexicon = lexicon.with_keys(keys.unwrap_or(lexicon.keys()));
        (fingerprint(&lexicon) == self.fingerprint).then_some(lexicon)
    }

    /// Replays the round through the rules.
    pub(super) fn restore(&self, lexicon: &Lexicon) -> Result<Game, RoundError> {
        if self.length != lexicon.length() {
            return Err(RoundError::WrongLength(lexicon.length()));
        }
        if self.lives == Some(0) {
            return Err(RoundError::NoLives);
        }
        let start = History::new(self.start(lexicon)?);
        let mut guesses = self.guesses.iter().chain(&self.undone).zip(1..);
        let history = guesses.try_fold(start, |history, (text, number)| {
            let key = if number <= self.guesses.len() { "guesses" } else { "undone" };
            let (letter, next) = replay(history.board(), text, ' ')
                .map_err(|cause| RoundError::BadGuess { key, number, text: text.clone(), cause })?;
            Ok::<_, RoundError>(history.then(letter, next))
        })?;
        history.board().check_invariants().map_err(RoundError::Inconsistent)?;
        let history = self.with_every_line(history.seek(self.guesses.len()))?;
        Ok(Game { history, config: self.config() })
    }

    /// Returns the full history from the save's `lines`. `played` was built from `guesses`, and the
    /// two must agree on the current position.
    fn with_every_line(
        &self,
        played: History<Round, Letter>,
    ) -> Result<History<Round, Letter>, RoundError> {
        let Some(text) = &self.lines else { return Ok(played) };
        let take_step =
            |round: &_, word: &_| replay(round, word, ':').map_err(|cause| cause.to_string());
        let all =
            lines::parse(played.start().clone(), text, take_step).map_err(RoundError::BadLines)?;
        let line = self.line.unwrap_or_default().saturating_sub(1);
        let history = all.go_to(Place { line, depth: played.cursor() });
        if history.board().answers() != played.board().answers() {
            return Err(RoundError::BadLines("the chosen `line` does not match `guesses`".into()));
        }
        Ok(history)
    }

    fn start(&self, lexicon: &Lexicon) -> Result<Round, RoundError> {
        let wanted = || self.excluded.iter().map(String::as_str);
        let start =
            Round::excluding(lexicon, self.lives, wanted()).ok_or(RoundError::AllExcluded)?;
        let excluded: HashSet<_> = start.excluded().collect();
        match wanted().find(|word| !excluded.contains(word)) {
            Some(word) => Err(RoundError::UnknownExcluded(word.into())),
            None => Ok(start.clone()),
        }
    }
}

/// Plays one written guess with its answer.
fn replay(round: &Round, text: &str, separator: char) -> Result<(Letter, Round), GuessError> {
    let lexicon = round.lexicon();
    let parsed = text.split_once(separator).and_then(|(guess, answer)| {
        let letter = lexicon.any_letter(guess.parse().ok()?)?;
        Some((letter, Pattern::from_text(answer, letter, lexicon.length())?))
    });
    let (letter, pattern) = parsed.ok_or(GuessError::Malformed)?;
    let next = round.answer(letter, pattern).map_err(GuessError::Refused)?;
    Ok((letter, next))
}
