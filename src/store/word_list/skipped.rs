//! The account of what a word list held besides its words.

use std::collections::BTreeMap;
use std::fmt;

use strum::IntoStaticStr;

use crate::rules::hangman::MAX_WORD_LENGTH;
use crate::text::{counted, grouped, listed, quoted};

/// How many examples are shown for each reason.
const MAX_EXAMPLES: usize = 3;

/// Why an entry is not in the dictionary. As text, it is the reason's key in JSON.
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
    Duplicates,
    Numbers,
    Headings,
    TooLong,
}

impl Reason {
    fn phrase(self, count: usize) -> String {
        let many = grouped(count as u64);
        match self {
            Self::Names => counted(count, "capitalised name"),
            Self::Phrases => counted(count, "phrase"),
            Self::Definitions => counted(count, "definition"),
            Self::NotLetters => format!("{many} with more than letters"),
            Self::OtherScript => format!("{many} in another script"),
            Self::Forbidden => format!("{many} marked as forbidden"),
            Self::CompoundOnly => format!("{many} only for compounds"),
            Self::Duplicates => counted(count, "duplicate"),
            Self::Numbers => counted(count, "number"),
            Self::Headings => counted(count, "heading"),
            Self::TooLong => format!("{many} over {MAX_WORD_LENGTH} letters long"),
        }
    }
}

/// The entries that were left out, for each reason.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Skipped(BTreeMap<Reason, Tally>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Tally {
    count: usize,
    /// Quoted, and safe to print.
    examples: Vec<String>,
    /// The flag that would keep the entries.
    advice: Option<&'static str>,
}

impl Skipped {
    pub fn add(&mut self, reason: Reason, entry: &str) {
        let tally = self.0.entry(reason).or_default();
        tally.count += 1;
        if tally.count <= MAX_EXAMPLES && !tally.examples.contains(&quoted(entry)) {
            tally.examples.push(quoted(entry));
        }
    }

    /// Says how to keep the entries of `reason`, if there are any.
    pub fn advise(&mut self, reason: Reason, advice: &'static str) {
        if let Some(tally) = self.0.get_mut(&reason) {
            tally.advice = Some(advice);
        }
    }

    /// Takes back the entries of `reason`, which are kept after all.
    pub fn remove(&mut self, reason: Reason) {
        self.0.remove(&reason);
    }

    pub fn counts(&self) -> impl Iterator<Item = (Reason, usize)> {
        self.0.iter().map(|(&reason, tally)| (reason, tally.count))
    }
}

impl fmt::Display for Skipped {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if self.0.is_empty() {
            return write!(formatter, "nothing skipped");
        }
        let phrases = self.0.iter().map(|(reason, Tally { count, examples, advice })| {
            let advice = advice.map(|advice| format!("; {advice}")).unwrap_or_default();
            format!("{} ({}{advice})", reason.phrase(*count), examples.join(", "))
        });
        write!(formatter, "skipped {}", listed(phrases, "and"))
    }
}
