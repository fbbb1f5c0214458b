//! Reading word lists in the formats that people already have them in.
//!
//! Every file first becomes a `Sheet` of rows and cells. Each known format has a module for that,
//! and `text` guesses at anything else. Then `layout` chooses which cells are the words, and
//! `collector` keeps the words that can be played.

mod anki;
mod collector;
pub mod earlier;
mod entry;
mod grid;
mod hunspell;
mod json;
mod language;
mod layout;
mod markdown;
mod ods;
mod sheet;
#[cfg(test)]
mod tests;
mod text;
mod workbook;

use std::path::{Path, PathBuf};

use encoding_rs::UTF_8;

use self::collector::PlayableWords;
use self::hunspell::Affixes;
use self::sheet::Sheet;
use super::input::{FileError, decode, detect, encoding_named, has_extension, read_bytes};
use crate::data::word_list::{Doubt, Listing, Reading};
use crate::rules::hangman::{Choice, Lexicon, MAX_WORD_LENGTH, Spelling, WordOptions, WordSource};
use crate::text::{counted, listed};

/// The built-in list: lower-case ASCII, sorted, one word a line.
pub const EMBEDDED: &str = include_str!("../../../assets/english.txt");
/// The commonest words of the built-in list, without their inflections.
const EVERYDAY: &str = include_str!("../../../assets/everyday.txt");
/// The largest word list that is read.
pub const MAX_MEGABYTES: u64 = 128;
/// Formats that are refused: the bytes that each starts with, and its name for the error message.
const DOCUMENTS: [(&[u8], &str); 6] = [
    (b"{\\rtf", "an RTF document"),
    (b"%PDF", "a PDF document"),
    (b"\x1f\x8b", "a gzip archive"),
    (b"<!doctype html", "an HTML page"),
    (b"<html", "an HTML page"),
    (b"<?xml", "an XML document"),
];

/// A word list, with a report of how it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dictionary {
    /// The name of the list in error messages.
    name: PathBuf,
    contents: ListContents,
    pub reading: Reading,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum ListContents {
    /// A built-in list, which needs no cleaning. The words of a length are picked out only when
    /// they are wanted, which keeps start-up short.
    Embedded(&'static str, Spelling),
    Read(PlayableWords),
}

/// Facts from outside the file that help to settle what is ambiguous in it.
#[derive(Clone, Debug, Default)]
pub struct ReadingHints {
    /// The length of word to be played. It helps to decide whether a line with spaces is one phrase
    /// or several words.
    pub length: Option<usize>,
    /// The user's locale, such as `it-IT`, which helps to guess the encoding.
    pub locale: Option<String>,
}

impl ReadingHints {
    /// The given length, with the system's locale.
    pub fn local(length: Option<usize>) -> Self {
        Self { length, locale: sys_locale::get_locale() }
    }
}

impl Dictionary {
    /// Reads a word list. A list with no words is not an error here, because a different `choice`
    /// may find some; see [`Self::playable`].
    pub fn read(
        source: &WordSource,
        options: WordOptions,
        choice: &Choice,
    ) -> Result<Self, FileError> {
        Self::read_in(&ReadingHints::default(), source, options, choice)
    }

    /// Like [`Self::read`], but uses `circumstances` to improve its guesses.
    pub fn read_in(
        circumstances: &ReadingHints,
        source: &WordSource,
        options: WordOptions,
        choice: &Choice,
    ) -> Result<Self, FileError> {
        let (name, mut sheet) = match source {
            WordSource::Embedded => return Ok(Self::embedded(EMBEDDED, options)),
            WordSource::Everyday => return Ok(Self::embedded(EVERYDAY, options)),
            WordSource::File(path) => (path.as_path(), sheet_of_file(path, choice, circumstances)?),
        };
        let (layout, doubts) =
            layout::choose(&sheet, choice).map_err(|cause| FileError::new(name, cause))?;
        sheet.doubts.extend(doubts);
        let (words, reading) = collector::collect(sheet, layout, options, choice)
            .map_err(|error| FileError::new(name, error))?;
        Ok(Self { name: name.into(), contents: ListContents::Read(words), reading })
    }

    fn embedded(text: &'static str, options: WordOptions) -> Self {
        let word_count = text.bytes().filter(|&byte| byte == b'\n').count();
        let contents = ListContents::Embedded(text, options.accents.into());
        let reading = Reading { word_count, ..Reading::default() };
        Self { name: "the built-in word list".into(), contents, reading }
    }

    /// Refuses a list that has no words.
    pub fn playable(self) -> Result<Self, FileError> {
        match self.reading.word_count {
            0 => Err(FileError::new(&self.name, format!("has {}", self.summary()))),
            _ => Ok(self),
        }
    }

    pub fn summary(&self) -> String {
        self.reading.summary()
    }

    /// The words of a file in its own order. The built-in lists are never previewed, and give none.
    pub fn listing(&self) -> Listing {
        match &self.contents {
            ListContents::Read(words) => words.listing(),
            ListContents::Embedded(..) => Listing::default(),
        }
    }

    /// Each length that has words, shortest first, with its count of words.
    pub fn lengths(&self) -> Vec<(usize, usize)> {
        let mut counts = [0; MAX_WORD_LENGTH + 1];
        match &self.contents {
            ListContents::Read(words) => words
                .lexicons
                .iter()
                .for_each(|lexicon| counts[lexicon.length()] += lexicon.word_count()),
            ListContents::Embedded(text, _) => {
                text.split_ascii_whitespace().for_each(|word| counts[word.len()] += 1);
            }
        }
        counts.into_iter().enumerate().filter(|&(_, count)| count > 0).collect()
    }

    /// The words of one length, in a lexicon for each shape. If there are none, the error lists the
    /// lengths that the list has.
    pub fn lexicons(&self, length: usize) -> Result<Vec<Lexicon>, FileError> {
        let lexicons: Vec<_> = match &self.contents {
            ListContents::Read(words) => words
                .lexicons
                .iter()
                .filter(|lexicon| lexicon.length() == length)
                .cloned()
                .collect(),
            ListContents::Embedded(text, spelling) => {
                let words = text.split_ascii_whitespace().filter(|word| word.len() == length);
                Lexicon::new(words, *spelling).into_iter().collect()
            }
        };
        if lexicons.is_empty() {
            let lengths: Vec<_> = self.lengths().into_iter().map(|(length, _)| length).collect();
            let (wanted, spans) = (counted(length, "letter"), spans(&lengths));
            let cause = format!("no words of {wanted}; its words have {spans}");
            return Err(FileError::new(&self.name, cause));
        }
        Ok(lexicons)
    }
}

fn sheet_of_file(
    path: &Path,
    choice: &Choice,
    circumstances: &ReadingHints,
) -> Result<Sheet, FileError> {
    let bytes = read_bytes(path, MAX_MEGABYTES)?;
    if workbook::is_container(&bytes) {
        return workbook::read(&bytes, choice).map_err(|error| FileError::new(path, error));
    }
    refuse_document(path, &bytes)?;
    let affixes = Affixes::beside(path)?;
    let chosen = choice.encoding.as_deref().map(encoding_named).transpose();
    let known = chosen.map_err(|cause| FileError::new(path, cause))?.or(affixes.encoding);
    let expected = known.unwrap_or_else(|| detect(&bytes, circumstances.locale.as_deref()));
    let (mut text, encoding) = decode(path, &bytes, Some(expected))?;
    drop(bytes);
    refuse_document(path, text.trim_start().as_bytes())?;
    entry::remove_invisible(&mut text);
    let mut sheet = match anki::read(&text).or_else(|| markdown::read(&text, choice)) {
        Some(sheet) => sheet,
        None => sheet_of_text(path, &text, &affixes, choice, circumstances.length)?,
    };
    // UTF-16 is recognised by its byte-order mark, so it is not a guess. Its `output_encoding` is
    // UTF-8.
    let is_guess = known.is_none() && encoding.output_encoding() != UTF_8;
    sheet.doubts.extend(is_guess.then(|| Doubt::Encoding(encoding.name())));
    Ok(Sheet { encoding: Some(encoding.name()), ..sheet })
}

fn sheet_of_text(
    path: &Path,
    text: &str,
    affixes: &Affixes,
    choice: &Choice,
    length: Option<usize>,
) -> Result<Sheet, FileError> {
    Ok(if hunspell::is_dictionary(path, text) {
        hunspell::read(text, affixes)
    } else if let Some(values) = json::parse(path, text)? {
        json::read(&values, &choice.column)
    } else {
        text::read(text, has_extension(path, "csv") || has_extension(path, "tsv"), choice, length)
    })
}

fn refuse_document(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let starts_with = |magic: &[u8]| {
        bytes.get(..magic.len()).is_some_and(|start| start.eq_ignore_ascii_case(magic))
    };
    DOCUMENTS.iter().find(|(magic, _)| starts_with(magic)).map_or(Ok(()), |(_, name)| {
        Err(FileError::new(path, format!("is {name}; save the words as plain text or CSV")))
    })
}

/// Writes sorted numbers as ranges: `3 to 9, 11 or 12`.
fn spans(numbers: &[usize]) -> String {
    let span = |run: &[usize]| match run {
        [first, _, .., last] => vec![format!("{first} to {last}")],
        _ => run.iter().map(usize::to_string).collect(),
    };
    listed(numbers.chunk_by(|one, next| one + 1 == *next).flat_map(span), "or")
}
