//! Telling words from the other entries of a list, and keeping count of the others.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::decode::Document;
use super::entries::{entries, is_number};
use crate::rules::hangman::{MAX_WORD_LENGTH, lower_case};
use crate::text::{counted, grouped, listed};

/// Text below this character is normalised already.
const FIRST_COMBINING_MARK: char = '\u{300}';

/// Why an entry is not in the dictionary.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    Name,
    NotLetters,
    Duplicate,
    Number,
    Heading,
    TooLong,
}

impl Reason {
    /// The reason's key in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Name => "names",
            Self::NotLetters => "not_letters",
            Self::Duplicate => "duplicates",
            Self::Number => "numbers",
            Self::Heading => "headings",
            Self::TooLong => "too_long",
        }
    }

    fn phrase(self, count: usize) -> String {
        let many = grouped(count as u64);
        match self {
            Self::Name => counted(count, "capitalised name"),
            Self::NotLetters => format!("{many} with more than letters"),
            Self::Duplicate => counted(count, "duplicate"),
            Self::Number => counted(count, "number"),
            Self::Heading => format!("{many} in headings"),
            Self::TooLong => format!("{many} over {MAX_WORD_LENGTH} letters long"),
        }
    }
}

/// How many entries were left out, for each reason.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Skipped(BTreeMap<Reason, usize>);

impl Skipped {
    pub fn add(&mut self, reason: Reason, count: usize) {
        if count > 0 {
            *self.0.entry(reason).or_default() += count;
        }
    }

    pub fn counts(&self) -> impl Iterator<Item = (Reason, usize)> {
        self.0.iter().map(|(&reason, &count)| (reason, count))
    }
}

impl fmt::Display for Skipped {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if self.0.is_empty() {
            return write!(formatter, "nothing skipped");
        }
        let phrases = self.counts().map(|(reason, count)| reason.phrase(count));
        write!(formatter, "skipped {}", listed(phrases, "and"))
    }
}

/// The words of one length, duplicates and all.
#[derive(Clone, Default)]
pub struct Shelf {
    /// In lower case, one a line.
    pub text: String,
    pub words: usize,
}

/// Sorts a list's words by length.
pub fn sift(document: &Document, keep_names: bool) -> (Vec<Shelf>, Skipped) {
    let (headings, entries) = entries(document);
    let mut skipped = Skipped::default();
    skipped.add(Reason::Heading, headings.count());
    // Capitals mark a name only where other words do without them.
    let is_lower_case_word =
        |entry| word(entry, false).is_ok_and(|it| it.contains(char::is_lowercase));
    let allow_capitals = keep_names || !entries.clone().any(is_lower_case_word);
    let mut shelves = vec![Shelf::default(); MAX_WORD_LENGTH + 1];
    entries.for_each(|entry| match word(entry, allow_capitals) {
        Ok(word) => {
            let shelf = &mut shelves[word.chars().count()];
            shelf.text.push_str(&word);
            shelf.text.push('\n');
            shelf.words += 1;
        }
        Err(reason) => skipped.add(reason, 1),
    });
    shelves.retain(|shelf| shelf.words > 0);
    (shelves, skipped)
}

/// The word that an entry spells, normalised and in lower case.
fn word(entry: &str, allow_capitals: bool) -> Result<Cow<'_, str>, Reason> {
    // Most entries of most lists are words already.
    let is_ready = |c: char| c.is_lowercase() && c < FIRST_COMBINING_MARK;
    if entry.len() <= MAX_WORD_LENGTH && entry.chars().all(is_ready) {
        return Ok(entry.into());
    }
    let is_composed = entry.chars().all(|c| c < FIRST_COMBINING_MARK) || is_nfc(entry);
    let word: Cow<str> = if is_composed { entry.into() } else { entry.nfc().collect() };
    if !word.chars().all(char::is_alphabetic) {
        Err(if is_number(entry) { Reason::Number } else { Reason::NotLetters })
    } else if word.chars().count() > MAX_WORD_LENGTH {
        Err(Reason::TooLong)
    } else if !word.contains(char::is_uppercase) {
        Ok(word)
    } else if allow_capitals {
        Ok(word.chars().map(lower_case).collect())
    } else {
        Err(Reason::Name)
    }
}
