//! Rows of cells: the one form that every kind of file is brought into.

use std::collections::HashSet;

use crate::data::word_list::{Doubt, Skipped};

/// How many rows or lines are looked at to make a guess.
pub const SAMPLE_ROWS: usize = 200;
/// How many columns are looked at. Any further ones are read only along with all the others.
pub const MAX_COLUMNS: usize = 64;

/// What the kind of file says about its rows.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Form {
    /// Typed, an entry a row.
    Lines,
    /// Typed with separators, so it may be a table or just words that flow.
    Separated,
    #[default]
    Table,
    /// It is known whether the first row names the columns.
    Data { has_heading: bool },
    /// A spelling checker's stems.
    Stems,
}

#[derive(Default)]
pub struct Sheet {
    /// A line for each row, with tabs between the cells: millions of rows cost only their text.
    pub text: String,
    pub form: Form,
    /// The file says that it is in German.
    pub is_german: bool,
    /// The entries that have no bullet or number, where most have one.
    pub unmarked: HashSet<String>,
    /// Of a text file.
    pub encoding: Option<&'static str>,
    /// Of a workbook, the names of all the sheets that have anything on them.
    pub sheets: Vec<String>,
    pub skipped: Skipped,
    pub doubts: Vec<Doubt>,
}

impl Sheet {
    pub fn new(form: Form) -> Self {
        Self { form, ..Self::default() }
    }

    /// Adds a row, unless it is empty or only a ruled line.
    pub fn push(&mut self, cells: impl IntoIterator<Item = impl AsRef<str>>) {
        let start = self.text.len();
        for cell in cells {
            match cell.as_ref().trim() {
                cell if cell.bytes().any(|byte| matches!(byte, b'\t' | b'\n' | b'\r')) => {
                    self.text.push_str(&cell.replace(['\t', '\n', '\r'], " "));
                }
                cell => self.text.push_str(cell),
            }
            self.text.push('\t');
        }
        let row = self.text[start..].trim_end_matches('\t');
        let length = if row.contains(char::is_alphanumeric) { row.len() } else { 0 };
        self.text.truncate(start + length);
        self.text.extend((length > 0).then_some('\n'));
    }

    pub fn rows(&self) -> impl Iterator<Item = &str> {
        self.text.split('\n').filter(|row| !row.is_empty())
    }

    pub fn sample(&self) -> Vec<Vec<&str>> {
        self.rows()
            .take(SAMPLE_ROWS)
            .map(|row| row.split('\t').take(MAX_COLUMNS).collect())
            .collect()
    }
}
