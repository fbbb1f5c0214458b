//! Rows of cells: the common form that every kind of file is converted to.

use std::collections::HashSet;

use crate::data::word_list::{Doubt, Skipped};

/// How many rows or lines are looked at to make a guess.
pub const SAMPLE_ROWS: usize = 200;
/// How many columns are looked at to make a guess. Later columns are read only if every column is
/// taken for words.
pub const MAX_COLUMNS: usize = 64;

/// What the kind of file says about its rows.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Form {
    /// Typed text with one entry a row.
    Lines,
    /// Typed text with separators, which may be a table or just several words on each line.
    Separated,
    #[default]
    Table,
    /// Structured data, whose format says whether the first row names the columns.
    Data { has_heading: bool },
    /// A spelling checker's stems.
    Stems,
}

#[derive(Default)]
pub struct Sheet {
    /// The rows, one a line, with tabs between the cells. A single string keeps a list of millions
    /// of rows small.
    pub text: String,
    pub form: Form,
    /// Whether the file declares that it is in German.
    pub is_german: bool,
    /// The entries without a bullet or number, in a list where most entries have one.
    pub unmarked: HashSet<String>,
    /// The name of the encoding, if the file is text.
    pub encoding: Option<&'static str>,
    /// The names of all the non-empty sheets, if the file is a workbook.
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
