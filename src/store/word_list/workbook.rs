//! Spreadsheets, as Excel and LibreOffice save them.

use std::io::{BufReader, Cursor};

use calamine::{DataType, Ods, OdsError, Reader, SheetVisible, Sheets, Xlsx, XlsxError};
use quick_xml::events::Event;
use zip::ZipArchive;

use super::entry::is_invisible;
use super::layout::is_named;
use super::sheet::Sheet;
use super::{MAX_MEGABYTES, text};
use crate::data::word_list::Doubt;
use crate::rules::hangman::Choice;
use crate::text::{listed, quoted};

const ZIP: &[u8] = b"PK\x03\x04";
/// The container of Office's older files, and of its locked ones.
const COMPOUND: &[u8] = b"\xd0\xcf\x11\xe0";
const MAX_BYTES: u64 = MAX_MEGABYTES << 20;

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
    #[error("has no sheet {}; choose {}", quoted(.0), listed(.1.iter().map(|it| quoted(it)), "or"))]
    NoSuchSheet(String, Vec<String>),
}

type Book<'a> = Sheets<Cursor<&'a [u8]>>;

pub fn is_packed(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND)
}

/// The sheet that was chosen, or else the first that has anything on it.
pub fn read(bytes: &[u8], choice: &Choice) -> Result<Sheet, WorkbookError> {
    let mut book = open(bytes)?;
    let visible = book.sheets_metadata().iter().filter(|it| it.visible == SheetVisible::Visible);
    let names: Vec<_> = visible.map(|sheet| sheet.name.clone()).collect();
    let is_wanted = |name: &&String| choice.sheet.as_ref().is_none_or(|it| is_named(name, it));
    if let Some(wanted) = choice.sheet.clone().filter(|_| !names.iter().any(|it| is_wanted(&it))) {
        return Err(WorkbookError::NoSuchSheet(wanted, names));
    }
    let (mut found, mut others, mut room) = (None, Vec::new(), MAX_BYTES as usize);
    for name in names.iter().filter(is_wanted) {
        match rows(&mut book, name, &mut room)? {
            sheet if sheet.text.is_empty() => {}
            sheet if found.is_none() => found = Some((name.clone(), sheet)),
            _ => others.push(name.clone()),
        }
    }
    let (name, mut sheet) = found.unwrap_or_default();
    sheet.text.retain(|character| !is_invisible(character));
    // One column may hold whatever the lines of a text file could.
    let sheet =
        if sheet.text.contains('\t') { sheet } else { text::read(&sheet.text, true, choice) };
    Ok(if others.is_empty() { sheet } else { sheet.doubting(Doubt::Sheet(name, others)) })
}

fn open(bytes: &[u8]) -> Result<Book<'_>, WorkbookError> {
    if bytes.starts_with(COMPOUND) {
        let is_locked = matches!(Xlsx::new(Cursor::new(bytes)), Err(XlsxError::Password));
        return Err(if is_locked { WorkbookError::Locked } else { WorkbookError::OtherKind });
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    // The library unpacks no part beyond the size that it declares.
    let size = |index| archive.by_index_raw(index).map(|part| u128::from(part.size()));
    let size: u128 = (0..).map(size).map_while(Result::ok).sum();
    if size > MAX_BYTES.into() {
        Err(WorkbookError::TooLarge)
    } else if archive.index_for_name("xl/workbook.xml").is_some() {
        Xlsx::new(Cursor::new(bytes)).map(Sheets::Xlsx).map_err(damaged)
    } else if archive.index_for_name("encrypted-package").is_some() {
        Err(WorkbookError::Locked)
    } else if archive.by_name("content.xml").is_ok_and(|part| spread_size(part) > MAX_BYTES) {
        Err(WorkbookError::TooLarge)
    } else {
        Ods::new(Cursor::new(bytes)).map(Sheets::Ods).map_err(|error| match error {
            OdsError::Password => WorkbookError::Locked,
            OdsError::InvalidMime(_) | OdsError::FileNotFound("mimetype") => {
                WorkbookError::OtherKind
            }
            error => damaged(error),
        })
    }
}

/// The memory that the cells of an ods file will take. It writes a run of rows or cells once, with
/// a count, and the library spreads them all out as it opens the file.
fn spread_size(content: impl std::io::Read) -> u64 {
    let mut xml = quick_xml::Reader::from_reader(BufReader::new(content));
    xml.config_mut().expand_empty_elements = true;
    let (mut row, mut rows, mut column, mut width) = (0_u64, 1, 0_u64, 0);
    let (mut text, mut area, mut earlier_areas, mut buffer) = (0_u64, 0_u64, 0_u64, Vec::new());
    while let Ok(event) = xml.read_event_into(&mut buffer)
        && event != Event::Eof
    {
        if let Event::Start(tag) = event.into_owned() {
            let count =
                |name: &str| tag.try_get_attribute(name).ok().flatten()?.value.parse::<u32>().ok();
            match tag.name().as_ref() {
                "table:table" => {
                    (earlier_areas, area, row, width) =
                        (earlier_areas.saturating_add(area), 0, 0, 0)
                }
                "table:table-row" => {
                    rows = count("table:number-rows-repeated").map_or(1, u64::from);
                    (row, column) = (row + rows, 0);
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let columns = count("table:number-columns-repeated").map_or(1, u64::from);
                    column += columns;
                    if tag.try_get_attribute("office:value-type").is_ok_and(|it| it.is_some()) {
                        let span = xml.read_to_end_into(tag.name(), &mut buffer).unwrap_or(0..0);
                        let length = span.end - span.start + tag.len() as u64;
                        text = text.saturating_add(length.saturating_mul(rows * columns));
                        width = column.max(width);
                        area = width.saturating_mul(row);
                    }
                }
                _ => {}
            }
        }
        buffer.clear();
    }
    text.max(earlier_areas.saturating_add(area).saturating_mul(size_of::<calamine::Data>() as u64))
}

/// One sheet, which takes its size out of `room`.
fn rows(book: &mut Book, name: &str, room: &mut usize) -> Result<Sheet, WorkbookError> {
    let (mut sheet, mut row, mut row_index) = (Sheet::default(), Vec::new(), 0);
    let mut put = |(y, x): (u32, u32), text: String| {
        if std::mem::replace(&mut row_index, y) != y {
            sheet.push(row.drain(..));
        }
        let gap = (x as usize).saturating_sub(row.len());
        *room = room
            .checked_sub(text.len() + gap * size_of::<String>())
            .ok_or(WorkbookError::TooLarge)?;
        row.extend(std::iter::repeat_n(String::new(), gap).chain([text]));
        Ok(())
    };
    if let Sheets::Xlsx(book) = book {
        // Cell by cell, since one stray cell far from the rest would make a whole range huge.
        let mut cells = match book.worksheet_cells_reader(name) {
            Err(XlsxError::NotAWorksheet(_)) => return Ok(Sheet::default()),
            cells => cells.map_err(damaged)?,
        };
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            if !cell.get_value().is_empty() {
                put(
                    cell.get_position(),
                    calamine::Data::from(cell.get_value().clone()).to_string(),
                )?;
            }
        }
    } else {
        let range = book.worksheet_range(name).map_err(damaged)?;
        let left = range.start().map_or(0, |(_, x)| x);
        range
            .used_cells()
            .try_for_each(|(y, x, it)| put((y as u32, left + x as u32), it.to_string()))?;
    }
    sheet.push(row);
    Ok(sheet)
}

fn damaged(error: impl ToString) -> WorkbookError {
    WorkbookError::Damaged(error.to_string())
}
