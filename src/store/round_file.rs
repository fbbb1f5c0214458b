//! A round of Hangman as TOML.
//!
//! The file holds the dealer's answers beside the guesses, so loading asks no engine anything. The
//! round's words go in a second file, written once, so it needs no dictionary either.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::input::{FileError, read_text};
use super::paths::Paths;
use super::syntax::FileKind;
use super::typed::as_text;
use super::word_list::{self, Dictionary};
use crate::rules::History;
use crate::rules::hangman::{
    Accents, Dealer, Game, Letter, Lexicon, Pattern, Round, RoundConfig, WordOptions, WordSource,
};
use crate::text::quoted;

pub const FORMAT: u32 = 1;
pub const GAME: &str = "hangman";
const MAX_MEGABYTES: u64 = 8;

/// Why a saved round cannot be played on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RoundError {
    #[error("the words that this round started with are not available")]
    WordsUnavailable,
    #[error("it must be {0}, as its words are")]
    WrongLength(usize),
    #[error("it must be at least 1")]
    NoLives,
    #[error("guess {number}, {}: {cause}", quoted(text))]
    BadGuess { key: &'static str, number: usize, text: String, cause: GuessError },
    #[error("{0}")]
    Inconsistent(&'static str),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GuessError {
    #[error("expected a letter and its places, such as `s s....s`")]
    Malformed,
    #[error("{0}")]
    Refused(String),
}

impl RoundError {
    /// The error with its file, and with its key and line if it has them.
    pub(super) fn in_document(&self, document: &Document) -> FileError {
        match self {
            Self::WrongLength(_) => document.error_in("length", self),
            Self::NoLives => document.error_in("lives", self),
            Self::BadGuess { key, .. } => document.error_in(key, self),
            Self::WordsUnavailable | Self::Inconsistent(_) => document.error(self),
        }
    }
}

/// Opens an exported round.
pub fn read(path: &Path, paths: &Paths) -> Result<Game, FileError> {
    parse(path, &read_text(path, MAX_MEGABYTES)?, paths)
}

/// As [`read`], for the text of the file at `path`.
pub fn parse(path: &Path, text: &str, paths: &Paths) -> Result<Game, FileError> {
    let document = Document::parse(path, text, FileKind::Round)?;
    RoundFile::from_document(&document)?.game(paths).map_err(|error| error.in_document(&document))
}

/// The keys of a saved round. Others may stand beside them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundFile {
    format: u32,
    game: String,
    length: usize,
    #[serde(with = "as_text")]
    dealer: Dealer,
    #[serde(default)]
    mystery: bool,
    /// Text, because TOML's integers stop short of the largest seeds.
    #[serde(with = "as_text")]
    seed: u64,
    /// Absent if unlimited.
    lives: Option<usize>,
    /// Absent for the embedded list.
    dictionary: Option<String>,
    #[serde(default)]
    keep_names: bool,
    #[serde(default)]
    distinct_accents: bool,
    /// Of the round's words, in hexadecimal.
    fingerprint: String,
    /// Each is the letter, a space and the answer: `s s....s`.
    #[serde(default)]
    guesses: Vec<String>,
    /// What redo would play, soonest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    undone: Vec<String>,
}

impl RoundFile {
    /// The whole of a round, with the guesses that were undone.
    pub fn of(history: &History<Round, Letter>, config: &RoundConfig) -> Self {
        let lexicon = history.start().lexicon();
        let written = |&(letter, pattern): &(Letter, Pattern)| {
            format!("{letter} {}", pattern.text(letter, lexicon.length()))
        };
        Self {
            format: FORMAT,
            game: GAME.into(),
            length: lexicon.length(),
            dealer: config.dealer,
            mystery: config.mystery,
            seed: config.seed,
            lives: history.start().lives(),
            dictionary: match &config.source {
                WordSource::Embedded => None,
                WordSource::File(path) => Some(path.to_string_lossy().into()),
            },
            keep_names: config.options.keep_names,
            distinct_accents: lexicon.accents() == Accents::Distinct,
            fingerprint: fingerprint(lexicon),
            guesses: history.board().answers().iter().map(written).collect(),
            undone: history
                .future()
                .filter_map(|(_, it)| it.answers().last())
                .map(written)
                .collect(),
        }
    }

    /// The round's start and its guesses up to the cursor.
    pub fn exported(self) -> Self {
        Self { undone: Vec::new(), ..self }
    }

    pub(super) fn from_document(document: &Document) -> Result<Self, FileError> {
        document.check_heading(GAME, FORMAT)?;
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
            source: self.dictionary.as_ref().map(PathBuf::from).into(),
            options: WordOptions { keep_names: self.keep_names, accents: self.accents() },
        }
    }

    /// The name of the file that keeps the round's words.
    pub fn words_file_name(&self) -> String {
        let fingerprint = u64::from_str_radix(&self.fingerprint, 16).unwrap_or(0);
        format!("hangman-{fingerprint:016x}.words")
    }

    /// The round, on the words kept beside the save or the past games. Failing those, the words come
    /// from the list that the round names.
    pub fn game(&self, paths: &Paths) -> Result<Game, RoundError> {
        let kept_in = |folder: &Path| {
            let text = read_text(&folder.join(self.words_file_name()), word_list::MAX_MEGABYTES);
            self.lexicon_from_text(&text.ok()?).ok()
        };
        let lexicon = kept_in(&paths.data).or_else(|| kept_in(&paths.games())).or_else(|| {
            let config = self.config();
            Dictionary::load(&config.source, config.options).ok()?.lexicon(self.length).ok()
        });
        self.restore(&lexicon.ok_or(RoundError::WordsUnavailable)?)
    }

    /// The round's words from what [`words_text`] wrote, if they are the right ones.
    fn lexicon_from_text(&self, text: &str) -> Result<Lexicon, RoundError> {
        let lexicon = Lexicon::new(text.lines(), self.accents()).ok();
        lexicon.filter(|lexicon| self.started_with(lexicon)).ok_or(RoundError::WordsUnavailable)
    }

    /// Replays the round through the rules.
    fn restore(&self, lexicon: &Lexicon) -> Result<Game, RoundError> {
        if !self.started_with(lexicon) {
            return Err(RoundError::WordsUnavailable);
        }
        if self.length != lexicon.length() {
            return Err(RoundError::WrongLength(lexicon.length()));
        }
        if self.lives == Some(0) {
            return Err(RoundError::NoLives);
        }
        let start = History::new(Round::new(lexicon, self.lives));
        let mut guesses = self.guesses.iter().chain(&self.undone).zip(1..);
        let history = guesses.try_fold(start, |history, (text, number)| {
            let key = if number <= self.guesses.len() { "guesses" } else { "undone" };
            let (letter, next) = replay(history.board(), text)
                .map_err(|cause| RoundError::BadGuess { key, number, text: text.clone(), cause })?;
            Ok(history.then(letter, next))
        })?;
        history.board().check_invariants().map_err(RoundError::Inconsistent)?;
        Ok(Game { history: history.seek(self.guesses.len()), config: self.config() })
    }

    fn accents(&self) -> Accents {
        Accents::distinct_if(self.distinct_accents)
    }

    fn started_with(&self, lexicon: &Lexicon) -> bool {
        fingerprint(lexicon) == self.fingerprint && lexicon.accents() == self.accents()
    }
}

/// The text of the file that keeps a round's words: one a line.
pub fn words_text(lexicon: &Lexicon) -> &str {
    lexicon.text()
}

fn fingerprint(lexicon: &Lexicon) -> String {
    format!("{:016x}", lexicon.fingerprint())
}

/// Plays one written guess with its answer.
fn replay(round: &Round, text: &str) -> Result<(Letter, Round), GuessError> {
    let lexicon = round.lexicon();
    let parsed = text.split_once(' ').and_then(|(guess, answer)| {
        let letter = lexicon.letter(guess.parse().ok()?)?;
        Some((letter, Pattern::from_text(answer, letter, lexicon.length())?))
    });
    let (letter, pattern) = parsed.ok_or(GuessError::Malformed)?;
    let next = round.answer(letter, pattern).map_err(|why| GuessError::Refused(why.to_string()))?;
    Ok((letter, next))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::hangman::testing::{after, letter, lexicon, seeded};

    const SAVE: &str = include_str!("../../tests/fixtures/hangman-round.toml");
    const WORDS: &str = include_str!("../../tests/fixtures/hangman-words.txt");

    fn example() -> (History<Round, Letter>, RoundConfig) {
        let start = History::new(Round::new(&lexicon("forces stumps stones"), Some(6)));
        let history = "sotu".chars().fold(start, |history, guess| {
            history.then(letter(guess), after(history.board(), &guess.to_string()))
        });
        let source = WordSource::File("words/long gone.txt".into());
        let config = RoundConfig {
            dealer: Dealer::Perfect,
            seed: u64::MAX,
            source,
            ..RoundConfig::default()
        };
        (history.seek(2), config)
    }

    fn document(save: &str) -> Result<Document<'_>, FileError> {
        Document::parse(Path::new("save"), save, FileKind::Round)
    }

    fn load(save: &str, words: &str) -> Result<(History<Round, Letter>, RoundConfig), String> {
        let loaded = document(save).and_then(|document| {
            let file = RoundFile::from_document(&document)?;
            let game = file.lexicon_from_text(words).and_then(|lexicon| file.restore(&lexicon));
            game.map_err(|error| error.in_document(&document))
        });
        loaded.map(|game| (game.history, game.config)).map_err(|error| error.to_string())
    }

    #[test]
    fn the_first_format_is_still_read_and_written() {
        let (history, config) = example();
        assert_eq!(RoundFile::of(&history, &config).to_text(), SAVE.replace("\r\n", "\n"));
        assert_eq!(words_text(history.start().lexicon()), WORDS.replace("\r\n", "\n"));
        assert_eq!(load(&format!("{SAVE}\n[attempt]\nhints = 1"), WORDS), Ok((history, config)));
    }

    #[test]
    fn an_export_stops_at_the_cursor() {
        let (history, config) = example();
        let (exported, _) =
            load(&RoundFile::of(&history, &config).exported().to_text(), WORDS).unwrap();
        assert_eq!((exported.board(), exported.redo()), (history.board(), None));
    }

    #[test]
    fn other_words_are_not_damage() {
        let file = RoundFile::from_document(&document(SAVE).unwrap()).unwrap();
        for words in ["", "forces\nstumps\n", "\u{1b}[2J"] {
            assert_eq!(file.lexicon_from_text(words), Err(RoundError::WordsUnavailable));
        }
        assert_eq!(file.restore(&lexicon("stumps")), Err(RoundError::WordsUnavailable));
    }

    #[test]
    fn damage_is_named() {
        for (sound, broken, complaint) in [
            ("format = 1", "format = 2", "format 2: it was written by a newer version"),
            ("length = 6", "length = 'six'", "save, line 3: length: invalid type"),
            ("length = 6", "length = 7", "line 3: length: it must be 6"),
            ("lives = 6", "lives = 1", "line 13: undone: guess 3, `t .t....`: the round is over"),
            ("perfect", "mean", "line 4: dealer: `mean` is not a dealer"),
            ("s s....s", "s ......", "guess 1, `s ......`: no word fits that answer"),
            ("s s....s", "s s..s", "guess 1, `s s..s`: expected a letter and its places"),
        ] {
            let error = load(&SAVE.replace(sound, broken), WORDS).unwrap_err();
            assert!(error.contains(complaint), "{error}");
        }
    }

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn a_mangled_save_is_sound_or_refused(
            start in 0..SAVE.len(), cut in 0..4usize, junk in "[so.0-9 \"\u{1b}é]{0,3}",
        ) {
            let mangled = [&SAVE[..start], &junk, SAVE.get(start + cut..).unwrap_or("")].concat();
            match load(&mangled, WORDS) {
                Ok((history, _)) => prop_assert_eq!(history.board().check_invariants(), Ok(())),
                Err(error) => prop_assert!(!error.contains('\x1b')),
            }
        }
    }
}
