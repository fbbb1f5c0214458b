//! What the reader made of a word list: for a preview, and as a summary.

use std::collections::BTreeMap;

use strum::IntoStaticStr;

use crate::rules::hangman::{Choice, Language, MAX_WORD_LENGTH};
use crate::text::{capitalised, counted, grouped, listed, quoted};

/// How many examples are kept for each reason.
const MAX_EXAMPLES: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// The first rows, with the heading, safe to print.
    pub rows: Vec<Vec<String>>,
    pub layout: Layout,
    pub language: Language,
    pub word_count: usize,
    /// The first words kept, the shortest first.
    pub words: Vec<String>,
    pub skipped: Skipped,
    pub doubts: Vec<Doubt>,
}

/// Which cells are the words. Columns count from 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    /// How many rows of title and heading stand above the words.
    pub heading_rows: usize,
    /// How many columns there are.
    pub width: usize,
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
        }
    }
}

impl Doubt {
    /// Without its full stop.
    pub fn sentence(&self) -> String {
        let all = |texts: &[String], and| listed(texts.iter().map(|text| quoted(text)), and);
        match self {
            Self::Encoding(name) => format!("Read as {name}; if that is wrong, save it as UTF-8"),
            Self::Sheet(read, others) => {
                format!("Read the sheet {}, not {}", quoted(read), all(others, "or"))
            }
            Self::Split(line) => format!("Took {} as several words", quoted(line)),
            Self::Joined(line) => format!("Took {} as one phrase", quoted(line)),
            Self::Heading(text) => format!("Took {} as a heading", quoted(text)),
            Self::NoHeading(text) => format!("Kept {}, which may be a heading", quoted(text)),
            Self::Column(tops) => format!("The words may be in the column of {}", all(tops, "or")),
            Self::Grid(tops) => format!("Took every column: {}", all(tops, "and")),
            Self::Language(Language::Other) => "Took `I` as the capital of `i`, not of `ı`".into(),
            Self::Language(language) => {
                let (name, own) = (capitalised(language.into()), language.own_letters().chars());
                format!("Took it as {name}, with a key for {}", listed(own, "and"))
            }
        }
    }
}

impl Reading {
    /// Whether its owner should see a preview: something is in doubt, or a column was guessed.
    pub fn needs_a_look(&self, choice: &Choice) -> bool {
        let is_guessed =
            self.layout.width > 1 && self.layout.column.is_some() && choice.column.is_auto();
        !self.doubts.is_empty() || is_guessed || self.word_count == 0
    }

    /// What was read, what was left out and what is in doubt.
    pub fn summary(&self) -> String {
        self.summary_with(|_| None, |_| None)
    }

    /// The same, with advice on how to keep what was skipped and how to settle a doubt.
    pub fn summary_with(
        &self,
        keep: impl Fn(Reason) -> Option<&'static str>,
        settle: impl Fn(&Doubt) -> Option<&'static str>,
    ) -> String {
        let Layout { heading_rows, width, column, .. } = self.layout;
        let source = column.filter(|_| width > 1).map(|column| {
            let heading =
                heading_rows.checked_sub(1).and_then(|row| self.rows.get(row)?.get(column));
            let heading = heading.map(|heading| format!(" {}", quoted(heading)));
            format!(", from column {}{}", column + 1, heading.unwrap_or_default())
        });
        let skipped = self.skipped.0.iter().map(|(&reason, (count, examples))| {
            let advice = keep(reason).map(|advice| format!("; {advice}")).unwrap_or_default();
            format!("{} ({}{advice})", reason.phrase(*count), examples.join(", "))
        });
        let skipped = match skipped.len() {
            0 => "nothing skipped".into(),
            _ => format!("skipped {}", listed(skipped, "and")),
        };
        let doubts = self.doubts.iter().map(|doubt| {
            let advice = settle(doubt).map(|advice| format!(" ({advice})")).unwrap_or_default();
            format!(" {}{advice}.", doubt.sentence())
        });
        let (words, source) = (counted(self.word_count, "word"), source.unwrap_or_default());
        format!("{words}{source}; {skipped}.{}", doubts.collect::<String>())
    }
}
