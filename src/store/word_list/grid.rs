//! Building a workbook's sheets cell by cell, within one limit on memory.

use super::MAX_MEGABYTES;
use super::sheet::Sheet;
use crate::text::{listed, quoted};

pub const MAX_BYTES: usize = (MAX_MEGABYTES as usize) << 20;

#[derive(Debug, thiserror::Error)]
pub enum WorkbookError {
    #[error("is locked with a password; save a copy without one")]
    Locked,
    #[error("unpacks to more than the limit of {MAX_MEGABYTES} MB")]
    TooLarge,
    #[error("is a Word file, an old Excel file or an archive; save the words as xlsx, ods or text")]
    OtherKind,
    #[error("is a damaged spreadsheet ({0})")]
    Damaged(String),
    #[error("has no sheet {}; choose {}", quoted(.0), listed(.1.iter().map(|name| quoted(name)), "or"))]
    NoSuchSheet(String, Vec<String>),
}

pub fn damaged(error: impl ToString) -> WorkbookError {
    WorkbookError::Damaged(error.to_string())
}

#[derive(Default)]
pub struct Grid {
    sheet: Sheet,
    /// The row so far, with a tab after each cell.
    row: String,
    next_column: usize,
    /// The memory used so far by all the sheets together.
    bytes_used: usize,
}

impl Grid {
    /// Adds a cell to the row. Any columns that were skipped are left empty.
    pub fn put(&mut self, column: usize, text: &str) -> Result<(), WorkbookError> {
        if text.trim().is_empty() {
            return Ok(());
        }
        let gap = column.saturating_sub(self.next_column);
        self.spend(gap.saturating_add(text.len() + 1))?;
        self.row.extend(["\t".repeat(gap).as_str(), &text.replace('\t', " "), "\t"]);
        self.next_column += gap + 1;
        Ok(())
    }

    pub fn end_row(&mut self, copies: usize) -> Result<(), WorkbookError> {
        self.spend(self.row.len().saturating_mul(copies.saturating_sub(1)))?;
        (0..copies).for_each(|_| self.sheet.push(self.row.split('\t')));
        self.row.clear();
        self.next_column = 0;
        Ok(())
    }

    pub fn end_sheet(&mut self) -> Result<Sheet, WorkbookError> {
        self.end_row(1)?;
        Ok(std::mem::take(&mut self.sheet))
    }

    fn spend(&mut self, bytes: usize) -> Result<(), WorkbookError> {
        self.bytes_used = self.bytes_used.saturating_add(bytes);
        if self.bytes_used > MAX_BYTES { Err(WorkbookError::TooLarge) } else { Ok(()) }
    }
}
