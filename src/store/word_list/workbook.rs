//! Spreadsheets, as Excel and LibreOffice save them.

use std::io::{BufReader, Cursor, Read};

use calamine::{Data, DataRef, Reader, SheetVisible, Xlsx, XlsxError};
use quick_xml::events::Event;
use zip::ZipArchive;

use super::entry::remove_invisible;
use super::grid::{Grid, MAX_BYTES, WorkbookError, damaged};
use super::layout::is_named;
use super::sheet::Sheet;
use super::{ods, text};
use crate::data::word_list::Doubt;
use crate::rules::hangman::Choice;

const ZIP: &[u8] = b"PK\x03\x04";
/// The first bytes of a compound file, which Office uses for its older formats and for files with a
/// password.
const COMPOUND: &[u8] = b"\xd0\xcf\x11\xe0";
/// The parts of an xlsx file that `calamine` loads whole: the end of each part's name, and the
/// bytes of memory that one of its XML elements may take. Empty elements compress to almost
/// nothing, so a small file could otherwise use up the memory.
const LOADED_PARTS: [(&str, usize); 4] =
    [("sharedstrings.xml", 32), ("styles.xml", 256), ("workbook.xml", 256), (".rels", 256)];

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

pub fn is_container(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND)
}

/// The sheet that was chosen, or else the first that has anything on it.
pub fn read(bytes: &[u8], choice: &Choice) -> Result<Sheet, WorkbookError> {
    let mut sheets = visible_sheets(bytes)?;
    let filled = sheets.iter().filter(|(_, sheet)| !sheet.text.is_empty());
    let names: Vec<String> = filled.map(|(name, _)| name.clone()).collect();
    let Some(wanted) = choice.sheet.as_ref().or(names.first()) else { return Ok(Sheet::default()) };
    let Some(index) = sheets.iter().position(|(name, _)| is_named(name, wanted)) else {
        let all = sheets.into_iter().map(|(name, _)| name).collect();
        return Err(WorkbookError::NoSuchSheet(wanted.clone(), all));
    };
    let (name, mut sheet) = sheets.swap_remove(index);
    remove_invisible(&mut sheet.text);
    // A sheet with one column is read like a text file, since its cells may have bullets,
    // definitions or separators.
    let mut sheet =
        if sheet.text.contains('\t') { sheet } else { text::read(&sheet.text, true, choice, None) };
    if choice.sheet.is_none() && names.len() > 1 {
        sheet.doubts.push(Doubt::Sheet(name, names[1..].to_vec()));
    }
    Ok(Sheet { sheets: names, ..sheet })
}

fn visible_sheets(bytes: &[u8]) -> Result<Vec<(String, Sheet)>, WorkbookError> {
    if bytes.starts_with(COMPOUND) {
        let is_locked = matches!(Xlsx::new(Cursor::new(bytes)), Err(XlsxError::Password));
        return Err(if is_locked { WorkbookError::Locked } else { WorkbookError::OtherKind });
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    // The `zip` crate never unpacks more than a part's declared size, so those sizes can be
    // trusted.
    let size = |index| archive.by_index_raw(index).map(|part| u128::from(part.size()));
    if (0..).map(size).map_while(Result::ok).sum::<u128>() > MAX_BYTES as u128 {
        return Err(WorkbookError::TooLarge);
    }
    let mut mentions = |part: &str, word: &str| {
        archive
            .by_name(part)
            .is_ok_and(|part| std::io::read_to_string(part).is_ok_and(|text| text.contains(word)))
    };
    let is_locked = mentions("META-INF/manifest.xml", "encryption-data");
    let is_ods = mentions("mimetype", "opendocument.spreadsheet");
    if is_locked {
        Err(WorkbookError::Locked)
    } else if is_ods {
        ods::sheets(archive.by_name("content.xml").map_err(damaged)?)
    } else if archive.index_for_name("xl/workbook.xml").is_none() {
        Err(WorkbookError::OtherKind)
    } else if loaded_size(&mut archive) > MAX_BYTES {
        Err(WorkbookError::TooLarge)
    } else {
        xlsx_sheets(bytes)
    }
}

/// The memory that opening an xlsx file may take, before any cell is read.
fn loaded_size(archive: &mut Archive) -> usize {
    let parts = 0..archive.len();
    let size = |index| {
        let part = archive.by_index(index).ok()?;
        let name = String::from_utf8_lossy(part.name_raw()).to_lowercase();
        let &(_, bytes) = LOADED_PARTS.iter().find(|(end, _)| name.ends_with(end))?;
        Some(bytes * count_elements(part, MAX_BYTES / bytes + 1))
    };
    parts.filter_map(size).fold(0, usize::saturating_add)
}

/// Counts the elements in some XML, stopping at `limit`.
fn count_elements(part: impl Read, limit: usize) -> usize {
    let (mut xml, mut buffer) = (quick_xml::Reader::from_reader(BufReader::new(part)), Vec::new());
    xml.config_mut().check_end_names = false;
    xml.config_mut().allow_unmatched_ends = true;
    let mut count = 0;
    while count < limit
        && let Ok(event) = xml.read_event_into(&mut buffer)
        && event != Event::Eof
    {
        count += usize::from(matches!(event, Event::Start(_) | Event::Empty(_)));
        buffer.clear();
    }
    count
}

fn xlsx_sheets(bytes: &[u8]) -> Result<Vec<(String, Sheet)>, WorkbookError> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let visible =
        book.sheets_metadata().iter().filter(|sheet| sheet.visible == SheetVisible::Visible);
    let names: Vec<_> = visible.map(|sheet| sheet.name.clone()).collect();
    let (mut grid, mut sheets) = (Grid::default(), Vec::new());
    for name in names {
        // The sheet is read cell by cell. As a range, one stray cell far from the rest would make
        // it huge.
        let mut cells = match book.worksheet_cells_reader(&name) {
            Err(XlsxError::NotAWorksheet(_)) => continue,
            cells => cells.map_err(damaged)?,
        };
        let mut last_row = 0;
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            if std::mem::replace(&mut last_row, row) != row {
                grid.end_row(1)?;
            }
            // Booleans and errors are skipped, because they would print as words such as `true`.
            if !matches!(cell.get_value(), DataRef::Bool(_) | DataRef::Error(_)) {
                grid.put(column as usize, &Data::from(cell.get_value().clone()).to_string())?;
            }
        }
        sheets.push((name, grid.end_sheet()?));
    }
    Ok(sheets)
}
