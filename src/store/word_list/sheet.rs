//! Sheets: CSV with any usual separator, TSV and flash-card exports.

use std::path::Path;

use csv::{ReaderBuilder, StringRecord, Trim};

use super::collector::Collector;
use super::entry::{Item, is_number, is_word, is_word_heading};
use super::skipped::Reason;
use crate::rules::hangman::Column;
use crate::store::input::{FileError, has_extension};
use crate::text::{listed, quoted};

/// Of separators that fit equally well, the earlier is the likelier.
const SEPARATORS: [u8; 4] = *b"\t;|,";
/// How much of the text is looked at to recognise a sheet.
const SAMPLE_BYTES: usize = 64 << 10;
const SAMPLE_ROWS: usize = 200;
/// How many rows may stand above the header.
const MAX_TITLE_ROWS: usize = 6;
/// The usual headings of the columns beside a column of words.
const OTHER_HEADINGS: [&str; 14] = [
    "definition",
    "meaning",
    "translation",
    "english",
    "part of speech",
    "category",
    "clue",
    "hint",
    "example",
    "sentence",
    "notes",
    "frequency",
    "front",
    "type",
];

/// The column that was asked for is not there.
#[derive(Debug, thiserror::Error)]
#[error("has no column {}; choose {}", quoted(&wanted.to_string()), listed(choices, "or"))]
pub struct NoSuchColumn {
    pub wanted: Column,
    pub choices: Vec<String>,
}

pub struct Sheet<'a> {
    text: &'a str,
    separator: u8,
    /// The first rows that are not empty.
    sample: Vec<StringRecord>,
    /// Which row of `sample` names the columns.
    header: Option<usize>,
}

impl<'a> Sheet<'a> {
    /// The sheet in `text`, unless it is a plain list or free-flowing words.
    pub fn recognise(path: &Path, text: &'a str, column: &Column) -> Option<Self> {
        let start = &text.as_bytes()[..text.len().min(SAMPLE_BYTES)];
        let sheets = SEPARATORS.map(|separator| {
            let sample: Vec<_> = rows(start, separator).take(SAMPLE_ROWS).collect();
            Self { text, separator, header: header(&sample, column), sample }
        });
        let sheet = sheets.into_iter().rev().max_by_key(Self::split_rows)?;
        let rows = sheet.sample.len() - sheet.header.unwrap_or(0);
        let is_split = sheet.split_rows() > 1 && 2 * sheet.split_rows() > rows;
        let is_declared = has_extension(path, "csv")
            || has_extension(path, "tsv")
            || matches!(column, Column::Named(_) | Column::Number(_));
        (is_split && (is_declared || sheet.header.is_some() || sheet.has_distinct_columns()))
            .then_some(sheet)
    }

    /// How many rows of the sample have more than one cell with something in it.
    fn split_rows(&self) -> usize {
        self.sample.iter().filter(|row| filled(row).nth(1).is_some()).count()
    }

    fn body(&self) -> &[StringRecord] {
        &self.sample[self.header.map_or(0, |header| header + 1)..]
    }

    fn width(&self) -> usize {
        self.sample.iter().map(StringRecord::len).max().unwrap_or(0)
    }

    /// Whether the rows are more than free-flowing words: they start with a word, after any numbers,
    /// and they are pairs or have a column of numbers or phrases.
    fn has_distinct_columns(&self) -> bool {
        let rows = self.body();
        let is_other = |index| {
            let passes = |cell: &str| is_number(cell) || cell.contains(' ');
            2 * rows.iter().filter(|row| row.get(index).is_some_and(passes)).count() > rows.len()
        };
        let is_label = |cell: &str| cell.is_empty() || is_number(cell);
        let first = (0..self.width()).find(|&index| !is_mostly(rows, index, is_label));
        // Pairs typed with a space after the comma are free-flowing words.
        let is_pairs = self.width() == 2 && (self.separator != b',' || !self.text.contains(", "));
        first.is_some_and(|index| is_mostly(rows, index, holds_word))
            && (is_pairs || (0..self.width()).any(is_other))
    }

    /// Hands the chosen cells to `collector`, and says which column they were.
    pub fn read(
        &self,
        path: &Path,
        column: &Column,
        collector: &mut Collector,
    ) -> Result<Option<String>, FileError> {
        let chosen = self.choose(column).map_err(|error| FileError::new(path, error))?;
        let mut rows = rows(self.text.as_bytes(), self.separator).peekable();
        for row in rows.by_ref().take(self.sample.len() - self.body().len()) {
            collector.skipped.add(Reason::Headings, &filled(&row).collect::<Vec<_>>().join(", "));
        }
        while let Some(row) = rows.next() {
            // The parser lets an open quote swallow the rest of the file.
            let runs_on = || row.iter().next_back().is_some_and(|cell| cell.contains('\n'));
            if rows.peek().is_none() && runs_on() && !self.text.trim_end().ends_with('"') {
                let line = row.position().map_or(1, |position| position.line() as usize);
                return Err(FileError::new(path, "a quote is never closed").at_line(line));
            }
            match chosen {
                Some(index) => collector.add_item(row.get(index).unwrap_or_default()),
                None => row.iter().for_each(|cell| collector.add_item(cell)),
            }
        }
        Ok(chosen.map(|index| self.describe(index)))
    }

    fn describe(&self, index: usize) -> String {
        let number = index + 1;
        match self.headings().nth(index) {
            Some(name) => {
                format!("from column {number} {} (--column takes another, or all)", quoted(name))
            }
            None => format!(
                "from column {number}, taken to have no heading (--column takes its heading, \
                 another number, or all)"
            ),
        }
    }

    fn headings(&self) -> impl Iterator<Item = &str> {
        self.header.into_iter().flat_map(|header| &self.sample[header])
    }

    /// The index of the column of words, or `None` for all columns.
    fn choose(&self, column: &Column) -> Result<Option<usize>, NoSuchColumn> {
        let index = match column {
            Column::All => return Ok(None),
            Column::Auto => self.headings().position(is_word_heading).or_else(|| {
                (0..self.width())
                    .find(|&index| is_mostly(self.body(), index, holds_word))
                    .or(Some(0))
            }),
            Column::Named(name) => self.headings().position(|heading| is_named(heading, name)),
            Column::Number(number) => (number.get() <= self.width()).then(|| number.get() - 1),
        };
        index.map(Some).ok_or_else(|| {
            let names = self.headings().filter(|name| !name.is_empty()).take(12).map(quoted);
            let others = [format!("1 to {}", self.width()), "all".into()];
            NoSuchColumn { wanted: column.clone(), choices: names.chain(others).collect() }
        })
    }
}

/// The rows that are neither empty nor comments, with their cells trimmed.
fn rows(text: &[u8], separator: u8) -> impl Iterator<Item = StringRecord> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true).trim(Trim::All);
    // A header may start with `#` too, for a column of numbers.
    let is_comment = |row: &StringRecord| row[0].starts_with('#') && &row[0] != "#";
    // Only a sample that is cut inside a character can fail to parse.
    let records = builder.from_reader(text).into_records().map_while(Result::ok);
    records.filter(move |row| filled(row).next().is_some() && !is_comment(row))
}

fn filled(row: &StringRecord) -> impl Iterator<Item = &str> {
    row.iter().filter(|cell| !cell.is_empty())
}

fn holds_word(cell: &str) -> bool {
    is_word(Item::of(cell).entry)
}

fn is_named(heading: &str, name: &str) -> bool {
    heading.to_lowercase() == name.to_lowercase()
}

/// Whether at least half of `rows` have a cell at `index` that passes `test`.
fn is_mostly(rows: &[StringRecord], index: usize, test: impl Fn(&str) -> bool) -> bool {
    let passing = rows.iter().filter(|row| row.get(index).is_some_and(&test)).count();
    passing > 0 && 2 * passing >= rows.len()
}

/// The first row that names its columns, if only titles stand above it. It has a usual heading, the
/// one asked for, or text above a column of numbers.
fn header(sample: &[StringRecord], column: &Column) -> Option<usize> {
    let is_known = |cell: &str| {
        is_word_heading(cell)
            || is_other_heading(cell)
            || matches!(column, Column::Named(name) if is_named(cell, name))
    };
    let names_words = |row: &StringRecord| row.iter().any(is_word_heading);
    for (index, row) in sample.iter().enumerate().take(MAX_TITLE_ROWS + 1) {
        let below = &sample[index + 1..];
        let has_numbers = row.iter().any(is_number);
        let is_above_header = !names_words(row)
            && below
                .first()
                .is_some_and(|next| names_words(next) && next.iter().any(is_other_heading));
        if filled(row).nth(1).is_none() || is_above_header {
            continue;
        }
        let is_above_numbers =
            |(place, cell): (usize, &str)| !cell.is_empty() && is_mostly(below, place, is_number);
        let first = filled(row).next().unwrap_or_default();
        let is_title =
            first.contains(' ') && below.first().is_some_and(|next| !next.iter().any(is_number));
        if !has_numbers
            && (row.iter().any(is_known)
                || !is_title && row.iter().enumerate().any(is_above_numbers))
        {
            return Some(index);
        }
        if is_word(first) || is_number(first) {
            break;
        }
    }
    None
}

fn is_other_heading(cell: &str) -> bool {
    OTHER_HEADINGS.iter().any(|heading| is_named(cell, heading))
}
