//! Gathering the entries from a sheet's chosen cells, and deciding how to filter them.

mod filter;

use std::collections::HashSet;

use rustc_hash::FxHashMap;

use self::filter::EntryFilter;
pub use self::filter::PlayableWords;
use super::entry::{self, headword, is_capitalised};
use super::language::{Script, language_to_play};
use super::sheet::{Form, Sheet};
use super::text::is_plain;
use crate::data::word_list::{Doubt, Layout, Reading, Reason, Skipped};
use crate::rules::hangman::{
    Choice, Language, Lexicon, LexiconError, MAX_WORD_LENGTH, Shape, Spelling, WordOptions,
};
use crate::text::printable;

/// A list of single words that is longer than this is taken for a dictionary. Nobody picked its
/// entries, so its names and phrases are left out.
const MAX_SHORT_LIST: usize = 10_000;
/// Entries that differ from the rest count as outliers if they are at most one entry in this many.
const ENTRIES_PER_OUTLIER: usize = 5;
/// If more entries than this differ in the same way, the difference is taken to be intended.
const MAX_ODD_ENTRIES: usize = 4;
/// How many words of each shape the language is guessed from.
const LANGUAGE_SAMPLE: usize = 500;
const MAX_CLUE_LENGTH: usize = 200;

/// The entries of one shape, including duplicates.
#[derive(Default)]
struct Bucket {
    /// The entries, one a line, with their capitals. A clue follows its word after a tab.
    text: String,
    /// For each entry, whether it has a capital, and its script.
    traits: Vec<(bool, Script)>,
    /// For each entry, its position among all the entries of the file.
    places: Vec<u32>,
}

#[derive(Default)]
struct Collector {
    buckets: FxHashMap<Shape, Bucket>,
    entries: u32,
    skipped: Skipped,
}

/// Returns the words in the cells that `layout` chose, and a report of how the list was read.
pub fn collect(
    mut sheet: Sheet,
    layout: Layout,
    options: WordOptions,
    choice: &Choice,
) -> Result<(PlayableWords, Reading), LexiconError> {
    let mut collector =
        Collector { skipped: std::mem::take(&mut sheet.skipped), ..Collector::default() };
    let header = sheet.rows().take(layout.heading_rows).last();
    for (index, row) in sheet.rows().enumerate() {
        let cell =
            |index: Option<usize>| index.and_then(|index| row.split('\t').nth(index)).unwrap_or("");
        if index < layout.heading_rows || layout.tops.len() > 1 && Some(row) == header {
            collector.skipped.add(Reason::Headings, &row.trim().replace('\t', ", "));
        } else if layout.column == Some(0) && (is_plain(row) || sheet.form == Form::Stems) {
            collector.add(row, "");
        } else if layout.column.is_some() {
            collector.add_cell(cell(layout.column), cell(layout.clue_column));
        } else {
            row.split('\t').for_each(|cell| collector.add_cell(cell, ""));
        }
    }
    let Sheet { mut doubts, form, text, is_german, unmarked, encoding, sheets, .. } = sheet;
    drop(text);

    let entries = collector.entries as usize;
    let phrases = collector.count(|shape, _| shape.words() > 1);
    let is_short = form != Form::Stems && (entries <= MAX_SHORT_LIST || 10 * phrases > entries);
    let sample = collector.sample();
    let by_letters = Language::guess(&sample);
    let (guess, is_in_doubt) = language_to_play(by_letters, &sample, is_short);
    doubts.extend((is_in_doubt && choice.language.is_none()).then_some(Doubt::Language(guess)));
    // Finnish and Estonian have German's letters too, but far fewer capitals.
    let looks_german = || {
        by_letters == Language::German
            && 4 * collector.count(|_, (has_capital, _)| has_capital) > entries
    };
    let language = choice.language.unwrap_or(guess);
    let filter = EntryFilter {
        is_short,
        keeps_names: options.keep_names,
        keeps_nouns: is_german || language == Language::German || looks_german(),
        dropped: &choice.dropped,
        spelling: Spelling { accents: options.accents, language },
    };
    let mut odd = if entries <= MAX_SHORT_LIST && is_short {
        collector.odd_entries(&unmarked)
    } else {
        Vec::new()
    };
    let (words, skipped) = collector.finish(&filter)?;
    let is_named = |entry: &String| doubts.contains(&Doubt::NoHeading(entry.clone()));
    odd.dedup();
    odd.retain(|entry| words.has(&language.lower_case(entry)) && !is_named(entry));
    doubts.extend((!odd.is_empty()).then_some(Doubt::Odd(odd)));
    let word_count = words.lexicons.iter().map(Lexicon::word_count).sum();
    Ok((words, Reading { layout, language, encoding, sheets, word_count, skipped, doubts }))
}

/// The start of a cell, safe to print.
fn excerpt(cell: &str) -> String {
    let start: String = cell.chars().take(MAX_CLUE_LENGTH).collect();
    printable(&start) + if start.len() < cell.len() { "..." } else { "" }
}

impl Collector {
    fn add_cell(&mut self, cell: &str, clue: &str) {
        let (entry, note) = headword(cell);
        if note.contains(char::is_alphabetic) {
            self.skipped.add(Reason::Definitions, note);
        }
        self.add(entry, clue);
    }

    fn add(&mut self, entry: &str, clue: &str) {
        // This fast path takes most entries of most lists: lower-case Latin letters need no
        // normalising.
        let is_ready = |c: char| c.is_lowercase() && c < '\u{2b0}';
        if (1..=MAX_WORD_LENGTH).contains(&entry.len()) && entry.chars().all(is_ready) {
            let shape = Shape { length: entry.chars().count(), signs: Vec::new() };
            return self.push(shape, entry, clue, (false, Script::Latin));
        }
        match entry::word(entry) {
            Ok(word) => {
                let traits = (word.contains(char::is_uppercase), Script::of(&word));
                self.push(Shape::of(&word), &word, clue, traits);
            }
            Err(_) if entry.is_empty() => {}
            Err(reason) => self.skipped.add(reason, entry),
        }
    }

    fn push(&mut self, shape: Shape, word: &str, clue: &str, traits: (bool, Script)) {
        let bucket = self.buckets.entry(shape).or_default();
        bucket.text.push_str(word);
        if clue.contains(char::is_alphabetic) {
            bucket.text.extend(["\t", &excerpt(clue)]);
        }
        bucket.text.push('\n');
        bucket.traits.push(traits);
        bucket.places.push(self.entries);
        self.entries += 1;
    }

    fn count(&self, test: impl Fn(&Shape, (bool, Script)) -> bool) -> usize {
        let passing = |(shape, bucket): (_, &Bucket)| {
            bucket.traits.iter().filter(|traits| test(shape, **traits)).count()
        };
        self.buckets.iter().map(passing).sum()
    }

    /// The entries that differ from the rest in whether they are a phrase, have a capital, have a
    /// clue, or have a bullet or number. This finds a note at the foot of a list, such as
    /// `test on Friday`, which nearly always differs in one of these ways.
    fn odd_entries(&self, unmarked: &HashSet<String>) -> Vec<String> {
        let mut entries = Vec::new();
        for bucket in self.buckets.values() {
            for (entry, place) in bucket.text.split_terminator('\n').zip(&bucket.places) {
                let word = word_of(entry);
                let traits = [
                    word.contains(' '),
                    is_capitalised(word),
                    word.len() < entry.len(),
                    unmarked.contains(word),
                ];
                entries.push((place, word, traits));
            }
        }
        entries.sort_unstable();
        let counts =
            [0, 1, 2, 3].map(|index| entries.iter().filter(|(.., traits)| traits[index]).count());
        let is_rare = |(has, count): (bool, usize)| {
            let alike = if has { count } else { entries.len() - count };
            alike <= MAX_ODD_ENTRIES && alike * ENTRIES_PER_OUTLIER <= entries.len()
        };
        let odd =
            entries.iter().filter(|(.., traits)| traits.iter().copied().zip(counts).any(is_rare));
        odd.map(|&(_, word, _)| word.into()).collect()
    }

    fn sample(&self) -> Vec<&str> {
        let entries =
            self.buckets.values().flat_map(|bucket| bucket.text.lines().take(LANGUAGE_SAMPLE));
        entries.map(word_of).collect()
    }
}

fn word_of(entry: &str) -> &str {
    &entry[..entry.bytes().position(|byte| byte == b'\t').unwrap_or(entry.len())]
}
