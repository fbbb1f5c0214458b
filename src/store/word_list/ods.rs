//! OpenDocument spreadsheets, read as a stream.
//!
//! The format writes a run of equal rows or cells once, with a count. The `calamine` crate expands
//! every run when it opens a file, so one stray cell in the last row would cost hundreds of
//! megabytes. That is why this module parses the XML itself.

use std::collections::HashSet;
use std::io::{BufRead, BufReader, Read};

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::grid::{Grid, WorkbookError, damaged};
use super::sheet::{MAX_COLUMNS, Sheet};

/// The most copies kept of a repeated row or cell. More could only add duplicate words.
const MAX_COPIES: usize = MAX_COLUMNS;

/// The visible sheets of a `content.xml`, with their names.
pub fn sheets(content: impl Read) -> Result<Vec<(String, Sheet)>, WorkbookError> {
    let mut xml = quick_xml::Reader::from_reader(BufReader::new(content));
    xml.config_mut().expand_empty_elements = true;
    let (mut grid, mut sheets, mut buffer) = (Grid::default(), Vec::new(), Vec::new());
    let (mut style, mut hiding_styles, mut name) = (None, HashSet::new(), None);
    let (mut column, mut row_copies) = (0_usize, 1);
    loop {
        buffer.clear();
        match xml.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) => match tag.name().as_ref() {
                "style:style" => style = attribute(&tag, "style:name"),
                "style:table-properties"
                    if attribute(&tag, "table:display").as_deref() == Some("false") =>
                {
                    hiding_styles.extend(style.take());
                }
                "table:table" => {
                    let style = attribute(&tag, "table:style-name").unwrap_or_default();
                    name =
                        attribute(&tag, "table:name").filter(|_| !hiding_styles.contains(&style));
                }
                "table:table-row" => {
                    (column, row_copies) = (0, count(&tag, "table:number-rows-repeated"))
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let copies = count(&tag, "table:number-columns-repeated");
                    let shown = paragraphs(&mut xml)?;
                    let text = value(&tag, shown);
                    for copy in 0..copies.min(MAX_COPIES) {
                        grid.put(column.saturating_add(copy), &text)?;
                    }
                    column = column.saturating_add(copies);
                }
                _ => {}
            },
            Event::End(tag) => match tag.name().as_ref() {
                "table:table-row" => grid.end_row(row_copies.min(MAX_COPIES))?,
                "table:table" => sheets.extend(name.take().zip(Some(grid.end_sheet()?))),
                _ => {}
            },
            Event::Eof => return Ok(sheets),
            _ => {}
        }
    }
}

/// A cell's value, given the text that it shows. Booleans and errors count as empty, because they
/// show as words such as `TRUE`.
fn value(cell: &BytesStart, shown: String) -> String {
    let kind =
        attribute(cell, "calcext:value-type").or_else(|| attribute(cell, "office:value-type"));
    let stored = ["office:value", "office:date-value", "office:time-value", "office:string-value"];
    match kind.as_deref() {
        Some("boolean" | "error") => String::new(),
        _ => stored.into_iter().find_map(|name| attribute(cell, name)).unwrap_or(shown),
    }
}

/// Reads to the end of a cell, and returns its text without its comments and drawings.
fn paragraphs(xml: &mut quick_xml::Reader<impl BufRead>) -> Result<String, WorkbookError> {
    let (mut text, mut depth, mut buffer) = (String::new(), 0_usize, Vec::new());
    loop {
        buffer.clear();
        match xml.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) if tag.name().as_ref().starts_with("text:") => {
                depth += 1;
                if matches!(tag.local_name().as_ref(), "p" | "s" | "tab" | "line-break") {
                    text.push(' ');
                }
            }
            Event::Start(tag) => {
                xml.read_to_end_into(tag.name(), &mut Vec::new()).map_err(damaged)?;
            }
            Event::Text(part) => text += &part.xml10_content(),
            Event::GeneralRef(name) => {
                text += &unescape(&format!("&{};", &*name)).map_err(damaged)?
            }
            Event::End(_) if depth > 0 => depth -= 1,
            Event::End(_) => return Ok(text),
            Event::Eof => return Err(damaged("it ends in the middle of a cell")),
            _ => {}
        }
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    Some(unescape(&tag.try_get_attribute(name).ok()??.value).ok()?.into_owned())
}

fn count(tag: &BytesStart, name: &str) -> usize {
    attribute(tag, name).and_then(|count| count.parse().ok()).unwrap_or(1)
}
