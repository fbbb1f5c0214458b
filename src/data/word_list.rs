//! How a word list was read: where the words were, what was skipped, and what had to be guessed.
//!
//! A player's list can be anything from plain text to a spreadsheet with headings and clues, so the
//! reader in `store::word_list` has to guess its layout. It describes what it did in a [`Reading`],
//! which the preview and the commands show so that the player can correct a wrong guess.

use std::collections::BTreeMap;

use strum::IntoStaticStr;

use crate::rules::hangman::{Language, Lexicon, MAX_WORD_LENGTH, WordId};
use crate::text::{capitalised, counted, grouped, listed, quoted, spaced};

/// The most examples that are kept for each reason to skip an entry.
const MAX_EXAMPLES: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    pub layout: Layout,
    pub language: Language,
    /// The name of the encoding, if the list is a text file.
    pub encoding: Option<&'static str>,
    /// The names of the sheets that are not empty, if the list is a workbook.
    pub sheets: Vec<String>,
    pub word_count: usize,
    pub skipped: Skipped,
    pub doubts: Vec<Doubt>,
}

/// Every word of a list, in the file's order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    pub lexicons: Vec<Lexicon>,
    /// For each word, the index of its lexicon and its id in that lexicon.
    pub order: Vec<(u32, WordId)>,
}

impl Listing {
    /// The word at `index`, and its clue.
    pub fn entry(&self, index: usize) -> (&str, Option<&str>) {
        let (lexicon, word) = self.order[index];
        let lexicon = &self.lexicons[lexicon as usize];
        (lexicon.spelling(word), lexicon.clue(word))
    }
}

/// Which cells of a list hold the words and the clues. Columns count from 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    /// The number of rows of titles and headings above the words.
    pub heading_rows: usize,
    /// For each column, its heading or else its first cell.
    pub tops: Vec<String>,
    /// The column of words, or `None` if every cell is a word.
    pub column: Option<usize>,
    pub clue_column: Option<usize>,
}

/// A guess that the reader made, and that may well be wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    Encoding(&'static str),
    /// The name of the sheet that was read, and the names of the other sheets.
    Sheet(String, Vec<String>),
    /// This line was taken as several words, but may be a phrase.
    Split(String),
    /// This line was taken as one phrase, but may be several words.
    Joined(String),
    /// This text was left out as a heading, but may be a word.
    Heading(String),
    /// This text was kept as a word, but may be a heading.
    NoHeading(String),
    /// The words may be in another column. Each candidate is named by its top cell.
    Column(Vec<String>),
    /// Every column was taken as words. The columns are named by their top cells.
    Grid(Vec<String>),
    /// The clues were taken from the column with this top cell, but may be in another.
    Clue(String),
    /// These entries were kept, but are unlike the rest.
    Odd(Vec<String>),
    Language(Language),
}

/// Why an entry was skipped. The name in snake case is the reason's key in JSON output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Reason {
    Names,
    Phrases,
    Definitions,
    NotLetters,
    OtherScript,
    Forbidden,
    CompoundOnly,
    NeedsAffix,
    Duplicates,
    Numbers,
    Headings,
    TooLong,
    Dropped,
}

/// For each reason, how many entries were skipped, and a few of those entries as examples.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Skipped(pub BTreeMap<Reason, (usize, Vec<String>)>);

impl Skipped {
    pub fn add(&mut self, reason: Reason, entry: &str) {
        let (count, examples) = self.0.entry(reason).or_default();
        *count += 1;
        // Quoting shortens a long entry, so two different entries could look like a repeat.
        let looks_same = |example: &String| quoted(example) == quoted(entry);
        if *count <= MAX_EXAMPLES && !examples.iter().any(looks_same) {
            examples.push(entry.into());
        }
    }
}

impl Reason {
    fn phrase(self, count: usize) -> String {
        let number = grouped(count as u64);
        match self {
            Self::Names => counted(count, "capitalised name"),
            Self::Phrases => counted(count, "phrase"),
            Self::Definitions => counted(count, "note"),
            Self::NotLetters => format!("{number} with digits or symbols"),
            Self::OtherScript => format!("{number} in another script"),
            Self::Forbidden => format!("{number} marked as forbidden"),
            Self::CompoundOnly => format!("{number} only for compounds"),
            Self::NeedsAffix => counted(count, "bare stem"),
            Self::Duplicates => counted(count, "duplicate"),
            Self::Numbers => counted(count, "number"),
            Self::Headings => counted(count, "heading"),
            Self::TooLong => format!("{number} over {MAX_WORD_LENGTH} letters long"),
            Self::Dropped => format!("{number} that you dropped"),
        }
    }
}

impl Doubt {
    /// The doubt as a sentence. The full stop is left off, so that the caller can add advice.
    pub fn sentence(&self) -> String {
        let all = |texts: &[String], conjunction| {
            listed(texts.iter().map(|text| quoted(text)), conjunction)
        };
        match self {
            Self::Encoding(name) => format!("Guessed that its encoding is {name}"),
            Self::Sheet(read, others) => {
                format!("Read the sheet {}, not {}", quoted(read), all(others, "or"))
            }
            Self::Split(line) => format!("Took {} as several words", quoted(line)),
            Self::Joined(line) => format!("Took {} as one phrase", quoted(line)),
            Self::Heading(text) => format!("Took {} as a heading", quoted(text)),
            Self::NoHeading(text) => format!("Kept {}, which may be a heading", quoted(text)),
            Self::Column(tops) => format!("The words may be in the column of {}", all(tops, "or")),
            Self::Grid(tops) => format!("Took every column: {}", all(tops, "and")),
            Self::Clue(top) => format!("Took the clues from the column of {}", quoted(top)),
            Self::Odd(entries) => {
                let verb = if entries.len() == 1 { "is" } else { "are" };
                format!("Kept {}, which {verb} unlike the rest", all(entries, "and"))
            }
            Self::Language(Language::Other) => "Took `I` as the capital of `i`, not of `ı`".into(),
            Self::Language(language) => {
                let (name, own) = (capitalised(language.into()), language.own_letters().chars());
                format!("Took the list as {name}, with a key for {}", listed(own, "and"))
            }
        }
    }
}

impl Reading {
    /// Whether `word`, in its lower-case spelling, is one of the entries that are unlike the rest.
    pub fn doubts_word(&self, word: &str) -> bool {
        let is_word = |entry: &String| self.language.lower_case(entry) == word;
        self.doubts
            .iter()
            .any(|doubt| matches!(doubt, Doubt::Odd(entries) if entries.iter().any(is_word)))
    }

    /// Says what was read, what was skipped and what is in doubt.
    pub fn summary(&self) -> String {
        spaced(
            [self.account(|_| None)]
                .into_iter()
                .chain(self.doubts.iter().map(|doubt| doubt.sentence() + ".")),
        )
    }

    /// Says what was read and what was skipped. For each reason, `keep` may give advice on how to
    /// keep the skipped entries.
    pub fn account(&self, keep: impl Fn(Reason) -> Option<&'static str>) -> String {
        // A doubtful heading is named in its doubt's sentence, so it is not repeated here.
        let is_in_doubt = |example: &str| {
            self.doubts
                .iter()
                .any(|doubt| matches!(doubt, Doubt::Heading(text) if example.starts_with(text)))
        };
        let Layout { heading_rows, ref tops, column, .. } = self.layout;
        let source = column.filter(|_| tops.len() > 1).map(|column| {
            let name = Some(&tops[column]).filter(|name| heading_rows > 0 && !is_in_doubt(name));
            let name = name.map(|name| format!(" {}", quoted(name))).unwrap_or_default();
            format!(", from column {}{name}", column + 1)
        });
        let skipped = self.skipped.0.iter().map(|(&reason, (count, examples))| {
            let is_new = |example: &&String| reason != Reason::Headings || !is_in_doubt(example);
            let examples = examples.iter().filter(is_new).map(|example| quoted(example));
            let examples = Vec::from_iter(examples).join(", ");
            let advice = keep(reason).map(|advice| format!("; {advice}")).unwrap_or_default();
            match examples.is_empty() {
                true => reason.phrase(*count),
                false => format!("{} ({examples}{advice})", reason.phrase(*count)),
            }
        });
        let skipped = match skipped.len() {
            0 => "nothing skipped".into(),
            _ => format!("skipped {}", listed(skipped, "and")),
        };
        let words =
            if self.word_count == 0 { "no words".into() } else { counted(self.word_count, "word") };
        let source = source.unwrap_or_default();
        format!("{words}{source}; {skipped}.")
    }
}
