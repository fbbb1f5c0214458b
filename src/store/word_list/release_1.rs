//! Word lists as release 1 read them. Its saved rounds name their words by a fingerprint, so opening
//! one without its kept words takes exactly the same list.

use std::collections::BTreeSet;
use std::path::Path;

use super::built_in::EMBEDDED;
use super::entry;
use super::hunspell::{Affixes, stem};
use super::layout::MAX_MEGABYTES;
use super::text::{content_lines, fields};
use crate::rules::hangman::{Accents, Lexicon, WordOptions, lower_case};
use crate::store::input::{decode, has_extension, read_bytes};

/// A line for each word of the built-in list that was added (`+`) or removed (`-`).
const CHANGES: &str = include_str!("changes_since_release_1.txt");
const MAX_HEADING_LINES: usize = 5;
const SAMPLE_ROWS: usize = 20;

/// The built-in words of one length, one a line.
pub fn built_in(length: usize) -> String {
    let mut words: BTreeSet<_> = EMBEDDED.lines().filter(|word| word.len() == length).collect();
    for change in CHANGES.lines().filter(|change| change.len() == length + 1) {
        match change.split_at(1) {
            ("+", added) => words.remove(added),
            (_, removed) => words.insert(removed),
        };
    }
    words.into_iter().flat_map(|word| [word, "\n"]).collect()
}

/// A file's words of one length, with every field of every line taken for an entry.
pub fn read(path: &Path, options: WordOptions, length: usize) -> Option<Lexicon> {
    let declared = Affixes::beside(path).ok()?.encoding;
    let (text, _) = decode(path, &read_bytes(path, MAX_MEGABYTES).ok()?, declared).ok()?;
    let count = text.lines().next()?.split_whitespace().next();
    let is_hunspell = count.is_some_and(|count| count.parse::<u64>().is_ok())
        && (has_extension(path, "dic") || text.contains('/'));
    let entries: Vec<_> = if is_hunspell {
        let lines = text.lines().skip(1);
        lines.filter(|line| !line.trim_start().starts_with('#')).map(stem).collect()
    } else {
        let lines = content_lines(&text);
        lines.clone().skip(heading_lines(lines)).flat_map(fields).collect()
    };
    let words = entries.into_iter().filter_map(|it| entry::word(it).ok());
    let has_capital = |word: &str| word.contains(char::is_uppercase);
    let keeps_names = options.keep_names
        || !words.clone().any(|word| !has_capital(&word) && word.contains(char::is_lowercase));
    let words: Vec<String> = words
        .filter(|word| word.chars().count() == length && (keeps_names || !has_capital(word)))
        .map(|word| word.chars().map(lower_case).collect())
        .collect();
    let accents = match options.accents {
        Accents::Folded => Accents::FoldedAsInRelease1,
        other => other,
    };
    Lexicon::new(words.iter().map(String::as_str), accents).ok()
}

/// How many lines stand above a table of words with numbers, as `word,count` does.
fn heading_lines<'a>(lines: impl Iterator<Item = &'a str>) -> usize {
    let sample: Vec<_> = lines.take(MAX_HEADING_LINES + SAMPLE_ROWS).collect();
    let width = |line: &str| fields(line).count();
    let is_row = |line: &&str| width(line) > 1 && fields(line).any(entry::is_number);
    let names_columns = |line: &&str| width(line) > 1 && !is_row(line);
    let is_table_below = |above: &usize| {
        let (names, below) = (&sample[above - 1], &sample[*above..]);
        let mostly_rows = 2 * below.iter().filter(|line| is_row(line)).count() > below.len();
        names_columns(names) && mostly_rows && !below.first().is_some_and(names_columns)
    };
    (1..=MAX_HEADING_LINES.min(sample.len())).find(is_table_below).unwrap_or(0)
}
