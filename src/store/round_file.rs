//! A round of Hangman as TOML.
//!
//! The file holds the dealer's answers beside the guesses, so loading asks no engine anything. The
//! round's words go in a second file, written once, so it needs no dictionary either.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::input::FileError;
use crate::rules::History;
use crate::rules::hangman::{
    Accents, Letter, Lexicon, Pattern, Round, RoundConfig, WordOptions, WordSource,
};
use crate::text::quoted;

const FORMAT: u32 = 1;
const GAME: &str = "hangman";

/// Why a saved round cannot be played on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RoundError {
    /// The save may be perfectly sound, and is worth keeping.
    #[error("the words that this round started with are not available")]
    WordsUnavailable,
    #[error("{0}")]
    Damaged(String),
}

/// The keys of a saved round. Others may stand beside them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundFile {
    format: u32,
    game: String,
    pub length: usize,
    dealer: String,
    #[serde(default)]
    mystery: bool,
    /// Text, because TOML's integers stop short of the largest seeds.
    seed: String,
    /// Absent if unlimited.
    lives: Option<usize>,
    /// Absent for the embedded list.
    dictionary: Option<String>,
    #[serde(default)]
    keep_names: bool,
    #[serde(default)]
    distinct_accents: bool,
    /// Of the round's words, in hexadecimal.
    pub fingerprint: String,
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
            dealer: config.dealer.to_string(),
            mystery: config.mystery,
            seed: config.seed.to_string(),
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

    /// Reads the text of the file at `path`.
    pub fn parse(path: &Path, text: &str) -> Result<Self, FileError> {
        toml::from_str(text).map_err(|error| {
            let failure = FileError::new(path, error.message());
            match error.span().and_then(|span| text.get(..span.start)) {
                Some(before) => failure.at_line(before.split('\n').count()),
                None => failure,
            }
        })
    }

    pub fn to_text(&self) -> String {
        toml::to_string(self).expect("numbers, text and lists of text are always valid TOML")
    }

    pub fn config(&self) -> Result<RoundConfig, RoundError> {
        if self.format != FORMAT {
            return Err(damaged(format!(
                "format {} needs another version of Parlour",
                self.format
            )));
        }
        if self.game != GAME {
            return Err(damaged(format!("`game` is {}, not `{GAME}`", quoted(&self.game))));
        }
        let bad_seed = |_| damaged(format!("`seed` is {}, not a whole number", quoted(&self.seed)));
        Ok(RoundConfig {
            dealer: self.dealer.parse().map_err(damaged)?,
            mystery: self.mystery,
            seed: self.seed.parse().map_err(bad_seed)?,
            source: self.dictionary.as_ref().map(PathBuf::from).into(),
            options: WordOptions { keep_names: self.keep_names, accents: self.accents() },
        })
    }

    /// The round's words from what [`words_text`] wrote, if they are the right ones.
    pub fn lexicon_from_text(&self, text: &str) -> Result<Lexicon, RoundError> {
        let lexicon = Lexicon::new(text.lines(), self.accents()).ok();
        lexicon.filter(|lexicon| self.started_with(lexicon)).ok_or(RoundError::WordsUnavailable)
    }

    /// Replays the round through the rules.
    pub fn restore(
        &self,
        lexicon: &Lexicon,
    ) -> Result<(History<Round, Letter>, RoundConfig), RoundError> {
        let config = self.config()?;
        if !self.started_with(lexicon) {
            return Err(RoundError::WordsUnavailable);
        }
        if self.length != lexicon.length() {
            return Err(damaged(format!(
                "`length` must be {}, as its words are",
                lexicon.length()
            )));
        }
        if self.lives == Some(0) {
            return Err(damaged("`lives` must be at least 1".into()));
        }
        let start = History::new(Round::new(lexicon, self.lives));
        let mut guesses = self.guesses.iter().chain(&self.undone).zip(1..);
        let history = guesses.try_fold(start, |history, (text, number)| {
            let (letter, next) = replay(history.board(), text)
                .map_err(|cause| damaged(format!("guess {number}, {}: {cause}", quoted(text))))?;
            Ok(history.then(letter, next))
        })?;
        history.board().check_invariants().map_err(|cause| damaged(cause.into()))?;
        Ok((history.seek(self.guesses.len()), config))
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

fn damaged(cause: String) -> RoundError {
    RoundError::Damaged(cause)
}

/// Plays one written guess with its answer.
fn replay(round: &Round, text: &str) -> Result<(Letter, Round), String> {
    let lexicon = round.lexicon();
    let parsed = text.split_once(' ').and_then(|(guess, answer)| {
        let letter = lexicon.letter(guess.parse().ok()?)?;
        Some((letter, Pattern::from_text(answer, letter, lexicon.length())?))
    });
    let (letter, pattern) = parsed.ok_or("expected a letter and its places, such as `s s....s`")?;
    Ok((letter, round.answer(letter, pattern).map_err(|refusal| refusal.to_string())?))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::hangman::Dealer;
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

    fn load(save: &str, words: &str) -> Result<(History<Round, Letter>, RoundConfig), String> {
        let file = RoundFile::parse(Path::new("save"), save).map_err(|error| error.to_string())?;
        let restored = file.lexicon_from_text(words).and_then(|lexicon| file.restore(&lexicon));
        restored.map_err(|error| error.to_string())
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
        let file = RoundFile::parse(Path::new("save"), SAVE).unwrap();
        for words in ["", "forces\nstumps\n", "\u{1b}[2J"] {
            assert_eq!(file.lexicon_from_text(words), Err(RoundError::WordsUnavailable));
        }
        assert_eq!(file.restore(&lexicon("stumps")), Err(RoundError::WordsUnavailable));
    }

    #[test]
    fn damage_is_named() {
        for (sound, broken, complaint) in [
            ("format = 1", "format = 2", "format 2 needs another version"),
            ("length = 6", "length = 'six'", "save, line 3: invalid type"),
            ("length = 6", "length = 7", "`length` must be 6"),
            ("lives = 6", "lives = 1", "guess 3, `t .t....`: the round is over"),
            ("perfect", "mean", "`mean` is not a dealer"),
            ("s s....s", "s ......", "guess 1, `s ......`: no word fits that answer"),
            ("s s....s", "s s..s", "guess 1, `s s..s`: expected a letter and its places"),
        ] {
            let error = load(&SAVE.replace(sound, broken), WORDS).unwrap_err();
            assert!(error.starts_with(complaint), "{error}");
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
