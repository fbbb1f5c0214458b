//! Word lists as people have them.
//!
//! A file becomes a [`Dictionary`] in three steps: `decode` turns its bytes into text, `entries`
//! cuts the text into entries, and `sift` keeps the entries that are words.

mod decode;
mod entries;
mod sift;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use self::decode::Document;
use self::sift::{Reason, Skipped};
use super::input::FileError;
use crate::rules::hangman::{Accents, Lexicon, MAX_WORD_LENGTH, WordOptions, WordSource};
use crate::text::{counted, listed};

const EMBEDDED: &str = include_str!("../../../assets/english.txt");
/// What messages call the embedded list.
const EMBEDDED_NAME: &str = "the built-in word list";
/// The largest word list that is read.
pub const MAX_MEGABYTES: u64 = 128;

/// A word list, with an account of what was left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dictionary {
    words: Words,
    skipped: Skipped,
    /// The file's encoding, if the file did not say and it had to be assumed.
    assumed_encoding: Option<&'static str>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Words {
    /// Clean ASCII already. A length is picked out when it is wanted, which keeps start-up short.
    Embedded(Accents),
    File {
        path: PathBuf,
        lexicons: BTreeMap<usize, Lexicon>,
    },
}

impl Dictionary {
    /// Reads a word list. One with no words at all is an error.
    pub fn load(source: &WordSource, options: WordOptions) -> Result<Self, FileError> {
        match source {
            WordSource::File(path) => Self::read(path, options),
            WordSource::Embedded => {
                let words = Words::Embedded(options.accents);
                Ok(Self { words, skipped: Skipped::default(), assumed_encoding: None })
            }
        }
    }

    fn read(path: &Path, options: WordOptions) -> Result<Self, FileError> {
        let document = Document::read(path)?;
        let assumed_encoding = document.assumed_encoding;
        let (shelves, mut skipped) = sift::sift(&document, options.keep_names);
        // The text of a large list takes as much memory as its lexicons will.
        drop(document);
        let mut lexicons = BTreeMap::new();
        for shelf in shelves {
            let lexicon = Lexicon::new(shelf.text.split_terminator('\n'), options.accents)
                .map_err(|error| FileError::new(path, error))?;
            skipped.add(Reason::Duplicate, shelf.words - lexicon.word_count());
            lexicons.insert(lexicon.length(), lexicon);
        }
        if lexicons.is_empty() {
            return Err(FileError::new(path, format!("has no words ({skipped})")));
        }
        Ok(Self { words: Words::File { path: path.into(), lexicons }, skipped, assumed_encoding })
    }

    /// Each length that has words, shortest first, with its count of words.
    pub fn lengths(&self) -> Vec<(usize, usize)> {
        match &self.words {
            Words::File { lexicons, .. } => {
                lexicons.iter().map(|(&length, lexicon)| (length, lexicon.word_count())).collect()
            }
            Words::Embedded(_) => {
                let mut counts = [0; MAX_WORD_LENGTH + 1];
                EMBEDDED.split_ascii_whitespace().for_each(|word| counts[word.len()] += 1);
                counts.into_iter().enumerate().filter(|&(_, count)| count > 0).collect()
            }
        }
    }

    /// The words of one length. The error says which lengths there are.
    pub fn lexicon(&self, length: usize) -> Result<Lexicon, FileError> {
        let (path, lexicon) = match &self.words {
            Words::File { path, lexicons } => (path.as_path(), lexicons.get(&length).cloned()),
            Words::Embedded(accents) => {
                let words = EMBEDDED.split_ascii_whitespace().filter(|word| word.len() == length);
                (Path::new(EMBEDDED_NAME), Lexicon::new(words, *accents).ok())
            }
        };
        lexicon.ok_or_else(|| {
            let lengths: Vec<_> = self.lengths().into_iter().map(|(length, _)| length).collect();
            let (wanted, spans) = (counted(length, "letter"), spans(&lengths));
            FileError::new(path, format!("no words of {wanted}; its words have {spans}"))
        })
    }

    /// How many entries were skipped for each reason, by the reason's name.
    pub fn skipped(&self) -> BTreeMap<&'static str, usize> {
        self.skipped.counts().map(|(reason, count)| (reason.name(), count)).collect()
    }

    /// One line on what was read and what was left out.
    pub fn summary(&self) -> String {
        let words = counted(self.lengths().iter().map(|(_, count)| count).sum(), "word");
        let encoding = self.assumed_encoding.map(|name| format!(", read as {name}"));
        format!("{words}{}; {}.", encoding.unwrap_or_default(), self.skipped)
    }
}

/// `3 to 9, 11 or 12`, from sorted numbers.
fn spans(numbers: &[usize]) -> String {
    let span = |run: &[usize]| match run {
        [first, _, .., last] => vec![format!("{first} to {last}")],
        _ => run.iter().map(usize::to_string).collect(),
    };
    listed(numbers.chunk_by(|one, next| one + 1 == *next).flat_map(span), "or")
}
