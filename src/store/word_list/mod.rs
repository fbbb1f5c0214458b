//! Word lists as people have them.
//!
//! `layout` recognises what kind of file it is, and one of `hunspell`, `json`, `sheet` and `text`
//! finds its entries. `collector` keeps those that are words, and `skipped` accounts for the rest.

mod collector;
pub mod earlier;
mod entry;
mod hunspell;
mod json;
mod json_value;
mod layout;
mod sheet;
mod skipped;
#[cfg(test)]
mod tests;
mod text;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use self::collector::Collector;
pub use self::layout::MAX_MEGABYTES;
use self::skipped::Skipped;
use super::input::FileError;
use crate::rules::hangman::{Accents, Column, Lexicon, MAX_WORD_LENGTH, WordOptions, WordSource};
use crate::text::{counted, listed};

/// The built-in list: lower-case ASCII, sorted, one word a line.
pub const EMBEDDED: &str = include_str!("../../../assets/english.txt");
/// What messages call the embedded list.
const EMBEDDED_NAME: &str = "the built-in word list";

/// A word list, with an account of what was left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dictionary {
    contents: Contents,
    skipped: Skipped,
    /// What was assumed in reading the file, as phrases for the summary.
    assumptions: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Contents {
    /// Clean ASCII already. A length is picked out when it is wanted, which keeps start-up short.
    Embedded(Accents),
    File {
        path: PathBuf,
        lexicons: BTreeMap<usize, Lexicon>,
    },
}

impl Dictionary {
    /// Reads a word list. One with no words at all is an error.
    pub fn load(
        source: &WordSource,
        options: WordOptions,
        column: &Column,
    ) -> Result<Self, FileError> {
        let WordSource::File(path) = source else {
            let contents = Contents::Embedded(options.accents);
            return Ok(Self { contents, skipped: Skipped::default(), assumptions: Vec::new() });
        };
        let mut collector = Collector::default();
        let assumptions = layout::read(path, column, &mut collector)?;
        let (lexicons, skipped) =
            collector.finish(options).map_err(|error| FileError::new(path, error))?;
        if lexicons.is_empty() {
            let assumptions = after_commas(&assumptions);
            return Err(FileError::new(path, format!("has no words{assumptions}; {skipped}")));
        }
        Ok(Self { contents: Contents::File { path: path.clone(), lexicons }, skipped, assumptions })
    }

    /// Each length that has words, shortest first, with its count of words.
    pub fn lengths(&self) -> Vec<(usize, usize)> {
        match &self.contents {
            Contents::File { lexicons, .. } => {
                lexicons.iter().map(|(&length, lexicon)| (length, lexicon.word_count())).collect()
            }
            Contents::Embedded(_) => {
                let mut counts = [0; MAX_WORD_LENGTH + 1];
                for word in EMBEDDED.split_ascii_whitespace() {
                    counts[word.len()] += 1;
                }
                counts.into_iter().enumerate().filter(|&(_, count)| count > 0).collect()
            }
        }
    }

    /// The words of one length. The error says which lengths there are.
    pub fn lexicon(&self, length: usize) -> Result<Lexicon, FileError> {
        let (path, lexicon) = match &self.contents {
            Contents::File { path, lexicons } => (path.as_path(), lexicons.get(&length).cloned()),
            Contents::Embedded(accents) => {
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
        self.skipped.counts().map(|(reason, count)| (reason.into(), count)).collect()
    }

    /// One sentence on what was read and what was left out, with examples.
    pub fn summary(&self) -> String {
        let words = counted(self.lengths().iter().map(|(_, count)| count).sum(), "word");
        format!("{words}{}; {}.", after_commas(&self.assumptions), self.skipped)
    }
}

fn after_commas(phrases: &[String]) -> String {
    phrases.iter().map(|phrase| format!(", {phrase}")).collect()
}

/// `3 to 9, 11 or 12`, from sorted numbers.
fn spans(numbers: &[usize]) -> String {
    let span = |run: &[usize]| match run {
        [first, _, .., last] => vec![format!("{first} to {last}")],
        _ => run.iter().map(usize::to_string).collect(),
    };
    listed(numbers.chunk_by(|one, next| one + 1 == *next).flat_map(span), "or")
}
