//! Word lists as older versions of Parlour read them.
//!
//! A round exported by such a version identifies its words only by a fingerprint. To open it, this
//! module generates the lists that the version may have used, until one matches. Each candidate is
//! the words of one length, one a line.

use std::collections::BTreeSet;
use std::path::Path;

use encoding_rs::WINDOWS_1252;

use super::entry::{self, ListItem, unquoted};
use super::hunspell::{Affixes, stem};
use super::language::Script;
use super::layout::MAX_HEADING_ROWS;
use super::text::{fields, lines};
use super::{MAX_MEGABYTES, sheet_of_text};
use crate::data::word_list::Reason;
use crate::rules::hangman::{Choice, ColumnChoice, is_sign, lower_case};
use crate::store::input::{decode, read_bytes};

const CHANGES: &str = include_str!("earlier_built_in.txt");
const MAX_KEYS: usize = 100;
const MAX_COLUMNS: usize = 4;

/// Rebuilds the earlier built-in lists from the `current` one, the latest first.
pub fn built_in(current: &str, length: usize) -> Vec<String> {
    let mut words: BTreeSet<&str> = current.lines().filter(|word| word.len() == length).collect();
    let undo = |section: &'static str| {
        for change in section.lines().skip(1).filter(|change| change.len() == length + 1) {
            match change.split_at(1) {
                ("+", added) => words.remove(added),
                (_, removed) => words.insert(removed),
            };
        }
        words.iter().flat_map(|word| [word, "\n"]).collect()
    };
    CHANGES.split("\n[").skip(1).map(undo).collect()
}

/// Tries `accept` on each list that an older version may have read from a file. Every version took
/// the single words from whole lines or from one column, below some number of heading rows. Some
/// left out names, or words in another script.
pub fn find_reading<T>(
    path: &Path,
    column: &ColumnChoice,
    length: usize,
    accept: impl Fn(&str) -> Option<T>,
) -> Option<T> {
    let (bytes, mut affixes) = (read_bytes(path, MAX_MEGABYTES).ok()?, Affixes::beside(path).ok()?);
    affixes.exclusions.retain(|&(_, reason)| reason != Reason::NeedsAffix);
    affixes.conversions.clear();
    let try_cells = |text: &str, cells: &dyn Fn(&str) -> Vec<&str>| {
        let word = |cell| {
            entry::word(unquoted(cell))
                .ok()
                .filter(|word| !word.contains(is_sign) && word.chars().count() == length)
        };
        let words = lines(text)
            .enumerate()
            .flat_map(|(row, line)| cells(line.trim()).into_iter().map(move |cell| (row, cell)));
        let words: Vec<_> = words.filter_map(|(row, cell)| Some((row, word(cell)?))).collect();
        let scripts = [None, Some(Script::Latin), Some(Script::Greek), Some(Script::Cyrillic)];
        let rules = scripts.into_iter().flat_map(|script| [(script, false), (script, true)]);
        rules.flat_map(|rule| (0..=MAX_HEADING_ROWS).map(move |top| (rule, top))).find_map(
            |((script, keeps_names), top)| {
                let kept = words.iter().filter(|(row, word)| {
                    *row >= top
                        && (keeps_names || !word.contains(char::is_uppercase))
                        && script.is_none_or(|script| script == Script::of(word))
                });
                accept(
                    &kept
                        .flat_map(|(_, word)| word.chars().map(lower_case).chain(['\n']))
                        .collect::<String>(),
                )
            },
        )
    };
    // Older versions assumed Windows-1252 for a file with few accents.
    [affixes.encoding, Some(WINDOWS_1252)].into_iter().find_map(|encoding| {
        let (text, _) = decode(path, &bytes, encoding).ok()?;
        let mut visible = text.clone();
        entry::remove_invisible(&mut visible);
        let in_sheet = |column: ColumnChoice| {
            let choice = Choice { column, heading: Some(false), ..Choice::default() };
            let sheet = sheet_of_text(path, &visible, &affixes, &choice, None).ok()?;
            let width = sheet.sample().iter().map(Vec::len).max().unwrap_or(0);
            // Each row gets a dummy first cell, so that trimming cannot remove an empty real one.
            let rows = sheet.rows().map(|row| format!(".\t{row}\n")).collect::<String>();
            (0..=width).find_map(|index| {
                try_cells(&rows, &|row| {
                    let cells =
                        row.split('\t').zip(0..).filter(|&(_, at)| index == 0 || at == index);
                    cells.map(|(cell, _)| ListItem::of(cell).entry).collect()
                })
            })
        };
        // In JSON, an older version may have taken the values of any key, or the keys themselves.
        let keys =
            || text.split("\":").filter_map(|piece| Some(piece.rsplit_once('"')?.1)).take(MAX_KEYS);
        let named: BTreeSet<_> = keys().collect();
        let is_unique = |key: &&str| keys().filter(|other| other == key).count() == 1;
        in_sheet(column.clone())
            .or_else(|| named.iter().find_map(|&key| in_sheet(ColumnChoice::Named(key.into()))))
            .or_else(|| {
                try_cells(&Vec::from_iter(keys().filter(is_unique)).join("\n"), &|key| vec![key])
            })
            .or_else(|| try_cells(&text, &|line| fields(line).collect()))
            .or_else(|| {
                try_cells(&text, &|line| {
                    fields(line).map(|field| field.trim_matches(['(', ')', ':', '.'])).collect()
                })
            })
            .or_else(|| try_cells(&text, &|line| vec![stem(line)]))
            .or_else(|| try_cells(&text, &|line| vec![ListItem::of(line).entry]))
            .or_else(|| {
                let cut =
                    |column: String| try_cells(&column, &|cell| vec![ListItem::of(cell).entry]);
                csv_columns(&text).find_map(cut)
            })
    })
}

/// Parses the text as CSV with each separator in turn, and yields each column and then all columns
/// together, one cell a line. Older versions always treated quotes as CSV quoting.
fn csv_columns(text: &str) -> impl Iterator<Item = String> {
    let choices = || (0..MAX_COLUMNS).map(|index| (index, 1)).chain([(0, usize::MAX)]);
    let layouts = b"\t;|,"
        .iter()
        .flat_map(move |&separator| choices().map(move |choice| (separator, choice)));
    layouts.map(|(separator, (first, count))| {
        let mut builder = csv::ReaderBuilder::new();
        builder.delimiter(separator).has_headers(false).flexible(true);
        let rows = builder.from_reader(text.as_bytes()).into_records().flatten();
        let cells = |row: csv::StringRecord| -> String {
            row.iter().skip(first).take(count).map(|cell| cell.replace('\n', " ") + "\n").collect()
        };
        rows.map(cells).collect()
    })
}
