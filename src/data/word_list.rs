//! What the reader made of a word list: for a preview, and as a summary.

use std::collections::BTreeMap;

use strum::IntoStaticStr;

use crate::rules::hangman::{Language, Lexicon, MAX_WORD_LENGTH, WordId};
use crate::text::{capitalised, counted, grouped, listed, quoted, spaced};

/// How many examples are kept for each reason.
const MAX_EXAMPLES: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    pub layout: Layout,
    pub language: Language,
    /// Of a text file.
    pub encoding: Option<&'static str>,
    /// Of a workbook, those that have anything on them.
    pub sheets: Vec<String>,
    pub word_count: usize,
    pub skipped: Skipped,
    pub doubts: Vec<Doubt>,
}

/// Every word of a list, in the file's order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    pub lexicons: Vec<Lexicon>,
    /// For each word, which lexicon has it and where.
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

/// Which cells are the words. Columns count from 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    /// How many rows of title and heading stand above the words.
    pub heading_rows: usize,
    /// For each column, its heading or else its first cell.
    pub tops: Vec<String>,
    /// `None` if every cell is a word.
    pub column: Option<usize>,
    pub clue_column: Option<usize>,
}

/// A guess of the reader's that may well be wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    Encoding(&'static str),
    /// The sheet that was read, and the others.
    Sheet(String, Vec<String>),
    /// This line was taken as several words, but may be a phrase.
    Split(String),
    /// The reverse.
    Joined(String),
    /// This was left out as a heading.
    Heading(String),
    /// This was kept, but may be a heading.
    NoHeading(String),
    /// The first cells of other columns that may be the words.
    Column(Vec<String>),
    /// Every column was taken, and these are their first cells.
    Grid(Vec<String>),
    /// The clues were taken from the column with this first cell, although others may hold them.
    Clue(String),
    /// These entries were kept, but are unlike the rest.
    Odd(Vec<String>),
    Language(Language),
}

/// Why an entry is not played. As text, it is the reason's key in JSON.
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

/// For each reason, how many entries were left out, and a few of them in quotes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Skipped(pub BTreeMap<Reason, (usize, Vec<String>)>);

impl Skipped {
    pub fn add(&mut self, reason: Reason, entry: &str) {
        let (count, examples) = self.0.entry(reason).or_default();
        *count += 1;
        if *count <= MAX_EXAMPLES && !examples.contains(&quoted(entry)) {
            examples.push(quoted(entry));
        }
    }
}

impl Reason {
    pub fn phrase(self, count: usize) -> String {
        let many = grouped(count as u64);
        match self {
            Self::Names => counted(count, "capitalised name"),
            Self::Phrases => counted(count, "phrase"),
            Self::Definitions => counted(count, "note"),
            Self::NotLetters => format!("{many} with more than letters"),
            Self::OtherScript => format!("{many} in another script"),
            Self::Forbidden => format!("{many} marked as forbidden"),
            Self::CompoundOnly => format!("{many} only for compounds"),
            Self::NeedsAffix => counted(count, "bare stem"),
            Self::Duplicates => counted(count, "duplicate"),
            Self::Numbers => counted(count, "number"),
            Self::Headings => counted(count, "heading"),
            Self::TooLong => format!("{many} over {MAX_WORD_LENGTH} letters long"),
            Self::Dropped => format!("{many} that you dropped"),
        }
    }
}

impl Doubt {
    /// Without its full stop.
    pub fn sentence(&self) -> String {
        let all = |texts: &[String], and| listed(texts.iter().map(|text| quoted(text)), and);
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
                format!("Took it as {name}, with a key for {}", listed(own, "and"))
            }
        }
    }
}

impl Reading {
    /// Whether `word`, as it is played, may be no word of the list at all.
    pub fn doubts_word(&self, word: &str) -> bool {
        let is_word = |entry: &String| self.language.lower_case(entry) == word;
        self.doubts
            .iter()
            .any(|doubt| matches!(doubt, Doubt::Odd(entries) if entries.iter().any(is_word)))
    }

    /// What was read, what was left out and what is in doubt.
    pub fn summary(&self) -> String {
        spaced(
            [self.account(|_| None)]
                .into_iter()
                .chain(self.doubts.iter().map(|doubt| doubt.sentence() + ".")),
        )
    }

    /// What was read and what was left out, with advice on how to `keep` that.
    pub fn account(&self, keep: impl Fn(Reason) -> Option<&'static str>) -> String {
        // A heading that is in doubt is named with the doubt, and nowhere else.
        let is_in_doubt = |example: &str| {
            let start = |text: &str| quoted(text).trim_end_matches('`').to_owned();
            self.doubts.iter().any(
                |doubt| matches!(doubt, Doubt::Heading(text) if example.starts_with(&start(text))),
            )
        };
        let Layout { heading_rows, ref tops, column, .. } = self.layout;
        let source = column.filter(|_| tops.len() > 1).map(|column| {
            let name =
                Some(quoted(&tops[column])).filter(|name| heading_rows > 0 && !is_in_doubt(name));
            let name = name.map(|name| format!(" {name}")).unwrap_or_default();
            format!(", from column {}{name}", column + 1)
        });
        let skipped = self.skipped.0.iter().map(|(&reason, (count, examples))| {
            let is_new = |example: &&String| reason != Reason::Headings || !is_in_doubt(example);
            let examples = Vec::from_iter(examples.iter().filter(is_new).cloned()).join(", ");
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
